import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, outputOf, ROOT } from './run.ts';

/** Holds what the scripts fetch, so that they fetch it once. */
export const CACHE = join(ROOT, '.cache');

const CHANNEL = ['--override-channels', '-c', 'conda-forge'];

/** Installs a conda-forge package and what it needs, and gives its prefix. Nothing when it can't. */
export function condaInstall(spec: string, folder: string, ...flags: string[]): string | undefined {
  const prefix = join(CACHE, folder);
  if (existsSync(join(prefix, 'conda-meta', 'history'))) return prefix;
  if (!isOnPath('micromamba')) return undefined;
  const done = outputOf([
    'micromamba',
    'create',
    '-y',
    '-q',
    '-p',
    prefix,
    ...CHANNEL,
    ...flags,
    spec,
  ]);
  return done === undefined ? undefined : prefix;
}

/** Unpacks one conda-forge package without what it depends on. */
export function condaUnpack(name: string, prefix: string): boolean {
  if (!isOnPath('micromamba')) return false;
  const url = /URL\s+(\S+)/.exec(outputOf(['micromamba', 'search', ...CHANNEL, name]) ?? '')?.[1];
  return !!url && outputOf(['micromamba', 'create', '-y', '-q', '-p', prefix, url]) !== undefined;
}
