import { folderOf } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';

const foldersOf = ({ path }: SourceFile): string[] => folderOf(path).split(/[\\/]/);

function sharedDepth(ours: readonly string[], theirs: readonly string[]): number {
  let shared = 0;
  while (shared < ours.length && ours[shared] === theirs[shared]) shared++;
  return shared;
}

/** By the steps up and down from one file’s folder to the other’s. A step up counts for far more. */
export function byNearness(files: readonly SourceFile[], to: SourceFile): readonly SourceFile[] {
  if (files.length < 2) return files;
  const ours = foldersOf(to);
  const ranked = files.map((file) => {
    const theirs = foldersOf(file);
    const shared = sharedDepth(ours, theirs);
    return { file, distance: 100 * (ours.length - shared) + theirs.length - shared };
  });
  return ranked.sort((a, b) => a.distance - b.distance).map(({ file }) => file);
}

/** A file’s path below the folder that it shares with another. In a pack, all have the same name. */
export const pathSeenFrom = (from: SourceFile, file: SourceFile): string =>
  file.path
    .split(/[\\/]/)
    .slice(sharedDepth(foldersOf(from), foldersOf(file)))
    .join('/');
