import { describe, expect, test } from 'vitest';
import { planExportTo } from '../../changes/export.ts';
import { builtInDrive } from '../../drives/built-in.ts';
import { checkFile } from '../../games/files.ts';
import { prepare, resolveSetup } from '../../games/setup.ts';
import { evaluate } from '../evaluate.ts';
import { measure } from '../measure.ts';
import { speedAt } from '../probes.ts';
import { workers, example, offBy } from '../testing/examples.ts';
import { convert } from './convert.ts';
import { originalOf } from './original.ts';

const ORDER = {
  name: 'Tune',
  freshId: '0123456789abcdef0123456789abcdef',
  out: '/Bundles',
  link: false,
  converted: 'Car',
};

describe.each([
  ['a FiveM car held by its limiter', example('fivem-garage', { vehicle: 'corsairs' }), 'rear'],
  ['a VPP automatic held by drag', example('vpp-saloon'), 'rear'],
  ['a VPP manual that is far from the first guesses', example('vpp-hatchback'), 'front'],
])('%s', (_, setup, axle) => {
  test('becomes Unturned files that the game takes, and that drive like it', async () => {
    const conversion = await convert(workers, { setup });
    const ground = { folder: [], onDisk: () => undefined };
    const { files } = planExportTo(conversion.setup, prepare(conversion.setup), ORDER, ground);
    const folder = files.toReversed().map(({ path, after }) => ({ path, text: after }));
    const faults = folder.flatMap((one) => checkFile(one, folder));
    expect(faults.filter(({ severity }) => severity !== 'info')).toMatchObject([
      { code: 'file-not-loaded', file: folder[0].path },
    ]);

    // The vehicle finds its profile by its link alone.
    const exported = { files: [folder[0]], neighbours: folder };
    const metrics = Object.keys(conversion.metrics);
    const [wanted, got] = [setup, exported].map((side) => measure(side, { metrics }));
    for (const name of metrics) {
      expect(conversion.metrics[name]).toMatchObject({ a: wanted[name], b: got[name] });
      expect(offBy(got[name], wanted[name]), name).toBeLessThan(
        /^zero|^quarter/.test(name) ? 0.05 : 0.01,
      );
    }

    const [a, b] = [setup, exported].map((side) => evaluate(side, builtInDrive('top-speed')));
    const gaps = a.run.channels.speed.map((speed, i) =>
      Math.abs(speed - (b.run.channels.speed[i] ?? speed)),
    );
    expect(Math.max(...gaps) / wanted.topSpeed).toBeLessThan(0.06);
    // It doesn't creep on after the top-speed drive has ended.
    const [later] = Object.values(measure(exported, { metrics: [speedAt(290)] }));
    expect(offBy(later, wanted.topSpeed)).toBeLessThan(0.03);
    expect(b.info.gearing.gears).toHaveLength(a.info.gearing.gears.length + 1);
    expect(
      offBy(b.info.gearing.gears[2].rpmPerSpeed, a.info.gearing.gears[2].rpmPerSpeed),
    ).toBeLessThan(0.001);
    expect(b.info.wheels.map(({ driven }) => driven)).toEqual(
      ['front', 'front', 'rear', 'rear'].map((one) => one === axle),
    );
    expect(b.findings.filter(({ severity }) => severity === 'warning')).toEqual([]);
  });
});

test('the length of a shift is measured from the drive', () => {
  const cutWith = (time) =>
    originalOf(example('vpp-hatchback', { set: { 'gearbox.manualShiftTime': time } })).shiftTime;
  expect(cutWith('0.6') - cutWith('0.3')).toBeCloseTo(0.3, 1);
});

test('onto a six-wheeler, it keeps that vehicle’s own wheels and suspension', async () => {
  const onto = example('unturned-truck', { set: { 'wheel.radius': '0.8' } });
  const conversion = await convert(workers, { setup: example('vpp-hatchback'), onto });
  const [before, after] = [onto, conversion.setup].map((side) => resolveSetup(side).describe());
  for (const path of ['body.mass', 'wheels.0.radius', 'wheels.0.suspension.spring'])
    expect(after.values[path].value).toBe(before.values[path].value);
  expect(after.wheels.map(({ driven }) => Number(driven))).toEqual([1, 1, 0, 0, 0, 0]);
  const { a, b } = conversion.metrics.topSpeed;
  expect(offBy(b, a)).toBeLessThan(0.01);
});

test.each([
  [{ setup: example('unturned') }, 'converts to no other game'],
  [{ onto: example('fivem-garage') }, 'onto a vehicle of Unturned, not of FiveM'],
  [{ onto: example('unturned-boat') }, 'Only a car with WheelConfigurations'],
])('refuses what can’t be converted: %#', async (request, message) => {
  await expect(convert(workers, { setup: example('vpp-saloon'), ...request })).rejects.toThrow(
    message,
  );
});
