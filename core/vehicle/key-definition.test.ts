import { expect, test } from 'vitest';
import { fieldOf, specOf } from './key-definition.ts';
import { readSetting } from './settings.ts';

const boost = {
  name: 'boost',
  type: 'number',
  bound: 'share',
  meaning: 'Added torque.',
  tunable: true,
  alias: /gain/,
  inertIf: [
    { when: 'on a sled', general: true, holds: (car) => car.sled },
    { when: 'without a turbo', holds: (car) => !car.turbo },
    { when: 'in a tow', reason: 'the car is towed', holds: (car) => car.towed },
  ],
};
const given = { key: 'boost', group: '', value: 0.1, source: { kind: 'default', note: '' } };

test('a spec crosses threads, and words the conditions that are the key’s own', () => {
  expect(structuredClone(specOf(boost))).toEqual({
    name: 'boost',
    type: 'number',
    bound: 'share',
    meaning: 'Added torque.',
    noEffect: 'without a turbo, or in a tow',
  });
});

test.each([
  [{ turbo: true }, {}, undefined, true],
  [{ towed: true }, {}, 'it isn’t used without a turbo', undefined],
  [{ turbo: true, towed: true }, {}, 'the car is towed', undefined],
  [{ turbo: true }, { unsimulated: true }, expect.stringContaining('doesn’t simulate'), undefined],
])(
  'on %o, with %o, a field has its first reason, or else may be tuned',
  (car, more, ...expected) => {
    const { inert, tunable } = fieldOf({ ...boost, ...more }, car, given);
    expect([inert, tunable]).toEqual(expected);
  },
);

test('a setting is held to its bound', () => {
  expect(readSetting(specOf(boost), '1')).toEqual({ value: 1 });
  expect(readSetting(specOf(boost), '1.5')).toEqual({
    fault: 'boost is 1.5, and has to be from 0 to 1',
  });
});
