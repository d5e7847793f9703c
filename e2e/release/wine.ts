import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { condaInstall } from '../../scripts/lib/conda.ts';
import { installPackages } from '../../scripts/lib/debian.ts';
import { isOnPath } from '../../scripts/lib/run.ts';

/** Windows's own build of Node; none where conda-forge is out of reach. */
export function windowsNode() {
  const prefix = condaInstall('nodejs=22', 'windows-node', '--platform', 'win-64', '--no-deps');
  return prefix && join(prefix, 'node.exe');
}

/** A fresh Windows under Wine, in this folder. */
export class Windows {
  constructor(folder) {
    if (!isOnPath('wine')) installPackages(['wine', 'wine64'], 'The Windows tests need Wine');
    this.folder = folder;
    this.env = {
      PATH: process.env.PATH,
      HOME: folder,
      USER: 'modder',
      LANG: 'C.UTF-8',
      WINEPREFIX: join(folder, 'wine'),
      WINEDEBUG: '-all',
      // Otherwise Wine offers to download its .NET and its browser.
      WINEDLLOVERRIDES: 'mscoree,mshtml=',
    };
    this.run('wineboot', '-i');
    this.run('winecfg', '-v', 'win10');
  }

  /** Where a path of drive C lies on this machine. */
  at(path) {
    return join(this.env.WINEPREFIX, 'drive_c', path.slice(3).replaceAll('\\', '/'));
  }

  /** How Windows names a path of this machine. */
  named(path) {
    return `Z:${path.replaceAll('/', '\\')}`;
  }

  /** Output goes through files, because Node can't write to a pipe of Wine's. */
  run(...command) {
    const logs = ['out', 'err'].map((name) => join(this.folder, `${name}.txt`));
    const files = logs.map((path) => openSync(path, 'w'));
    const options = { env: this.env, stdio: ['ignore', ...files], timeout: 300_000 };
    const { status } = spawnSync('wine', command, options);
    files.forEach((file) => closeSync(file));
    const [stdout, stderr] = logs.map((path) => readFileSync(path, 'utf8'));
    return { status, stdout, stderr };
  }

  /** Ends every program of this Windows. Its variables are read anew at the next. */
  shutDown() {
    this.run('wineboot', '--end-session', '--kill', '--shutdown');
    spawnSync('wineserver', ['--kill'], { env: this.env });
    spawnSync('wineserver', ['--wait'], { env: this.env });
  }
}
