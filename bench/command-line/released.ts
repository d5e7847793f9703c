import { execFileSync, execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/run.ts';

export const RELEASED = '48eb875';

/** A checkout of the released commit, with its command line built. The first call needs the registry. */
export function releasedCheckout(): string {
  const cwd = join(ROOT, '.cache', RELEASED);
  if (existsSync(join(cwd, 'dist', 'cli.js'))) return cwd;
  rmSync(cwd, { recursive: true, force: true });
  execFileSync('git', ['clone', '--quiet', '--no-checkout', ROOT, cwd]);
  execFileSync('git', ['checkout', '--quiet', RELEASED], { cwd });
  execSync('npm ci --omit=dev --ignore-scripts --no-audit --no-fund', { cwd });
  // It builds itself when it is first run, with the bundler that it finds above it: ours.
  execFileSync(process.execPath, ['bin/skidpad.js', '--version'], { cwd });
  return cwd;
}
