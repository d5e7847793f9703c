import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../core/text/input-error.ts';
import { replaceFile } from '../changes/index.ts';
import { findUnturned } from '../steam.ts';
import { stampOf } from './cache.ts';
import { Listings } from './listings.ts';

/** Begins each key of the game's own bundle. */
export const STOCK_PREFIX = 'assets/coremasterbundle/';

const NAMES = ['core.masterbundle', 'core_linux.masterbundle', 'core_mac.masterbundle'];
const NAMED = z.object({ version: z.literal(1), path: z.string() });

/** Takes the game's folder, or its `Bundles` folder. */
const bundleIn = (folder: string): Promise<string | undefined> =>
  new Listings().find(
    [['Bundles'], []].map((subfolders) => ({ folder, subfolders, names: NAMES })),
  );

/** Where the game's own master bundle is: where the user said, or else where Steam put it. */
export class StockBundle {
  private readonly record: string;
  private installed?: Promise<string | undefined>;

  constructor(
    dataFolder: string,
    private readonly findGame = findUnturned,
  ) {
    this.record = join(dataFolder, 'stock-bundle.json');
  }

  async find(): Promise<string | undefined> {
    const named = await readFile(this.record, 'utf8')
      .then((text) => NAMED.parse(JSON.parse(text)).path)
      .catch(() => undefined);
    if (named && (await stampOf(named))) return named;
    const game = await (this.installed ??= this.findGame());
    return game && bundleIn(game);
  }

  /** The bundle that the user means by a path: its own, or that of a folder of the game. */
  async meantBy(path: string): Promise<string> {
    const bundle = (await stampOf(path)) ? path : await bundleIn(path);
    if (bundle) return bundle;
    throw new InputError(`There is no ${NAMES[0]} here, nor in Bundles below it`, { file: path });
  }

  remember(path: string): Promise<void> {
    return replaceFile(this.record, JSON.stringify({ version: 1, path }));
  }

  forget(): Promise<void> {
    return rm(this.record, { force: true });
  }
}
