import { setTimeout } from 'node:timers/promises';
import { median } from '../core/analysis/studies/outliers.ts';
import { Sandbox, type Studio } from '../e2e/support/studio.ts';
import { currentResults, expectRedraw, redrawWith, sincePress } from './keystroke/in-page.ts';

const WARM_UP_ROUNDS = 4;
const ROUNDS = 24;
/** Playwright shares the cores, so it keeps still this long before and while either is timed. */
const STILL_MS = 150;

/** The last digit of `value` is typed over. */
const CASES = [
  { game: 'unturned', file: 'Vehicles/Kestrel/Kestrel.dat', value: 'EngineMaxTorque 5' },
  { game: 'fivem', file: 'vehicle_config.lua', value: 'power = 0.22' },
  { game: 'vpp', file: 'saloon.yaml', value: 'peakRpmTorque: 29' },
];

/** One more space before the number makes a text that no reader remembers, as real typing does. */
async function renewText(studio: Studio, value: string): Promise<void> {
  const { keyboard } = studio.page;
  const digits = value.length - value.lastIndexOf(' ') - 1;
  for (let i = 0; i < digits; i++) await keyboard.press('ArrowLeft');
  await keyboard.press('Space');
  for (let i = 0; i < digits; i++) await keyboard.press('ArrowRight');
  await studio.settled();
}

async function timeRounds(
  studio: Studio,
  value: string,
): Promise<Record<'typed' | 'fixed', number[]>> {
  const { page } = studio;
  const times = { typed: [] as number[], fixed: [] as number[] };
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    await renewText(studio, value);
    const earlier = await page.evaluateHandle(currentResults);
    await page.keyboard.press('Shift+ArrowLeft');
    await page.evaluate(expectRedraw);
    await setTimeout(STILL_MS);
    await page.keyboard.press(String(6 + (round % 4)), { delay: STILL_MS });
    times.typed.push(await page.evaluate(sincePress));
    await studio.settled();

    // Back to the last keystroke's results, then on to this one's: the very same redraw.
    for (const results of [earlier, await page.evaluateHandle(currentResults)]) {
      await page.evaluate(expectRedraw);
      await setTimeout(STILL_MS);
      times.fixed[round] = await page.evaluate(redrawWith, results);
      await studio.settled();
    }
  }
  return { typed: times.typed.slice(WARM_UP_ROUNDS), fixed: times.fixed.slice(WARM_UP_ROUNDS) };
}

/**
 * From a key going down in the editor to the painted frame with B's new lines, in the real window
 * on its first screen. The peer is the same redraw from results that are already in the page.
 */
export default async function keystroke(): Promise<void> {
  const rows = [];
  for (const { game, file, value } of CASES) {
    const sandbox = new Sandbox();
    try {
      const studio = await sandbox.launch(sandbox.mod(game)(file));
      await studio.settled();
      await studio.select(value);
      await studio.page.keyboard.press('ArrowRight');
      const { typed, fixed } = await timeRounds(studio, value);
      rows.push({
        game,
        'keystroke to charts, ms': Math.round(median(typed)),
        'slowest, ms': Math.round(Math.max(...typed)),
        'fixed data, ms': Math.round(median(fixed)),
        ratio: Number((median(typed) / median(fixed)).toFixed(2)),
      });
    } finally {
      await sandbox.dispose();
    }
  }
  console.table(rows);
}
