import { expect, test } from 'vitest';
import { resolveSetup } from '../games/setup.ts';
import { car } from '../games/vpp/testing/cars.ts';
import { runDrive } from './runner.ts';
import { SampleStore } from './sample-store.ts';

function storeOf(width, count, valueAt) {
  const store = new SampleStore([...Array(width).keys()]);
  for (let row = 0; row < count; row++)
    store.add(Float64Array.from({ length: width }, (_, channel) => valueAt(row, channel)));
  return store;
}

test('columns hold each sample across pages, and nothing of an earlier store', () => {
  storeOf(70, 1000, () => -1).clear();
  const store = storeOf(97, 700, (row, channel) => 1000 * row + channel);
  for (const channel of [0, 50, 96])
    expect([...store.column(channel)]).toEqual(
      Array.from({ length: 700 }, (_, row) => 1000 * row + channel),
    );
  expect(store.firstFault).toBeUndefined();
});

test.each([NaN, Infinity, -Infinity])('the first sample with %d is noted', (bad) => {
  expect(storeOf(3, 9, (row, channel) => (row >= 4 && channel === 1 ? bad : -2)).firstFault).toBe(
    4,
  );
});

test('128 wheels are recorded for a second, and refused for an hour before the drive starts', () => {
  const wheel = { radius: 0.3, springRate: 3000, damperRate: 100 };
  const axles = Array.from({ length: 64 }, (_, i) => ({ position: 3.15 - i / 10, wheel }));
  const vehicle = resolveSetup({ files: [car({ axles })] });
  const coast = (seconds) =>
    runDrive(vehicle, { path: 'long.yaml', text: `steps: [{ for: ${seconds} }]` });
  expect(coast(1).channels['wheels.127.load']).toHaveLength(51);
  expect(() => coast(3600)).toThrow(
    /3600 s, past the limit of 7\d\d s for a recording of 128 wheels/,
  );
});
