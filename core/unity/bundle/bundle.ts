import { baseName } from '../../text/paths.ts';
import { CLASS } from '../scene.ts';
import { unpack, type ByteSource, type OnProgress, type Stretch } from './blocks.ts';
import { readContainer, type Container } from './container.ts';
import { damaged } from './refusal.ts';
import { SerializedFile, type BundleObject } from './serialized-file.ts';
import type { BinaryValue } from './binary-value.ts';

const ASSET_BUNDLE_CLASS = 142;

/** Vertices or pixels: at hand, or a stretch of the bundle that is yet to be unpacked. */
export type Payload = Uint8Array | Stretch;

/** An open bundle. It unpacks the serialized file and stops: the rest is far larger, and seldom needed. */
export class Bundle {
  readonly container: Container;
  readonly file: SerializedFile;

  constructor(
    private readonly source: ByteSource,
    onProgress?: OnProgress,
  ) {
    this.container = readContainer(source);
    const entry = this.container.entries.find(({ serialized }) => serialized);
    if (!entry) throw damaged('it holds no objects');
    this.file = new SerializedFile(unpack(source, this.container.blocks, [entry], onProgress)[0]);
  }

  /** The root object of each prefab, by the key that a game loads it with, in lower case. */
  prefabs(isWanted: (key: string) => boolean): Map<string, BundleObject> {
    const index = this.file.firstOfClass(ASSET_BUNDLE_CLASS);
    if (!index) throw damaged('it has no list of its assets');
    const roots = new Map<string, BundleObject>();
    for (const pair of index.read(['m_Container']).get('m_Container').items) {
      const key = pair.get('first').text.toLowerCase();
      // A key is repeated for each object of its asset.
      if (roots.has(key) || !isWanted(key)) continue;
      const object = this.file.object(pair.get('second.asset').target);
      if (object?.classId === CLASS.gameObject) roots.set(key, object);
    }
    return roots;
  }

  /** A mesh's or texture's data, given its `m_StreamData` and the bytes that it holds itself. */
  payload(stream: BinaryValue, inline: Uint8Array): Payload {
    const [offset, size] = [stream.get('offset').number, stream.get('size').number];
    if (size === 0) return inline;
    const name = baseName(stream.get('path').text).toLowerCase();
    const entry = this.container.entries.find((entry) => entry.name.toLowerCase() === name);
    const isSound = [offset, size].every((n) => Number.isInteger(n) && n >= 0);
    if (!entry || !isSound || offset + size > entry.size) throw damaged('streamed data is missing');
    return { offset: entry.offset + offset, size };
  }

  /** Ask for all at once: each call on an LZMA bundle unpacks it from its start. */
  fetch(payloads: readonly Payload[], onProgress?: OnProgress): Uint8Array[] {
    const stretches = payloads.flatMap((payload) => ('size' in payload ? [payload] : []));
    const fetched = unpack(this.source, this.container.blocks, stretches, onProgress);
    let next = 0;
    return payloads.map((payload) => ('size' in payload ? fetched[next++] : payload));
  }
}
