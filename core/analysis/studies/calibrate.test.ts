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
    const { values, leftovers } = await calibrate(workers, { setup, measured });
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
    expect(fit.values).toEqual({});
    expect(fit.leftovers[0].after).toBe(fit.leftovers[0].before);
  });

  test('won’t fit a key of the game’s files', async () => {
    const request = { setup, measured: { topSpeed: 30 }, keys: ['EngineMaxTorque'] };
    await expect(calibrate(workers, request)).rejects.toThrow('isn’t an assumed value');
  });
});

describe('a speed trace', () => {
  const read = (text, unit) => readSpeedTrace({ path: 'run.csv', text }, unit);
  const POINTS = [
    [0, 0],
    [0.5, 2.5],
    [1.5, 10],
  ];

  test.each([
    ['clean', 'time,speed\n0,0\n0.5,2.5\n1.5,10\n'],
    ['no heading', '0,0\n0.5,2.5\n1.5,10'],
    ['semicolons and decimal commas', 'time;speed\r\n0,0;0,0\r\n0,5;2,5\r\n1,5;10,0\r\n'],
    ['quoted decimal commas', 'time,speed\n0,0\n"0,5","2,5"\n"1,5",10\n'],
    ['tabs', 'time\tspeed\n0\t0\n0,5\t2,5\n1,5\t10\n'],
    [
      'a title and blank rows',
      'Run 1; 2 laps,\n\nTime (s),Speed (m/s)\n0,0\n\n0.5,2.5\n1.5,10\n,\n',
    ],
    ['Excel’s hint and a mark', '\uFEFFsep=;\rTIME ; SPEED\r0 ; 0\r0.5 ; 2.5\r1.5 ; 10'],
    ['km/h and other columns', 'gear,km/h,t\n1,0,0\n1,9,0.5\n2,36,1.5'],
    ['a row of units', 'Gear,Time,Speed\n,s,km/h\n1,0,0\n1,0.5,9\n2,1.5,36'],
    ['speed first', 'Speed,Zeit\n0,0\n2.5,0.5\n10,1.5'],
    ['milliseconds', 'time_ms,speed\n0,0\n500,2.5\n1500,10'],
    ['a wait before the start', 'time,speed\n40,0\n41,0\n42,0\n42.5,2.5\n43.5,10'],
    ['no row at rest', 'time,speed\n0.5,2.5\n1.5,10'],
  ])('reads the same with %s', (_, text) => expect(read(text)).toEqual(POINTS));

  test('takes the given unit only when the heading names none', () => {
    expect(read('0,0\n1,36', 'km/h').at(-1)).toEqual([1, 10]);
    expect(read('s,m/s\n0,0\n1,36', 'km/h').at(-1)).toEqual([1, 36]);
  });

  test.each([
    ['time,speed\n0,0\n0,5,2,5', 3, 'With decimal commas, part the fields by semicolons'],
    ['a,b,c\n0,0,0\n1,2,3', 2, 'head two of them'],
    ['time,speed\n0,0\n1,fast', 3, '"fast" isn’t one'],
    ['time,km/h\nn/a,0\n1,9\n2,12', 2, '"n/a" isn’t one'],
    ['0,0\n2,5\n1,6', 3, 'must rise'],
    ['0,12\n1,14', 1, 'begins at rest'],
    ['0,0\n500,5', 2, 'Is the time in seconds?'],
    ['0,0\n1,0', 1, 'never moves'],
    ['', 1, 'No row has a time'],
  ])('says why not for %j', (text, line, message) => {
    expect(() => read(text)).toThrow(
      expect.objectContaining({
        message: expect.stringContaining(message),
        place: { file: 'run.csv', line },
      }),
    );
  });
});
