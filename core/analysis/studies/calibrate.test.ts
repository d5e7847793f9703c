import { describe, expect, test } from 'vitest';
import { builtInDrive } from '../../drives/built-in.ts';
import { runToCsv } from '../csv.ts';
import { evaluate } from '../evaluate.ts';
import { measure } from '../measure.ts';
import { timeTo } from '../probes.ts';
import { workers, example, offBy, written } from '../testing/examples.ts';
import { calibrate } from './calibrate.ts';
import { readSpeedTrace } from './speed-trace.ts';

const setup = example('unturned');
const inTheGame = (set) => ({ ...setup, set });

describe('calibrate', () => {
  test('meets measured figures by assumed values alone, and keeps them for that vehicle', async () => {
    const hidden = { 'wheel.radius': '0.75', 'axles.front': '1.7', 'body.drag': '0.9' };
    const metrics = ['topSpeed', timeTo(20), 'turningCircle'];
    const measured = measure(inTheGame(hidden), { metrics });
    const { fitted, values, leftovers } = await calibrate(workers, { setup, measured });
    expect(fitted).toBe(true);
    for (const { measured, before, after } of leftovers) {
      expect(offBy(before, measured)).toBeGreaterThan(0.02);
      expect(offBy(after, measured)).toBeLessThan(0.01);
    }

    const kept = written(setup, values);
    expect(kept.files.slice(0, -1)).toEqual(setup.files);
    expect(Object.values(measure(kept, { metrics }))).toEqual(leftovers.map(({ after }) => after));
    const van = example('unturned-ungeared');
    const withSettings = { files: [...van.files, kept.files.at(-1)] };
    expect(measure(withSettings, { metrics })).toEqual(measure(van, { metrics }));
  });

  test('recovers a hidden value from the CSV of a drive', async () => {
    const { run } = evaluate(inTheGame({ 'wheel.radius': '0.75' }), builtInDrive('launch'));
    const trace = readSpeedTrace({ path: 'run.csv', text: runToCsv(run) });
    const { values } = await calibrate(workers, { setup, trace, keys: ['wheel.radius'] });
    expect(offBy(values['wheel.radius'], 0.75)).toBeLessThan(0.01);
  });

  test('shows what is left over when no assumed value bears on the figure', async () => {
    const hatchback = example('vpp-hatchback');
    const fit = await calibrate(workers, { setup: hatchback, measured: { turningCircle: 20 } });
    expect(fit).toMatchObject({
      fitted: false,
      reason: expect.stringContaining('No assumed value bears'),
    });
    expect(fit.values).toEqual({});
    expect(fit.leftovers[0].after).toBe(fit.leftovers[0].before);
  });

  test.each([
    ['vpp-saloon', 215, /not 215 km\/h/],
    ['unturned', 1420, /not 1420 km\/h.*wheel\.radius/],
  ])('says why %s can’t be fitted to %i km/h', async (id, speed, why) => {
    const fit = await calibrate(workers, {
      setup: example(id),
      measured: { topSpeed: speed / 3.6 },
    });
    expect(fit).toMatchObject({ fitted: false, reason: expect.stringMatching(why) });
  });

  test('asks for the unit of a trace that names none, and is far too fast in m/s', async () => {
    const file = { path: 'run.csv', text: 'time,speed\n0,0\n2,46.2\n10,95.2\n' };
    await expect(calibrate(workers, { setup, trace: readSpeedTrace(file) })).rejects.toMatchObject({
      choice: 'unit',
      message: expect.stringContaining('km/h, mph, m/s'),
    });
  });

  test('refuses a figure that nothing could have', async () => {
    await expect(calibrate(workers, { setup, measured: { zeroTo50: -2 } })).rejects.toThrow(
      'must be above 0',
    );
  });

  test('won’t fit a key of the game’s files', async () => {
    const request = { setup, measured: { topSpeed: 30 }, keys: ['EngineMaxTorque'] };
    await expect(calibrate(workers, request)).rejects.toThrow('isn’t an assumed value');
  });
});
