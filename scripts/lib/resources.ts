import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from './run.ts';

const FOLDER = join(ROOT, 'resources');

export const RESOURCES_MODULE = join(ROOT, 'core', 'text', 'resources.json');

/** The text of each file in `resources/` but the icons, by its path there. */
export function readResources(): Record<string, string> {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/^icons\/|(^|\/)\./.test(path) && statSync(join(FOLDER, path)).isFile())
    .sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(FOLDER, path), 'utf8')]));
}
