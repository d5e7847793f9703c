import { existsSync, readFileSync } from 'node:fs';
import { installPackages } from './debian.ts';
import { SetupError } from './run.ts';

const BINARY = '/usr/bin/chromium';
const RELEASE = '/etc/os-release';

/** Ubuntu's package of that name only fetches a snap. */
const isDebian = (): boolean =>
  existsSync(RELEASE) && /^ID=debian$/m.test(readFileSync(RELEASE, 'utf8'));

/**
 * The fallback Electron has no WebGL, so the scene's is tested in Debian's Chromium. This names it in
 * `SKIDPAD_CHROMIUM`, unless that names another already. Where it can't be had, its tests are skipped.
 */
export function provideChromium(): void {
  if (process.env.SKIDPAD_CHROMIUM) return;
  try {
    if (!existsSync(BINARY) && isDebian())
      installPackages(['chromium'], 'The tests of WebGL need a browser');
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
  }
  if (existsSync(BINARY)) process.env.SKIDPAD_CHROMIUM = BINARY;
}
