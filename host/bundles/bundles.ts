import { basename, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { GAMES, identify } from '../../core/games/index.ts';
import { prepare } from '../../core/games/setup.ts';
import { InputError } from '../../core/text/input-error.ts';
import { stemOf } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import {
  noPrefabText,
  asShown,
  type NoPrefab,
  type PrefabRequest,
  type Appearance,
  type Unpacking,
} from '../../core/vehicle/bundled.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { BundleCache, stampOf, type Extraction, type Subject } from './cache.ts';
import { Listings } from './listings.ts';
import { STOCK_PREFIX, StockBundle } from './stock.ts';
import { Unpacker } from './unpacker.ts';

export interface BundleOptions {
  /** The built `worker.ts`. */
  workerFile: string;
  dataFolder: string;
  onProgress?: (unpacking: Unpacking | undefined) => void;
  stock?: StockBundle;
}

export interface StockRead {
  file: string;
  vehicles: number;
}

/** A prefab of a bundle, or why there is none, as a file of the mod folder. */
interface Answer extends SourceFile {
  origin?: { subject: Subject; key: string };
}

/** One look at the disk, shared by the requests of one call. */
class Look {
  private readonly listings = new Listings();
  private readonly stamps = new Map<string, string | undefined>();
  private stockPath?: Promise<string | undefined>;

  constructor(private readonly stock: StockBundle) {}

  async subjectOf({ places, key }: PrefabRequest): Promise<Subject | undefined> {
    for (const place of places) {
      const path = await (place === 'stock'
        ? (this.stockPath ??= this.stock.find())
        : this.listings.find([place]));
      if (path && !this.stamps.has(path)) this.stamps.set(path, await stampOf(path));
      const stamp = path && this.stamps.get(path);
      if (path && stamp) return { path, stamp, prefabName: stemOf(key) };
    }
    return undefined;
  }
}

/** Gives vehicles the prefabs of their bundles, each of which is unpacked once. */
export class Bundles {
  readonly stock: StockBundle;
  private readonly unpacker: Unpacker;
  private readonly extractions = new LRUCache<string, Promise<Extraction>>({ max: 2000 });
  private readonly unread: string[] = [];
  private readonly answers = new Map<string, Answer>();
  private joined?: { folder: readonly SourceFile[]; files: readonly SourceFile[] };
  private lastModel: Promise<unknown> = Promise.resolve();

  constructor({ workerFile, dataFolder, onProgress, stock }: BundleOptions) {
    this.stock = stock ?? new StockBundle(dataFolder);
    this.unpacker = new Unpacker(workerFile, join(dataFolder, 'bundles'), onProgress);
  }

  /** The folder, with the prefabs that these of its files need. A changed bundle is read anew. */
  async join(
    files: readonly SourceFile[],
    folder: readonly SourceFile[],
  ): Promise<readonly SourceFile[]> {
    const requests = GAMES.flatMap((game) => {
      const own = game.bundled ? files.filter((file) => identify(file)?.game === game) : [];
      return own.length > 0 ? (game.bundled?.requests(own, this.withAnswers(folder)) ?? []) : [];
    });
    const look = new Look(this.stock);
    await Promise.all(requests.map((request) => this.answer(request, look)));
    return this.withAnswers(folder);
  }

  /** A file that `join` has added. */
  at(path: string): SourceFile | undefined {
    const text = this.answers.get(path)?.text;
    return text === undefined ? undefined : { path, text };
  }

  /**
   * What a setup's vehicle looks like, if `join` has given it its prefab. Throws `InputError` for a
   * model that can't be read.
   */
  async appearanceOf(given: Setup): Promise<Appearance | undefined> {
    const { game, setup } = prepare(given);
    const paths = game.bundled?.modelPaths(setup);
    const { subject, key } = this.answers.get(paths?.prefab ?? '')?.origin ?? {};
    if (!paths || !subject || key === undefined) return undefined;
    const cache = new BundleCache(this.unpacker.cacheFolder, subject);
    // In turn, since the pass for one model leaves all of its bundle's in the cache.
    const reading = this.lastModel.then(
      async () => (await cache.readModel(key)) ?? this.unpacker.model(subject, key),
    );
    this.lastModel = reading;
    const model = await reading;
    if (!('cause' in model)) return asShown(model, paths);
    throw new InputError(`The model in ${basename(subject.path)} can’t be read: ${model.cause}`);
  }

  /** Unpacks the game's own bundle now, if it can be found. Throws `InputError` if it can't be read. */
  async readStock(): Promise<StockRead | undefined> {
    const file = await this.stock.find();
    return file ? this.read(file) : undefined;
  }

  /** The same for the one that the user names, which is remembered only once it has been read. */
  async nameStock(path: string): Promise<StockRead> {
    this.retry();
    const read = await this.read(await this.stock.meantBy(path));
    await this.stock.remember(read.file);
    return read;
  }

  /** The vehicles that were waiting go on without their prefabs, until `retry`. */
  cancel(): void {
    this.unpacker.cancel();
  }

  /** A bundle that wasn't read is tried again when it is next needed. */
  retry(): void {
    for (const id of this.unread.splice(0)) this.extractions.delete(id);
  }

  /** The same list until something changes, so that what the games made of it is found at once. */
  private withAnswers(folder: readonly SourceFile[]): readonly SourceFile[] {
    if (this.answers.size === 0) return folder;
    if (this.joined?.folder !== folder) {
      const added = [...this.answers.values()].map(({ path, text }) => ({ path, text }));
      this.joined = { folder, files: [...folder, ...added] };
    }
    return this.joined.files;
  }

  private async read(file: string): Promise<StockRead> {
    const stamp = (await stampOf(file)) ?? '';
    const extraction = await this.extractionOf({ path: file, stamp, prefabName: 'vehicle' });
    if ('cause' in extraction)
      throw new InputError(`The bundle can’t be read: ${extraction.cause}`, { file });
    const vehicles = extraction.prefabs.filter(([key]) => key.startsWith(STOCK_PREFIX)).length;
    if (vehicles === 0)
      throw new InputError('The bundle holds none of the game’s vehicles', { file });
    return { file, vehicles };
  }

  private extractionOf(subject: Subject): Promise<Extraction> {
    const id = JSON.stringify(subject);
    const extraction =
      this.extractions.get(id) ??
      new BundleCache(this.unpacker.cacheFolder, subject).readPrefabs().then(async (cached) => {
        const extracted = cached ?? (await this.unpacker.prefabs(subject));
        if ('cause' in extracted) this.unread.push(id);
        return extracted;
      });
    this.extractions.set(id, extraction);
    return extraction;
  }

  private note(answer: Answer): void {
    if (this.answers.get(answer.path)?.text !== answer.text) this.joined = undefined;
    this.answers.set(answer.path, answer);
  }

  private async answer(request: PrefabRequest, look: Look): Promise<void> {
    const { path, key, inAnyFolder, otherwise } = request;
    const subject = await look.subjectOf(request);
    const bundle = basename(subject?.path ?? path.slice(0, path.lastIndexOf(`#${key}`)));
    const refuse = (lacking: NoPrefab['lacking'], cause?: string): void =>
      this.note({ path, text: noPrefabText({ lacking, bundle, cause }) });

    const extraction = subject && (await this.extractionOf(subject));
    if (!extraction || 'cause' in extraction) {
      refuse(extraction ? 'bundle-unread' : 'no-bundle', extraction?.cause);
      return otherwise && this.answer(otherwise, look);
    }
    const found = extraction.prefabs.find(([own]) => inAnyFolder ?? own === key);
    if (!found) return refuse('no-key');
    const [own, text] = found;
    if (typeof text === 'string') this.note({ path, text, origin: { subject, key: own } });
    else refuse('prefab-unread', text.cause);
  }
}
