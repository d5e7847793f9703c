import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { resolveSetup } from '../games/setup.ts';
import { builtInDrive } from './built-in.ts';
import { HANDS_OFF } from './live-hands.ts';
import { LiveDrive } from './live.ts';
import { readScript } from './read-script.ts';
import { runDrive } from './runner.ts';

const exampleOf = (id, name = '') =>
  resolveSetup({
    files: GAMES.find((game) => game.id === id).examples.find(({ files }) =>
      files[0].path.includes(name),
    ).files,
  });
const start = (vehicle, drive = 'launch', manual = false) =>
  new LiveDrive(vehicle, readScript(builtInDrive(drive)), manual);
const hold = (live, hands, steps) =>
  Array.from({ length: steps }, () => live.step({ ...HANDS_OFF, ...hands }));
const replay = (vehicle, live) =>
  runDrive(vehicle, { path: 'mine.yaml', text: live.toScript('Mine') }).channels;

function expectSameBits(samples, channels) {
  for (const [name, column] of Object.entries(channels))
    expect([...column.subarray(1)], name).toEqual(samples.map((sample) => sample[name]));
}

const share = (min) => fc.oneof(fc.constant(0), fc.double({ min, max: 1, noNaN: true }));
const anyHands = fc.record({
  forward: fc.double({ min: 0, max: 1, noNaN: true }).map((value) => 1 - value),
  back: share(0),
  stick: share(-1),
  steerKeys: fc.constantFrom(-1, 0, 1),
  handbrake: share(0),
});

describe.each(GAMES.map(({ id }) => id))('in %s', (id) => {
  const vehicle = exampleOf(id);

  test('the tape of any hands repeats every channel, bit for bit', () => {
    const stretch = fc.tuple(
      anyHands,
      fc.integer({ min: 1, max: 40 }),
      fc.integer({ min: -1, max: 1 }),
    );
    fc.assert(
      fc.property(fc.array(stretch, { minLength: 6 }), fc.boolean(), (stretches, manual) => {
        const live = start(vehicle, 'bump', manual);
        const samples = stretches.flatMap(([hands, steps, shift]) => {
          live.shift(shift);
          return hold(live, hands, steps);
        });
        expectSameBits(samples, replay(vehicle, live));
      }),
      { seed: 18, numRuns: 5 },
    );
  });

  test('the back pedal brakes, then reverses, and a steady hand is one line of the tape', () => {
    const live = start(vehicle);
    hold(live, { forward: 1 }, 152);
    const samples = hold(live, { back: 1 }, 400);
    expect(samples[20].longitudinalG).toBeLessThan(-0.2);
    expect(samples.at(-1).speed).toBeLessThan(-1);
    expect(
      readScript({ path: 'mine.yaml', text: live.toScript('Mine') }).steps.length,
    ).toBeLessThan(4);
  });

  test.each([
    ['in a bend', { forward: 1, steerKeys: 1 }, { forward: 1 }],
    ['in reverse', { back: 1 }, { back: 1 }],
  ])('changing to the same vehicle %s hardly shows', (_, hands, before) => {
    const [kept, changed] = [false, true].map((changes) => {
      const live = start(vehicle);
      hold(live, before, 250);
      hold(live, hands, 21);
      if (changes) live.changeTo(vehicle);
      return hold(live, hands, 25);
    });
    for (const step of [0, 24]) {
      const [one, other] = [kept[step], changed[step]];
      expect(other).toMatchObject({ time: one.time, gear: one.gear });
      expect(Math.hypot(other.x - one.x, other.y - one.y, other.z - one.z)).toBeLessThan(0.05);
      expect(Math.abs(other.speed / one.speed - 1)).toBeLessThan(0.01);
      expect(Math.abs(other.engineRpm / one.engineRpm - 1)).toBeLessThan(0.05);
    }
  });

  test.each(GAMES.map((game) => game.id))(
    'a car of %s takes over on its wheels, at speed',
    (other) => {
      const live = start(vehicle);
      const { speed } = hold(live, { forward: 1 }, 300).at(-1);
      live.changeTo(exampleOf(other));
      const after = hold(live, {}, 10);
      expect(Math.abs(after.at(-1).speed - speed)).toBeLessThan(1);
      for (const sample of after)
        for (const wheel of [0, 1, 2, 3]) expect(sample[`wheels.${wheel}.contact`]).toBe(1);
    },
  );

  test('the quaternion points where the angles do, and a wheel turns as far as its rim travels', () => {
    const { channels } = runDrive(vehicle, builtInDrive('lap'));
    const at = 600;
    const [x, y, z, w] = [...'XYZW'].map((part) => channels[`orientation${part}`][at]);
    const degrees = 180 / Math.PI;
    const heading = Math.atan2(2 * (x * z + y * w), 1 - 2 * (x * x + y * y));
    expect(heading * degrees).toBeCloseTo(channels.heading[at], 6);
    expect(Math.asin(2 * (x * w - y * z)) * degrees).toBeCloseTo(channels.pitch[at], 6);
    const rim =
      channels['wheels.0.rimSpeed'].subarray(1, at + 1).reduce((sum, one) => sum + one) / 50;
    const { radius } = vehicle.describe().wheels[0];
    expect((channels['wheels.0.rotation'][at] / degrees) * radius).toBeCloseTo(rim, 6);
  });
});

test('a stick is analogue where the game takes that, and a key in Unturned', () => {
  const inputs = (id) => hold(start(exampleOf(id)), { forward: 0.605, stick: -0.3 }, 1)[0];
  expect(inputs('fivem')).toMatchObject({ throttle: 0.6, steer: -0.3 });
  expect(inputs('unturned')).toMatchObject({ throttle: 1, steer: 0 });
});

test('a manual gearbox stays in its gear until the player shifts', () => {
  const live = start(exampleOf('vpp'), 'launch', true);
  expect(hold(live, { forward: 1 }, 400).at(-1).gear).toBe(1);
  live.shift(1);
  expect(hold(live, { forward: 1 }, 100).at(-1).gear).toBe(2);
  live.changeTo(exampleOf('vpp'));
  expect(hold(live, { forward: 1 }, 200).at(-1).gear).toBe(2);
});

test('an aircraft pitches and rolls by hand, flies on through a change, and its tape does the same', () => {
  const vehicle = exampleOf('unturned', 'Dragonfly');
  const live = start(vehicle);
  const samples = [
    ...hold(live, { forward: 1 }, 500),
    ...hold(live, { forward: 1, pitch: 1, roll: 1 }, 50),
  ];
  const last = samples.at(-1);
  expect(Math.min(last.pitch, last.roll)).toBeGreaterThan(1);
  expectSameBits(samples, replay(vehicle, live));
  live.changeTo(vehicle);
  expect(hold(live, { forward: 1 }, 4).at(-1).demand).toBeGreaterThan(last.demand);
});
