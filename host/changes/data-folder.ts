import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

function settingsRoot(): string {
  const { env, platform } = process;
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** Where Electron keeps the window's files too, so that window and terminal share one journal. */
export const dataFolder = (): string =>
  resolve(process.env.SKIDPAD_DATA || join(settingsRoot(), 'Skidpad'));
