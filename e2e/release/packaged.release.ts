import { join } from 'node:path';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { PACKAGED, PACKAGED_BINARY } from '../../scripts/lib/packaging.ts';
import { expect, test } from '../support/index.ts';
import { attach, switchesFor } from './attach.ts';
import { output, tuneInTerminal, tuneInWindow, withBundle } from './main-job.ts';

const shim = process.platform === 'win32' ? 'skidpad.cmd' : 'skidpad';
const COMMAND = join(PACKAGED, 'resources', 'bin', shim);

test('the packaged app tunes and exports a profile', async ({ sandbox }) => {
  await tuneInWindow([PACKAGED_BINARY], sandbox);
});

test('the packaged app’s command line does so too', ({ sandbox }) => {
  tuneInTerminal([COMMAND], withBundle(sandbox.mod()));
});

test('its `studio` hands a file to the window that is open', async ({ sandbox }) => {
  const { page, close } = await attach([PACKAGED_BINARY], sandbox.userData);
  try {
    await page.locator('.figures').first().waitFor();
    const mule = sandbox.mod()('Vehicles/Mule/Mule.dat');
    output([COMMAND, 'studio', mule, ...switchesFor(sandbox.userData)], { timeout: 120_000 });
    await expect(page.getByRole('tab', { name: 'Mule.dat' })).toBeVisible();
  } finally {
    await close();
  }
});

test('the packaged app loads only its own archive, and takes no debugger', async () => {
  expect(await getCurrentFuseWire(PACKAGED_BINARY)).toMatchObject({
    [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
    [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
  });
});
