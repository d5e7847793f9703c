import fc from 'fast-check';
import { expect, test } from 'vitest';
import { suitsUnit } from '../../drives/metrics.ts';
import { measure } from '../measure.ts';
import { example, offBy, workers, written } from '../testing/examples.ts';
import { tune } from './tune.ts';

const FIGURES = ['topSpeed', 'zeroTo100', 'brakingDistance', 'maxLateralG'];
const factor = fc.integer({ min: 85, max: 115 }).map((percent) => percent / 100);
const asks = fc.dictionary(fc.constantFrom(...FIGURES), factor, { minKeys: 1, maxKeys: 2 });

test.each(['unturned', 'fivem-garage', 'vpp-hatchback'])(
  'a tune of %s drives as reported, and keeps its unasked figures or lists them',
  async (id) => {
    const setup = example(id);
    const before = measure(setup, { metrics: 'headline' });
    let reached = 0;
    const holds = fc.asyncProperty(asks, async (factors) => {
      const targets = Object.fromEntries(
        Object.entries(factors).map(([name, by]) => [name, before[name] * by]),
      );
      const tuned = await tune(workers, { setup, targets });
      const after = measure(written(setup, tuned.values), { metrics: 'headline' });
      reached += tuned.reached;
      for (const [metric, now] of Object.entries(after)) {
        if (!suitsUnit(metric)) continue;
        const listed = tuned.sideEffects.find((effect) => effect.metric === metric);
        if (metric in targets) expect(tuned.metrics[metric]).toBe(now);
        else if (listed) expect(listed).toEqual({ metric, before: before[metric], after: now });
        else expect(offBy(now, before[metric]), metric).toBeLessThanOrEqual(0.03);
        if (metric in targets && tuned.reached)
          expect(offBy(now, targets[metric])).toBeLessThanOrEqual(0.01);
      }
    });
    await fc.assert(holds, { seed: 16, numRuns: 4, endOnFailure: true });
    expect(reached).toBeGreaterThanOrEqual(3);
  },
);
