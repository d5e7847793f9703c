import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { bytesAt, isTemporary, namesIn, remove, replaceFile } from './disk.ts';

/** Beside these, the oldest backup of each file is always kept: the file before any tuning. */
export const NEWEST_KEPT = 30;

/** Keeps a file's bytes below `folder`. In the mod folder, the game would load the copy too. */
export async function backUp(
  folder: string,
  path: string,
  bytes: Buffer,
  now = new Date(),
): Promise<void> {
  const name = basename(path);
  const place = createHash('sha256').update(path).digest('hex').slice(0, 8);
  const own = join(folder, `${name}-${place}`);
  const names = await namesIn(own);
  const copies = names.filter((copy) => /^\d{4}-/.test(copy));
  // A save that fails again and again must not push the older copies out.
  const newest = copies.at(-1);
  if (newest && (await bytesAt(join(own, newest)))?.equals(bytes)) return;

  await replaceFile(join(own, `${now.toISOString().replaceAll(':', '-')} ${name}`), bytes);
  for (const old of [...copies.slice(1, 1 - NEWEST_KEPT), ...names.filter(isTemporary)])
    await remove(join(own, old));
}
