import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, tool } from '../../scripts/lib/run.ts';
import { expect, test } from '../support/index.ts';
import { output, tuneInTerminal, tuneInWindow, withBundle } from './main-job.ts';

const npm = (cwd, ...args) =>
  output([process.execPath, process.env.npm_execpath, ...args, '--loglevel=error'], { cwd });

const USER_CODE = `
import { GAMES, measure, type Metrics } from 'skidpad/core';
const [{ files }] = GAMES.flatMap((game) => game.examples);
const metrics: Metrics = measure({ files }, { metrics: ['topSpeed'] });
// @ts-expect-error A setup needs files. Were the types missing, this would be no error.
export const wrong = () => measure({});
console.log(String(metrics.topSpeed));
`;

/** The program in the first release's manual. */
const RELEASED_PROGRAM = `
import { readFileSync } from 'node:fs';
import { checkFile, measure } from 'skidpad/core';

const van = { path: 'Van/Van.dat', text: readFileSync('Van/Van.dat', 'utf8') };
console.log(checkFile(van));
console.log(measure({ files: [van], set: { Wheel_Mass: '4' } }, { metrics: ['topSpeed'] }));
`;

const SOURCES = {
  'npm pack'(folder) {
    npm(ROOT, 'pack', '--pack-destination', folder);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  // A repository of the files as they are now, committed or not.
  'a git URL'(folder) {
    const repository = join(folder, 'skidpad.git');
    output(['git', 'init', '--bare', repository]);
    const settings = ['user.name=test', 'user.email=test@localhost', 'commit.gpgSign=false'];
    const git = ['git', `--git-dir=${repository}`, `--work-tree=${ROOT}`];
    git.push(...settings.flatMap((setting) => ['-c', setting]));
    output([...git, 'add', '--all'], { cwd: ROOT });
    output([...git, 'commit', '--quiet', '--no-verify', '--message=Snapshot'], { cwd: ROOT });
    return `git+${pathToFileURL(repository).href}`;
  },
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the package does the main job`, async ({ sandbox }) => {
    const project = join(sandbox.folder, 'my mod');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    npm(project, 'install', '--no-audit', '--no-fund', '--prefer-offline', source(sandbox.folder));

    const shim = process.platform === 'win32' ? 'skidpad.cmd' : 'skidpad';
    tuneInTerminal([join(project, 'node_modules', '.bin', shim)], withBundle(sandbox.mod()));

    writeFileSync(join(project, 'use.ts'), USER_CODE);
    output(tool('typescript', 'tsc', '--strict', '--module', 'nodenext', 'use.ts'), {
      cwd: project,
    });
    expect(Number(output([process.execPath, 'use.js'], { cwd: project }))).toBeGreaterThan(1);

    mkdirSync(join(project, 'Van'));
    copyFileSync(sandbox.mod()('Vehicles/Mule/Mule.dat'), join(project, 'Van', 'Van.dat'));
    writeFileSync(join(project, 'released.js'), RELEASED_PROGRAM);
    expect(
      output([process.execPath, 'released.js'], {
        cwd: project,
        env: { ...process.env, FORCE_COLOR: '0' },
      }),
    ).toMatch(/\]\n\{ topSpeed: 1\d\.\d+ \}/);

    // The runtime that the checkout already has, so that it isn't fetched again.
    const env = {
      ...process.env,
      ELECTRON_OVERRIDE_DIST_PATH: dirname(process.env.SKIDPAD_ELECTRON),
    };
    const bin = join(project, 'node_modules', 'skidpad', 'bin', 'skidpad.js');
    await tuneInWindow([process.execPath, bin, 'studio'], sandbox, env);
  });
}
