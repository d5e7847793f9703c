import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runJob } from './jobs.ts';
import { builtInDrive } from '../drives/built-in.ts';
import { GAMES } from '../games/index.ts';
import { pack, unpack } from './parcel.ts';

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(fc.double(), fc.constantFrom(NaN, -0, Infinity, null, true)),
    fc.string({ unit: 'binary' }),
    fc
      .array(fc.constantFrom(0, -0, 1, NaN), { maxLength: 3 })
      .map((list) => new Float64Array(list)),
    fc.array(fc.tuple(fc.double(), fc.double()), { maxLength: 3 }),
    fc.array(tie('data'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', '0', 'value', '__proto__'), tie('data'), {
      noNullPrototype: true,
    }),
  ),
}));

test('any plain data comes back to the bit, and what was packed is left as it was', () => {
  fc.assert(
    fc.property(data, (value) => {
      const before = fc.stringify(value);
      expect(fc.stringify(unpack(structuredClone(pack(value))))).toBe(before);
      expect(fc.stringify(value)).toBe(before);
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('equal columns are sent once', () => {
  const [left, right, other] = [1, 1, 2].map((first) => Float64Array.of(first, 5, 9));
  expect(pack({ left, right, other }).numbers).toHaveLength(6);
});

test.each(GAMES)('the window gets all that a worker makes of $id', ({ examples: [{ files }] }) => {
  const setup = { files };
  for (const outcome of [
    runJob('evaluate', { setup, drive: builtInDrive('slalom') }),
    runJob('measureMany', {
      setup,
      variants: [{}, { set: { nothing: '1' } }],
      metrics: ['topSpeed'],
    }),
    runJob('filesInUse', { setup }),
    runJob('check', { file: { ...files[0], text: `${files[0].text}\n"{ [` } }),
  ])
    expect(unpack(pack(outcome))).toEqual(outcome);
});
