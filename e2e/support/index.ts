import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { Sandbox } from './studio.ts';

export { expect };
export type { Sandbox, Studio } from './studio.ts';

export const KESTREL = 'Vehicles/Kestrel/Kestrel.dat';
export const ROAD_TUNE = 'Profiles/Road_Tune/Road_Tune.dat';

export const textOf = (path: string): string => readFileSync(path, 'utf8');

/** Opens the example, with more torque for B. */
export async function launchCompared(sandbox: Sandbox) {
  const studio = await sandbox.launch(sandbox.mod()(KESTREL));
  await studio.resize(1366, 768);
  await studio.settled();
  await studio.replace('EngineMaxTorque 5', 'EngineMaxTorque 6');
  await expect(studio.figure('zeroTo100', 'b')).not.toHaveText(
    await studio.figure('zeroTo100', 'a').innerText(),
  );
  await studio.settled();
  return studio;
}

/** Gives each test a sandbox, ends what it launched, and fails it on an uncaught error in the page. */
export const test = base.extend<{ sandbox: Sandbox }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  sandbox: async ({}, use, info) => {
    const sandbox = new Sandbox();
    // A command that the test calls shares the window's journal, and never touches the user's.
    process.env.SKIDPAD_DATA = sandbox.userData;
    await use(sandbox);
    if (info.status === 'failed' || info.status === 'timedOut') {
      const path = info.outputPath('window.png');
      await sandbox.studios
        .at(-1)
        ?.page.screenshot({ path, timeout: 5000 })
        .catch(() => undefined);
    }
    await sandbox.dispose();
    expect(sandbox.studios.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
