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
const TYPED = 'EngineMaxTorque 5';

function modWithBundle(sandbox: Sandbox): string {
  const writer = join(import.meta.dirname, 'bundle', 'testing', 'stock-sized.ts');
  if (!existsSync(BUNDLE)) execFileSync(process.execPath, ['--import', 'tsx', writer, BUNDLE]);
  const at = sandbox.mod();
  copyFileSync(BUNDLE, at('core.masterbundle'));
  const master = 'Asset_Bundle_Name core.masterbundle\nAsset_Prefix Assets/CoreMasterBundle\n';
  writeFileSync(at('MasterBundle.dat'), master);
  appendFileSync(at(VEHICLE), '\nBundle_Override_Path /Vehicles/Car_7\n');
  return at(VEHICLE);
}

/** From choosing the file in a running studio until its figures show. */
async function open(studio: Studio, file: string) {
  const { app, page } = studio;
  await studio.answerDialogs(file);
  const opening = { seconds: 0, slowestAnswerMs: 0, peakMegabytes: 0 };
  const watching = (async () => {
    for (; opening.seconds === 0; await setTimeout(250)) {
      const asked = performance.now();
      await Promise.all([app.evaluate(() => 0), page.evaluate(() => 0)]);
      opening.slowestAnswerMs = Math.max(opening.slowestAnswerMs, performance.now() - asked);
      opening.peakMegabytes = Math.max(opening.peakMegabytes, megabytesOfGroup(app.process().pid));
    }
  })();
  const start = performance.now();
  await studio.menu('openFile');
  await studio.side('b').getByText('Kestrel').waitFor({ timeout: 300_000 });
  await studio.figure('topSpeed', 'b').getByText(/\d/).waitFor({ timeout: 300_000 });
  opening.seconds = (performance.now() - start) / 1000;
  await watching;
  await studio.settled();
  return opening;
}

/**
 * Opens a vehicle whose bundle is like the stock game's, in the real window: a first time, and after
 * a restart. The peer is the same vehicle on a preset. Memory is that of all the app's processes.
 */
export default async function bundle(): Promise<void> {
  const sandbox = new Sandbox();
  try {
    const bundled = modWithBundle(sandbox);
    const rows = [];
    for (const [opening, file] of [
      ['preset', sandbox.mod()(VEHICLE)],
      ['bundle, first', bundled],
      ['bundle, second', bundled],
    ]) {
      rmSync(join(sandbox.userData, 'workspace.json'), { force: true });
      rmSync(join(sandbox.userData, 'recovery.json'), { force: true });
      const studio = await sandbox.launch();
      const { seconds, slowestAnswerMs, peakMegabytes } = await open(studio, file);
      const typed = opening === 'bundle, first' ? [] : (await timeRounds(studio, TYPED)).typed;
      rows.push({
        opening,
        'to figures, s': Number(seconds.toFixed(2)),
        'slowest answer, ms': Math.round(slowestAnswerMs),
        'peak, MB': peakMegabytes,
        ...(typed.length > 0 && { 'keystroke, ms': Math.round(median(typed)) }),
      });
      await studio.kill();
    }
    console.table(rows);
  } finally {
    await sandbox.dispose();
  }
}
