/// <reference lib="dom" />
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { median } from '../core/analysis/studies/outliers.ts';
import { attach } from '../e2e/release/attach.ts';
import { ensureElectron } from '../scripts/lib/electron-runtime.ts';
import { ROOT } from '../scripts/lib/run.ts';
import { generatePack } from './command-line/pack.ts';
import { timeCommand } from './command-line/time.ts';
import { megabytesOfGroup } from './window/memory.ts';
import { inScratch } from './window/scratch.ts';

const SIZES = [200, 2000];
const PROBE_MS = 250;
const GIVE_UP_MS = 900_000;

const timing = (ms: number, vehicles: number) => ({
  seconds: Number((ms / 1000).toFixed(1)),
  'ms a vehicle': Number((ms / vehicles).toFixed(1)),
});

function inTerminal(root: string, count: number) {
  const { stdout, seconds, megabytes } = timeCommand(ROOT, ['fleet', root, '--json']);
  const { vehicles } = JSON.parse(stdout) as { vehicles: { problem?: string }[] };
  const driven = vehicles.filter(({ problem }) => !problem).length;
  if (driven !== count) throw new Error(`Only ${driven} of ${count} vehicles were driven`);
  return { ...timing(1000 * seconds, count), 'peak MB': megabytes };
}

/** A question to the page passes through the main process, so it waits for whichever is busy. */
async function answerTime(page: Page): Promise<number> {
  const began = performance.now();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return performance.now() - began;
}

async function inWindow(root: string, count: number, userData: string) {
  const { page, child, close } = await attach([ensureElectron(), ROOT, root], userData);
  try {
    await page.locator('.figures').first().waitFor({ timeout: 120_000 });
    const before = megabytesOfGroup(child.pid);
    const began = performance.now();
    await page.getByRole('tab', { name: 'Fleet' }).click();
    const finished = page
      .getByTestId('fleet-status')
      .getByText(`${count.toLocaleString('en')} vehicles`);
    const waits: number[] = [];
    let peak = before;
    do {
      if (performance.now() - began > GIVE_UP_MS) throw new Error('The fleet never finished');
      await page.waitForTimeout(PROBE_MS);
      waits.push(await answerTime(page));
      peak = Math.max(peak, megabytesOfGroup(child.pid));
    } while (!(await finished.isVisible()));
    return {
      ...timing(performance.now() - began, count),
      'peak MB': peak,
      'MB before': before,
      'median answer, ms': Math.round(median(waits)),
      'slowest answer, ms': Math.round(Math.max(...waits)),
    };
  } finally {
    await close();
  }
}

/** Every vehicle of a generated pack through its headline drives, from the files to the table. */
export default async function fleet(): Promise<void> {
  const rows: Record<string, object> = {};
  await inScratch(async (folder) => {
    for (const count of SIZES) {
      const root = join(folder, `pack-${count}`);
      generatePack(root, count);
      rows[`${count}, terminal`] = inTerminal(root, count);
      rows[`${count}, window`] = await inWindow(root, count, join(folder, `data-${count}`));
    }
  });
  console.table(rows);
}
