import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { posix, win32 } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'vdf-parser';
import { isFolder } from './paths.ts';

/** The parts of a computer that finding Steam looks at. */
export interface Machine {
  platform: string;
  env: NodeJS.ProcessEnv;
  home: string;
  read(file: string): Promise<string>;
  isFolder(path: string): Promise<boolean>;
  /** A key of Windows's registry, as the text of a `.reg` file. */
  exportKey?(key: string): Promise<string>;
}

/** `reg query` prints in the console's code page, which garbles most names. An export is Unicode. */
async function exportKey(key: string): Promise<string> {
  const folder = await mkdtemp(win32.join(tmpdir(), 'skidpad-'));
  const file = win32.join(folder, 'key.reg');
  const reg = win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'reg.exe');
  try {
    await promisify(execFile)(reg, ['export', key, file], { windowsHide: true, timeout: 5000 });
    return await readFile(file, 'utf16le');
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const THIS_MACHINE: Machine = {
  platform: process.platform,
  env: process.env,
  home: homedir(),
  read: (file) => readFile(file, 'utf8'),
  isFolder,
  exportKey,
};

function steamFolders({ platform, env, home }: Machine): string[] {
  if (platform === 'win32')
    return [env['ProgramFiles(x86)'], env.ProgramFiles, 'C:\\Program Files (x86)', 'C:\\', 'D:\\']
      .filter((parent) => parent !== undefined)
      .map((parent) => win32.join(parent, 'Steam'));
  return [
    '.steam/steam',
    '.local/share/Steam',
    '.var/app/com.valvesoftware.Steam/.local/share/Steam',
    'Library/Application Support/Steam',
  ].map((folder) => posix.join(home, folder));
}

/** Steam says there where it is, however unusual the place. It writes the path with forward slashes. */
async function registeredFolder(machine: Machine): Promise<string[]> {
  if (machine.platform !== 'win32') return [];
  const key = await machine.exportKey?.('HKCU\\Software\\Valve\\Steam').catch(() => '');
  return /^"SteamPath"="(.+)"/im.exec(key ?? '')?.slice(1) ?? [];
}

/** `libraryfolders.vdf` lists every drive's library, with backslashes doubled. */
function librariesIn(vdf: string): string[] {
  const { libraryfolders } = parse<{ libraryfolders: Record<string, { path?: string }> }>(vdf);
  return Object.values(libraryfolders).flatMap(({ path }) => path?.replaceAll('\\\\', '\\') ?? []);
}

/** The folder that Steam installed Unturned in, if it did. */
export async function findUnturned(machine: Machine = THIS_MACHINE): Promise<string | undefined> {
  const path = machine.platform === 'win32' ? win32 : posix;
  for (const steam of [...(await registeredFolder(machine)), ...steamFolders(machine)]) {
    const list = path.join(steam, 'steamapps', 'libraryfolders.vdf');
    const others = await machine
      .read(list)
      .then(librariesIn)
      .catch(() => []);
    for (const library of [steam, ...others]) {
      const game = path.join(library, 'steamapps', 'common', 'Unturned');
      if (await machine.isFolder(game)) return game;
    }
  }
  return undefined;
}
