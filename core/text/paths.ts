// Core has no file system, so it treats a path as text, and takes either kind of slash.

function lastSlashIn(path: string): number {
  let at = path.length - 1;
  while (at >= 0 && path[at] !== '/' && path[at] !== '\\') at--;
  return at;
}

export const baseName = (path: string): string => path.slice(lastSlashIn(path) + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, lastSlashIn(path)));

/** In lower case, with its dot; empty when there is none. */
export const extensionOf = (path: string): string =>
  /\.[^.]*$/.exec(baseName(path))?.[0].toLowerCase() ?? '';

export const stemOf = (path: string): string => baseName(path).replace(/\.[^.]*$/, '');

/** The path of `names` in the folder that holds `path`, with the kind of slash that it has. */
export const pathBeside = (path: string, ...names: string[]): string =>
  path.slice(0, path.length - baseName(path).length) +
  names.join(/\\[^/]*$/.test(path) ? '\\' : '/');

/** Equal for two spellings of a path that Windows takes for one. */
export const foldedPath = (path: string): string => path.replaceAll('\\', '/').toLowerCase();

/** The path of `names` inside a folder. */
export const pathIn = (folder: string, ...names: string[]): string =>
  pathBeside(
    /[\\/]$/.test(folder) ? folder : folder + (/\\[^/]*$/.test(folder) ? '\\' : '/'),
    ...names,
  );

/** The shortest end of each path, of at least this many names, that tells it from the others. */
export function tailsOf(paths: Iterable<string>, least = 1): Map<string, string> {
  const tails = new Map<string, string>();
  let left = [...new Set(paths)].map((path) => ({ path, names: path.split(/[\\/]/) }));
  for (let length = least; left.length > 0; length++) {
    const counts = new Map<string, number>();
    for (const { path, names } of left) {
      const tail = names.slice(-length).join('/');
      tails.set(path, tail);
      counts.set(tail, (counts.get(tail) ?? 0) + 1);
    }
    left = left.filter(
      ({ path, names }) => names.length > length && counts.get(tails.get(path) ?? '') !== 1,
    );
  }
  return tails;
}
