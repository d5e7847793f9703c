import { pairs } from 'd3-array';
import { expect, test } from 'vitest';
import { blended } from '../moment.ts';
import { Film } from './film.ts';

/** The times that a screen of 144 Hz shows of a drive whose steps arrive up to 12 ms late. */
function shown(stall = [0, 0]) {
  const film = new Film();
  const times = [];
  for (let frame = 0, step = 0, last = 0; frame < 3 * 144; frame++) {
    const now = frame / 144;
    if (now > stall[0] && now < stall[1]) continue;
    for (; step / 50 + 0.003 * ((step * 7) % 5) <= now; step++) film.add([{ time: step / 50 }]);
    film.play(Math.min(0.25, now - last));
    last = now;
    times.push({ now, time: blended(film.moment(true))('time') });
  }
  return times;
}

test('every frame moves on by about its own length, though steps are longer and arrive unevenly', () => {
  for (const [one, next] of pairs(shown().slice(144)))
    expect(Math.abs((next.time - one.time) * 144 - 1)).toBeLessThan(0.15);
});

test('after the page has been busy, the picture is up to date at once', () => {
  const { now, time } = shown([1, 2]).find(({ now }) => now >= 2);
  expect(now - time).toBeLessThan(0.06);
});
