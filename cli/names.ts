import { join, relative, resolve } from 'node:path';
import { isBuiltIn } from '../core/text/built-in.ts';
import { isWithin, spelledAsOnDisk } from '../host/paths.ts';

// Core gets absolute paths, because a folder's name decides which of its files a game loads.
// The output gives them back as the user typed them.

const typed = new Map<string, string>();

export function absolute(path: string): string {
  const full = spelledAsOnDisk(resolve(path));
  typed.set(full, path);
  return full;
}

export function asTyped(path: string): string {
  if (isBuiltIn(path)) return path;
  const exact = typed.get(path);
  if (exact !== undefined) return exact;
  for (const [full, given] of typed)
    if (isWithin(full, path)) return join(given, relative(full, path));
  return isWithin('.', path) ? relative('.', path) : path;
}
