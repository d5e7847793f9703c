/// <reference lib="dom" />
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { median } from '../core/analysis/studies/outliers.ts';
import { EXAMPLES } from '../core/games/unturned/files/examples.ts';
import { stemOf } from '../core/text/paths.ts';
import { attach } from '../e2e/release/attach.ts';
import { ensureElectron } from '../scripts/lib/electron-runtime.ts';
import { ROOT } from '../scripts/lib/run.ts';
import { megabytesOfGroup } from './window/memory.ts';
import { inScratch } from './window/scratch.ts';

const SIZES = [200, 2000];
const PROBE_MS = 250;
const GIVE_UP_MS = 900_000;

/** Makes a process print its peak resident size, in kB, as it ends. */
const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

/** The examples in turn (cars, a truck, a boat, aircraft), no two alike, and their profiles. */
function generate(root: string, vehicles: number): void {
  const write = (name: string, text: string): void => {
    mkdirSync(join(root, name), { recursive: true });
    writeFileSync(join(root, name, `${name}.dat`), text);
  };
  for (const { files } of EXAMPLES)
    for (const { path, text } of files.slice(1)) write(stemOf(path), text);
  for (let n = 0; n < vehicles; n++) {
    const text = EXAMPLES[n % EXAMPLES.length].files[0].text
      .replace(/^GUID \w+/m, `GUID b${n.toString(16).padStart(31, '0')}`)
      .replace(/(?<=^Speed_Max )\S+/m, (speed) =>
        (+speed * (0.8 + (0.4 * n) / vehicles)).toFixed(4),
      );
    write(`Vehicle_${n}`, text);
  }
}

const timing = (ms: number, vehicles: number) => ({
  seconds: Number((ms / 1000).toFixed(1)),
  'ms a vehicle': Number((ms / vehicles).toFixed(1)),
});

function inTerminal(root: string, count: number) {
  const args = ['--import', REPORT_PEAK, join(ROOT, 'dist', 'cli.js'), 'fleet', root, '--json'];
  const began = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  const ms = performance.now() - began;
  const { vehicles } = JSON.parse(stdout) as { vehicles: { problem?: string }[] };
  const driven = vehicles.filter(({ problem }) => !problem).length;
  if (driven !== count) throw new Error(`Only ${driven} of ${count} vehicles were driven`);
  return {
    ...timing(ms, count),
    'peak MB': Math.round(Math.max(...stderr.split('\n').map(Number)) / 1024),
  };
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
      generate(root, count);
      rows[`${count}, terminal`] = inTerminal(root, count);
      rows[`${count}, window`] = await inWindow(root, count, join(folder, `data-${count}`));
    }
  });
  console.table(rows);
}
