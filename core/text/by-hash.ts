import type { SourceFile } from './source.ts';

// Between threads, a file that is on disk is named by a hash of its path and content. Its text
// crosses once, and the other end keeps it. Only unsaved text crosses every time.

export interface HashedFile extends SourceFile {
  hash: string;
}

/** The saved text that one end has for a path. */
export type SavedAt = (path: string) => HashedFile | undefined;

type SentFile = Pick<HashedFile, 'path'> & Partial<HashedFile>;

/** A copy of plain data, with each file in it changed. */
function mapFiles(value: unknown, change: (file: SentFile) => SentFile): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((item) => mapFiles(item, change));
  if ('path' in value && ('text' in value || 'hash' in value)) return change(value as SentFile);
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, mapFiles(member, change)]),
  );
}

/** For sending: each saved file gets its hash, and loses its text if the other end `has` that. */
export const byHash = (value: unknown, savedAt: SavedAt, has: (hash: string) => boolean): unknown =>
  mapFiles(value, ({ text, ...file }) => {
    const saved = savedAt(file.path);
    if (!saved || saved.text !== text) return { ...file, text };
    return has(saved.hash) ? { ...file, hash: saved.hash } : { ...file, hash: saved.hash, text };
  });

/**
 * What was sent, with all of its texts; `undefined` if it names one that this end lacks, so that the
 * sender must send it again. Saved texts that came along are handed to `keep`.
 */
export function withTexts(
  sent: unknown,
  savedAt: SavedAt,
  keep?: (file: HashedFile) => void,
): unknown {
  let whole = true;
  const value = mapFiles(sent, ({ hash, ...file }) => {
    if (hash === undefined) return file;
    const saved = savedAt(file.path);
    const text = saved?.hash === hash ? saved.text : file.text;
    if (text === undefined) whole = false;
    else keep?.({ path: file.path, text, hash });
    return { ...file, text };
  });
  return whole ? value : undefined;
}
