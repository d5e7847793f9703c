// Core has no file system, so it treats a path as text, and takes either kind of slash.

export const baseName = (path: string): string => path.slice(path.search(/[^\\/]*$/));

export const folderOf = (path: string): string => path.replace(/[\\/]?[^\\/]*$/, '');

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
