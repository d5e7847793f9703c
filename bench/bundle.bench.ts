import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { median } from '../core/analysis/studies/outliers.ts';
import { ROOT, Sandbox, type Studio } from '../e2e/support/studio.ts';
import { timeRounds } from './keystroke/rounds.ts';
import { megabytesOfGroup } from './window/memory.ts';

const BUNDLE = join(ROOT, '.cache', 'stock-sized', 'core.masterbundle');
const VEHICLE = 'Vehicles/Kestrel/Kestrel.dat';
/** Unlike that of the example, which the studio shows first. */
const NAME = 'Bench Car';
const TYPED = 'EngineMaxTorque 5';

function vehicleIn(sandbox: Sandbox, hasBundle: boolean): string {
  const at = sandbox.mod();
  writeFileSync(at(VEHICLE, '..', 'English.dat'), `Name ${NAME}\n`);
  if (!hasBundle) return at(VEHICLE);
  const writer = join(import.meta.dirname, 'bundle', 'testing', 'stock-sized.ts');
  if (!existsSync(BUNDLE)) execFileSync(process.execPath, ['--import', 'tsx', writer, BUNDLE]);
  copyFileSync(BUNDLE, at('core.masterbundle'));
  const master = 'Asset_Bundle_Name core.masterbundle\nAsset_Prefix Assets/CoreMasterBundle\n';
  writeFileSync(at('MasterBundle.dat'), master);
  appendFileSync(at(VEHICLE), '\nBundle_Override_Path /Vehicles/Car_7\n');
  return at(VEHICLE);
}

/** From choosing the file in a running studio until its first drive is shown. */
async function secondsToOpen(studio: Studio, file: string): Promise<number> {
  await studio.answerDialogs(file);
  const start = performance.now();
  await studio.menu('openFile');
  await studio.page.waitForFunction(
    (name) => document.querySelector('.side[data-side=b]')?.textContent.includes(name),
    NAME,
    { timeout: 300_000 },
  );
  return (performance.now() - start) / 1000;
}

/** Asks main and the page something four times a second, for as long as `work` lasts. */
async function watch({ app, page }: Studio, work: Promise<unknown>) {
  const [answers, megabytes]: number[][] = [[], []];
  const done = work.then(() => true);
  do {
    const asked = performance.now();
    await Promise.all([app.evaluate(() => 0), page.evaluate(() => 0)]);
    answers.push(performance.now() - asked);
    megabytes.push(megabytesOfGroup(app.process().pid));
  } while (!(await Promise.race([done, setTimeout(250, false)])));
  return {
    'usual answer, ms': Math.round(median(answers)),
    'slowest, ms': Math.round(Math.max(...answers)),
    'peak, MB': Math.max(...megabytes),
  };
}

/**
 * Opens a vehicle whose bundle is like the stock game's, in the real window: a first time, and after
 * a restart. The peer is the same vehicle on a preset. Memory is that of all the app's processes.
 */
export default async function bundle(): Promise<void> {
  const sandbox = new Sandbox();
  try {
    const bundled = vehicleIn(sandbox, true);
    const rows: Record<string, Record<string, number>> = {};
    for (const [opening, file] of [
      ['first', bundled],
      ['second', bundled],
      ['preset', vehicleIn(sandbox, false)],
    ]) {
      for (const stored of ['workspace.json', 'recovery.json'])
        rmSync(join(sandbox.userData, stored), { force: true });
      const studio = await sandbox.launch();
      await studio.settled();
      const opened = secondsToOpen(studio, file);
      const watched = await watch(studio, opened);
      rows[opening] = { 'opening, s': Number((await opened).toFixed(2)), ...watched };
      if (opening !== 'first')
        rows[opening]['keystroke, ms'] = Math.round(
          median((await timeRounds(studio, TYPED)).typed),
        );
      await studio.kill();
    }
    console.table(rows);
    const ratio = (column: string, of: string): string =>
      (rows.second[column] / rows[of][column]).toFixed(3);
    console.log(`Second opening against the first: ${ratio('opening, s', 'first')}`);
    console.log(`Keystroke against the preset’s: ${ratio('keystroke, ms', 'preset')}`);
  } finally {
    await sandbox.dispose();
  }
}
