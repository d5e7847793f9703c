import { setTimeout } from 'node:timers/promises';
import type { Studio } from '../../e2e/support/studio.ts';
import { currentResults, expectRedraw, findStore, redrawWith, sincePress } from './in-page.ts';

const WARM_UP_ROUNDS = 4;
const ROUNDS = 24;
/** Playwright shares the cores, so it keeps still this long before and while either is timed. */
const STILL_MS = 150;

/** One more space before the number makes a text that no reader remembers, as real typing does. */
async function renewText(studio: Studio, value: string): Promise<void> {
  const { keyboard } = studio.page;
  const digits = value.length - value.lastIndexOf(' ') - 1;
  for (let i = 0; i < digits; i++) await keyboard.press('ArrowLeft');
  await keyboard.press('Space');
  for (let i = 0; i < digits; i++) await keyboard.press('ArrowRight');
  await studio.settled();
}

/** Types over the last digit of `value` in the open file, again and again. */
export async function timeRounds(
  studio: Studio,
  value: string,
): Promise<Record<'typed' | 'fixed', number[]>> {
  const { page } = studio;
  await studio.settled();
  await page.evaluate(findStore);
  await studio.select(value);
  await page.keyboard.press('ArrowRight');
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
