import { bytesOf } from '../../text/stray-bytes.ts';

/**
 * GTA's name hash, as a signed 32-bit number: Jenkins one-at-a-time over the name's bytes,
 * with A to Z lowered.
 */
export function joaat(name: string): number {
  let hash = 0;
  for (let byte of bytesOf(name)) {
    if (byte >= 65 && byte <= 90) byte += 32;
    hash = (hash + byte) | 0;
    hash = (hash + (hash << 10)) | 0;
    hash ^= hash >>> 6;
  }
  hash = (hash + (hash << 3)) | 0;
  hash ^= hash >>> 11;
  return (hash + (hash << 15)) | 0;
}
