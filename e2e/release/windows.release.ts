import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parse } from 'yaml';
import { condaInstall } from '../../scripts/lib/conda.ts';
import { ROOT } from '../../scripts/lib/run.ts';
import { expect, test } from '../support/index.ts';
import { makeInstaller } from './installer.ts';
import { output } from './main-job.ts';

// What can be checked of the Windows build on Linux.

test.skip(process.platform !== 'linux', 'On Windows, `npm run dist` builds the real thing');

test('electron-builder accepts the configuration, which claims no file type', async () => {
  const require = createRequire(import.meta.url);
  const { validateConfiguration } = require('app-builder-lib/out/util/config/config.js');
  const config = parse(readFileSync(join(ROOT, 'packaging', 'electron-builder.yml'), 'utf8'));
  const quiet = { isEnabled: false };
  await expect(validateConfiguration(config, quiet)).resolves.toBeUndefined();
  await expect(validateConfiguration({ ...config, nsis: { oneClik: 1 } }, quiet)).rejects.toThrow();
  expect(config).not.toHaveProperty('fileAssociations');
  expect(config.nsis.perMachine).toBe(false);
  expect(config.portable.unpackDirName).toBe(true);
});

test('the installer’s macros compile, and offer three extensions', ({ sandbox }) => {
  const log = makeInstaller(sandbox.folder);
  const keys = [...log.matchAll(/^WriteRegStr: .*Classes\\(\.\w+\\\w+)/gm)].map(([, key]) => key);
  expect(keys).toEqual(['.dat', '.asset', '.lua'].map((type) => `${type}\\OpenWithProgids`));
});

test('actionlint passes the workflow', () => {
  const prefix = condaInstall('actionlint', 'actionlint');
  test.skip(!prefix, 'actionlint comes from conda-forge, through micromamba');
  const workflow = join(ROOT, '.github', 'workflows', 'ci.yml');
  expect(output([join(prefix, 'bin', 'actionlint'), workflow])).toBe('');
});
