import { describe, expect, test } from 'vitest';
import { readSpeedTrace } from './speed-trace.ts';

describe('a speed trace', () => {
  const read = (text, choices) => readSpeedTrace({ path: 'run.csv', text }, choices).points;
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
    [
      'an engine’s speed too',
      'Time,Engine speed (rpm),Speed (km/h)\n0,0,0\n0.5,1855,9\n1.5,2386,36',
    ],
    ['an acceleration too', 't,a (m/s²),v (m/s)\n0,0,0\n0.5,5,2.5\n1.5,7,10'],
    ['a lap time too', 'Lap time,Time,Speed\n7,0,0\n8,0.5,2.5\n9,1.5,10'],
    ['milliseconds', 'time_ms,speed\n0,0\n500,2.5\n1500,10'],
    ['a wait before the start', 'time,speed\n40,0\n41,0\n42,0\n42.5,2.5\n43.5,10'],
    ['no row at rest', 'time,speed\n0.5,2.5\n1.5,10'],
  ])('reads the same with %s', (_, text) => expect(read(text)).toEqual(POINTS));

  test.each([
    ['Время, с;Скорость, км/ч\n0;0\n0,5;9\n1,5;36', 'km/h, mph, m/s', { unit: 'km/h' }],
    ['time,speed (km/t)\n0,0\n0.5,9\n1.5,36', '"speed (km/t)"', { unit: 'km/h' }],
    ['time,speed\n,km/t\n0,0\n0.5,9\n1.5,36', '"speed km/t"', { unit: 'km/h' }],
    [
      'time,wheel speed,car speed\n0,0,0\n0.5,7,2.5\n1.5,12,10',
      '2 "wheel speed", 3 "car speed"',
      { speedColumn: 'Car speed' },
    ],
    [
      'a,b,v\n0,0,0\n3,0.5,2.5\n3,1.5,10',
      '1 "a", 2 "b", 3 "v"',
      { speedColumn: '3', timeColumn: 'b' },
    ],
    ['1,0,0\n1,0.5,2.5\n2,1.5,10', 'say which two', { speedColumn: '3', timeColumn: '2' }],
    ['0,0\n500,2.5\n1500,10', 's, ms', { timeUnit: 'ms' }],
  ])('asks about %j, and reads it once told', (text, message, choices) => {
    const doubt = { choice: Object.keys(choices)[0], message: expect.stringContaining(message) };
    expect(() => read(text)).toThrow(expect.objectContaining(doubt));
    expect(read(text, choices)).toEqual(POINTS);
  });

  test('asks which column is which when the speed seems to come first', () => {
    const text = '0,0\n8,1\n13,2\n20,4\n26,10\n32,20';
    expect(() => read(text)).toThrow('which column is the speed');
    expect(read(text, { speedColumn: '1' }).at(-1)).toEqual([20, 32]);
  });

  test('takes the given unit only when the heading names none', () => {
    expect(read('0,0\n1,36', { unit: 'km/h' }).at(-1)).toEqual([1, 10]);
    expect(read('s,m/s\n0,0\n1,36', { unit: 'km/h' }).at(-1)).toEqual([1, 36]);
  });

  test.each([
    ['time,speed\n0,0\n0,5,2,5', 3, 'With decimal commas, part the fields by semicolons'],
    ['time (min),speed\n0,0\n1,2', 1, 'seconds or milliseconds'],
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
