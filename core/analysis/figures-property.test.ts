import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInDrive } from '../drives/built-in.ts';
import { wheelColumns } from '../drives/run.ts';
import { resolveSetup } from '../games/setup.ts';
import { evaluate } from './evaluate.ts';
import { measurePair } from './studies/pair.ts';
import { example, workers } from './testing/examples.ts';

const EXAMPLES = ['unturned', 'unturned-ungeared', 'fivem-handling', 'vpp-hatchback', 'vpp-saloon'];
const RUNS = { seed: 16, numRuns: Number(process.env.RUNS ?? 8), endOnFailure: true };

/** Each of these levers is multiplied by between 2^−reach and 2^reach. */
const tunes = (reaches) =>
  fc.record(
    Object.fromEntries(
      Object.entries(reaches).map(([lever, reach]) => [
        lever,
        fc.noBias(fc.integer({ min: -100, max: 100 })).map((step) => 2 ** ((reach * step) / 100)),
      ]),
    ),
  );

function tuned(id, factors) {
  const { levers, fields } = resolveSetup(example(id)).describe();
  const set = {};
  for (const [lever, factor] of Object.entries(factors)) {
    const field = fields.find(({ key }) => key === levers[lever]);
    if (typeof field?.value === 'number') set[field.key] = (field.value * factor).toPrecision(4);
  }
  return example(id, { set });
}

describe.each(EXAMPLES)('random tunes of %s', (id) => {
  test('less power never shortens a compared stop by more than noise', async () => {
    const reaches = { power: 0.5, brake: 1, forwardGrip: 0.5, drag: 0.5, spring: 0.5 };
    const shares = fc.noBias(fc.integer({ min: 25, max: 90 }));
    let compared = 0;
    const property = fc.asyncProperty(tunes(reaches), shares, async (factors, percent) => {
      const weaker = { ...factors, power: (factors.power * percent) / 100 };
      const setups = [tuned(id, factors), tuned(id, weaker)];
      const pair = await measurePair(workers, setups, { metrics: ['brakingDistance'] });
      const [a, b] = pair.map(({ metrics }) => metrics.brakingDistance);
      if (a === null || b === null) return;
      compared++;
      expect(b).toBeGreaterThan(0.95 * a);
    });
    await fc.assert(property, RUNS);
    expect(compared).toBeGreaterThan(RUNS.numRuns / 2);
  });

  test('a top speed that is shown comes from an upright, settled drive, by its own trace', () => {
    const reaches = { power: 1, spring: 3.5, damper: 2, wheelMass: 1, drag: 1 };
    let shown = 0;
    const property = fc.property(tunes(reaches), (factors) => {
      const { run } = evaluate(tuned(id, factors), builtInDrive('top-speed'));
      const { topSpeed } = run.metrics;
      expect(topSpeed === null).toBe('topSpeed' in run.withheld);
      if (topSpeed === null) return;
      shown++;
      const { roll, pitch, x, speed } = run.channels;
      const largest = (column) => Math.max(...column.map(Math.abs));
      const mean = (column) => column.reduce((sum, value) => sum + value) / column.length;
      expect(Math.max(largest(roll), largest(pitch))).toBeLessThan(20);
      expect(largest(x)).toBeLessThan(10);
      expect(mean(speed.slice(-500, -250)) / topSpeed).toBeCloseTo(1, 1);
      const contacts = wheelColumns(run, 'contact');
      const aloft = speed.filter((_, i) => contacts.every((contact) => contact[i] === 0));
      expect(aloft.length / speed.length).toBeLessThan(0.1);
    });
    fc.assert(property, RUNS);
    expect(shown).toBeGreaterThan(0);
  });
});
