import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { max, median, pairs } from 'd3-array';
import { build, type Rolldown } from 'vite';
import { evaluate } from '../core/analysis/evaluate.ts';
import type { LiveNews } from '../core/analysis/live-contract.ts';
import { builtInDrive } from '../core/drives/built-in.ts';
import { hasChromium, inChromium } from '../e2e/support/chromium.ts';
import { Sandbox, type Studio } from '../e2e/support/studio.ts';
import { readTextFile } from '../host/text-file.ts';
import { provideChromium } from '../scripts/lib/chromium.ts';
import type * as Frames from './live/frames.ts';

const WATCHED_MS = 4000;

const rounded = (value = NaN, decimals = 1): number => Number(value.toFixed(decimals));

/** The drive's clock against the wall's, as main sees them while the page draws and while it is blocked. */
async function realTime({ app, page }: Studio): Promise<void> {
  const seen = await app.evaluateHandle(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const send = webContents.send.bind(webContents);
    const steps: { wall: number; time: number }[] = [];
    webContents.send = (channel, name: string, news: LiveNews) => {
      const last = name === 'live' && news.samples.at(-1);
      if (last) steps.push({ wall: performance.now(), time: 1000 * last.time });
      send(channel, name, news);
    };
    return steps;
  });
  await page.getByRole('button', { name: 'Drive it yourself' }).click();
  await page.getByRole('application').focus();
  await page.keyboard.down('w');
  await page.waitForTimeout(1000);

  const block = (ms: number): void => {
    for (const end = performance.now() + ms; performance.now() < end;);
  };
  const rows = [];
  for (const [name, occupy] of [
    ['drawing', () => page.waitForTimeout(WATCHED_MS)],
    ['blocked', () => page.evaluate(block, WATCHED_MS)],
  ] as const) {
    await seen.evaluate((steps) => void steps.splice(0));
    await occupy();
    const steps = await seen.jsonValue();
    const [first, last] = [steps[0], steps[steps.length - 1]];
    const gaps = pairs(steps, (one, next) => next.wall - one.wall);
    rows.push({
      'the page is': name,
      'drive ÷ wall clock': rounded((last.time - first.time) / (last.wall - first.wall), 3),
      'ms between steps': rounded(median(gaps)),
      'at most': rounded(max(gaps)),
    });
  }
  console.table(rows);
  await page.keyboard.up('w');
  await page.getByRole('button', { name: 'Leave' }).click();
}

async function frameRows(painter: string, page: Page, path: string): Promise<object[]> {
  const entry = join(import.meta.dirname, 'live/frames.ts');
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name: 'sceneFrames', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  const frames = await page.evaluateHandle<typeof Frames>(`${output[0].code}; sceneFrames`);
  const lap = evaluate({ files: [await readTextFile(path)] }, builtInDrive('lap'));
  const times = await frames.evaluate(
    ({ timeFrames }, given) => timeFrames(given as never),
    lap as unknown,
  );
  const [empty] = times;
  return times.map(({ work, intervals }, index) => ({
    painter,
    scene: index === 0 ? 'empty' : 'A and B',
    'page’s work, ms': rounded(median(work)),
    'frame, ms': rounded(median(intervals)),
    '÷ empty': rounded((median(intervals) ?? NaN) / (median(empty.intervals) ?? NaN)),
  }));
}

async function openReplay(page: Page): Promise<void> {
  await page.locator('.pane-tabs').getByRole('tab', { name: 'Replay' }).click();
  await page.locator('.vehicle-tag').waitFor();
}

/** A drive by hand in the real window, and the scene's frames there and in Chromium. */
export default async function live(): Promise<void> {
  provideChromium();
  const sandbox = new Sandbox();
  try {
    const path = sandbox.mod('vpp')('saloon.yaml');
    const studio = await sandbox.launch(path);
    await studio.settled();
    await openReplay(studio.page);
    await realTime(studio);
    const rows = await frameRows('the window’s', studio.page, path);
    await studio.kill();
    if (hasChromium())
      await inChromium(join(sandbox.folder, 'browser'), [path], async (page) => {
        await openReplay(page);
        rows.push(...(await frameRows('WebGL on the CPU', page, path)));
      });
    console.table(rows);
  } finally {
    await sandbox.dispose();
  }
}
