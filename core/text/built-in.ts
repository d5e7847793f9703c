// Core reads no files, so `npm run resources` copies the texts of `resources/` into one module.
import RESOURCES from './resources.json' with { type: 'json' };
import type { SourceFile } from './source.ts';

/** Begins the path of a file that ships inside the studio, and isn't on disk. */
export const BUILT_IN = 'built-in:';

export const isBuiltIn = (path: string): boolean => path.startsWith(BUILT_IN);

/** The files in and below a folder of `resources/`, in the order of their paths. */
export const builtInFiles = (folder: string): SourceFile[] =>
  Object.entries(RESOURCES)
    .filter(([path]) => path.startsWith(`${folder}/`))
    .map(([path, text]) => ({ path: BUILT_IN + path, text }));

export const CHART_CSS = RESOURCES['styles/chart.css'];
export const REPORT_CSS = RESOURCES['styles/report.css'];
