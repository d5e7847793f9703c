import { describe, expect, test } from 'vitest';
import { measure } from '../../../analysis/measure.ts';
import { readHandling } from '../../../formats/handling-meta/read.ts';
import { hasSharedData, sharedFile } from '../../../testing/shared-data.ts';
import { KMH } from '../testing/garage.ts';
import { metricsIn } from '../testing/plain.ts';

const CLASSES = {
  Compacts: 'VC_COMPACT',
  Coupes: 'VC_COUPE',
  Heavy: 'VC_COMMERCIAL',
  Muscle: 'VC_MUSCLE',
  'Off-Road': 'VC_OFF_ROAD',
  Sedans: 'VC_SEDAN',
  Sports: 'VC_SPORT',
  'Sports Classics': 'VC_SPORT_CLASSIC',
  Supers: 'VC_SUPER',
  SUVs: 'VC_SUV',
};

/** Each with a file of its own entry, so that no drive searches 800 of them. */
function measuredCars() {
  const { text } = sharedFile('gta', 'handling.meta');
  const entries = readHandling(text).entries;
  return sharedFile('gta', 'measured.jsonl')
    .text.trim()
    .split('\n')
    .map((line) => {
      const car = JSON.parse(line);
      const { range, values } = entries.findLast(
        ({ name }) => name.toLowerCase() === car.handlingName.toLowerCase(),
      );
      const files = [{ path: 'handling.meta', text: text.substr(range.offset, range.length) }];
      const fitted = String(car.upgraded);
      const set = {
        'upgrades.engine': fitted,
        'upgrades.gearbox': fitted,
        'upgrades.turbo': fitted,
      };
      const gears = Number(values.find(({ name }) => name === 'nInitialDriveGears').text);
      return { ...car, gears, setup: (more = {}) => ({ files, set: { ...set, ...more } }) };
    });
}

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

describe.skipIf(!hasSharedData)('the stock cars that were timed in the game', () => {
  const cars = hasSharedData ? measuredCars() : [];
  const upgraded = cars.filter((car) => car.upgraded);

  test('reach their top speeds, with the three upgrades', { timeout: 60_000 }, () => {
    const misses = upgraded.map((car) =>
      Math.abs((metricsIn('top-speed', car.setup()).topSpeed * KMH) / car.topSpeedKmh - 1),
    );
    expect(misses.length).toBeGreaterThan(120);
    expect(quantile(misses, 0.5)).toBeLessThan(0.015);
    expect(quantile(misses, 0.9)).toBeLessThan(0.045);
  });

  test(
    'are no slower for a seventh or an eighth gear, though it is a short one',
    { timeout: 60_000 },
    () => {
      const drive = { path: 'flat-out.yaml', text: 'steps: [{ throttle: 1, for: 70 }]' };
      const speed = (car, more) => measure(car.setup(more), { drive }).finalSpeed;
      const slowed = upgraded
        .filter(({ gears }) => gears === 6 || gears === 7)
        .filter((car) => speed(car) < 0.998 * speed(car, { 'upgrades.gearbox': 'false' }));
      expect(slowed.map(({ handlingName }) => handlingName)).toEqual([]);
    },
  );

  // The slalom's driver finds a pace that keeps the car on its wheels, so the skidpad is the harder.
  test.each([
    ['the generic body', ['skidpad', 'slalom'], () => ({})],
    ['their class’s', ['skidpad'], (car) => ({ 'body.class': CLASSES[car.vehicleClass] })],
  ])('stay upright on %s, in %j', { timeout: 120_000 }, (_, drives, body) => {
    const upright = cars.filter((car) =>
      drives.every((drive) => metricsIn(drive, car.setup(body(car))).rolloverTime === null),
    );
    expect(upright.length / cars.length).toBeGreaterThanOrEqual(0.95);
  });
});
