import { InputError } from '../../text/input-error.ts';

export type BundleFault =
  'cut-off' | 'encrypted' | 'unknown' | 'no-type-trees' | 'unity-4' | 'damaged' | 'too-large';

/** Why a bundle, or one object of it, can't be read. The message goes on from "…can’t be read: ". */
export class BundleError extends InputError {
  constructor(
    readonly fault: BundleFault,
    message: string,
  ) {
    super(message);
  }
}

export const damaged = (sign: string): BundleError =>
  new BundleError('damaged', `it is damaged (${sign})`);

/** What is refused before any memory is set aside for it. */
export const BUNDLE_LIMITS = {
  /** Of all of a bundle's blocks. The stock game's unpack to 1.4 GB. */
  unpackedBytes: 8_000_000_000,
  /** Held in memory at once. The stock game's serialized file is 179 MB. */
  heldBytes: 1_000_000_000,
  directoryBytes: 16_000_000,
  entries: 10_000,
  /** Unity uses 0.5 to 8 MB. */
  dictionaryBytes: 34_000_000,
  types: 10_000,
  /** In all of a file's type trees together. */
  typeFields: 1_000_000,
  objects: 4_000_000,
  prefabs: 10_000,
  prefabObjects: 20_000,
  /** Of one array that isn't bytes. */
  arrayItems: 1_000_000,
  meshVertices: 2_000_000,
  meshIndices: 12_000_000,
  texturePixels: 4096 * 4096,
} as const;

export function requireWithin(limit: keyof typeof BUNDLE_LIMITS, count: number, of: string): void {
  if (count <= BUNDLE_LIMITS[limit]) return;
  const [found, most] = [count, BUNDLE_LIMITS[limit]].map((n) => n.toLocaleString('en-US'));
  throw new BundleError('too-large', `it has ${found} ${of}, and the limit is ${most}`);
}

/** What `read` gives, or else why the bundle doesn't let it. */
export function orRefusal<Result>(read: () => Result): Result | BundleError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BundleError) return error;
    throw error;
  }
}
