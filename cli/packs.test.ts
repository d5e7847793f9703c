import { readdirSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { packOf, RUNAWAY, TAME, topping } from '../core/analysis/testing/pack.ts';
import { workshop } from './testing/skidpad.ts';

const PAIR = packOf(TAME, { Bus: topping(25), Racer: topping(40) });
const byName = ({ vehicles }) => Object.fromEntries(vehicles.map((row) => [row.name, row]));
const textsIn = ({ at, read }) =>
  readdirSync(at('Pack'), { recursive: true })
    .filter((path) => /\.(dat|asset)$/.test(path))
    .sort()
    .map((path) => [path, read(`Pack/${path}`)]);
const expectWithin = (value, target) => expect(Math.abs(value / target - 1)).toBeLessThan(0.01);

test('the fleet finds the snap-back that `drive` finds, and cures it in all who have it', () => {
  const allowed = 'Speed_Max 14\nValid_Speed_Horizontal 99\nValid_Speed_Up 99';
  const { json, run } = workshop(
    packOf(RUNAWAY, { Van: 'Speed_Max 14', Ute: 'Speed_Max 14', Legal: allowed }),
  );
  const snaps = ({ findings }) => findings.filter(({ code }) => code === 'snap-back');
  const { Van, Legal } = byName(json('fleet', 'Pack'));
  const [alone] = snaps(
    json('drive', 'Pack/Van/Van.dat', '--root', 'Pack', '--drive', 'top-speed'),
  );
  expect(snaps(Van)).toMatchObject([
    { message: alone.message, drive: 'top-speed' },
    { key: 'Valid_Speed_Up', drive: 'hill' },
  ]);
  expect(snaps(Legal)).toEqual([]);
  const { stdout } = run('fleet', 'Pack', '--finding', 'snap-back');
  expect(stdout).toMatch(/^Ute \+1 [^]*snap-back \(2\)/m);
  expect(stdout).not.toContain('Legal');

  expect(json('fleet', 'Pack', '--cure', 'snap-back', '--write').vehicles).toHaveLength(2);
  expect(json('fleet', 'Pack').vehicles.flatMap(snaps)).toEqual([]);
}, 120_000);

test('two vehicles on one profile both reach the targets', () => {
  const { json } = workshop(PAIR);
  json('tune', 'Pack', '--all', '--target', 'topSpeed=100km/h', 'zeroTo50=2.5', '--write');
  const { vehicles } = json('fleet', 'Pack');
  expect(vehicles).toHaveLength(2);
  for (const { metrics } of vehicles) {
    expectWithin(metrics.topSpeed, 100 / 3.6);
    expectWithin(metrics.zeroTo50, 2.5);
  }
}, 120_000);

test('20 vehicles on one profile each reach their own figures, and one undo restores every file', () => {
  const cars = Array.from({ length: 20 }, (_, i) => [`Car${i}`, 80 + 2 * i, (24 + i) / 10]);
  const rows = cars.map((car) => car.join(';').replace('.', ','));
  const mod = workshop({
    ...packOf(TAME, Object.fromEntries(cars.map(([name], i) => [name, topping(20 + i)]))),
    'aims.csv': ['\uFEFFOur pack;;', 'vehicle;topSpeed [km/h];zeroTo50 [s]', ...rows].join('\r\n'),
  });
  const before = textsIn(mod);
  mod.json('tune', 'Pack', '--all', '--targets', 'aims.csv', '--write');
  const after = byName(mod.json('fleet', 'Pack', '--metric', 'topSpeed', 'zeroTo50'));
  for (const [name, speed, time] of cars) {
    expectWithin(after[name].metrics.topSpeed, speed / 3.6);
    expectWithin(after[name].metrics.zeroTo50, time);
  }
  mod.json('undo');
  expect(textsIn(mod)).toEqual(before);
}, 400_000);

test('in the fleet’s own CSV, only the cells that were edited are targets', () => {
  const { at, json, run } = workshop(
    packOf(TAME, { Bus: topping(25), Cab: topping(30), Racer: topping(40) }),
  );
  const { data } = Papa.parse(run('fleet', 'Pack', '--csv').stdout.trim(), { header: true });
  const [bus, cab, racer] = data;
  const slower = 'SABCDEF'['SABCDEF'.indexOf(racer.performanceClass) + 1];
  const edited = [{ ...bus, topSpeed: '-10%' }, cab, { ...racer, performanceClass: slower }];
  writeFileSync(at('fleet.csv'), Papa.unparse(edited));
  const tuned = byName(json('tune', 'Pack', '--all', '--targets', 'fleet.csv', '--write'));
  expect(Object.keys(tuned)).toEqual(['Bus', 'Racer']);
  const { Bus, Cab, Racer } = byName(json('fleet', 'Pack'));
  expectWithin(Bus.metrics.topSpeed, 0.9 * bus.topSpeed);
  expect([Cab.metrics.topSpeed, Racer.performanceClass]).toEqual([Number(cab.topSpeed), slower]);
}, 120_000);

test('an unknown vehicle in a sheet is named, and nothing is written', () => {
  const mod = workshop({ ...PAIR, 'aims.csv': 'vehicle,topSpeed\nBus,20\nRaser,30\n' });
  const before = textsIn(mod);
  const { status, stderr } = mod.run('tune', 'Pack', '--all', '--targets', 'aims.csv', '--write');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/aims\.csv:3.*"Raser".*Racer/)]);
  expect(textsIn(mod)).toEqual(before);
});
