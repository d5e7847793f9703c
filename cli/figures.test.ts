import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT, VAN, workshop } from './testing/skidpad.ts';

const KESTREL = 'Bundles/Vehicles/Kestrel/Kestrel.dat';
const GARAGE = 'fivem/vehicle_config.lua';
const settings = (body) => `skidpad: settings\nversion: 1\n${body}\n`;

function examples(extra) {
  const shop = workshop(extra);
  const folders = { unturned: 'Bundles', fivem: 'fivem', vpp: 'vpp' };
  for (const [game, to] of Object.entries(folders))
    cpSync(join(ROOT, 'resources', 'examples', game), shop.at(to), { recursive: true });
  return shop;
}

describe('a withheld figure', () => {
  test('is null in JSON, and has its reason there, in the table and in the report', () => {
    const { run, json, read } = examples();
    const call = [
      'compare',
      KESTREL,
      '--vs-set',
      'Wheel_Suspension_Force=2000',
      '--drive',
      'launch',
    ];
    const { metrics, withheld } = json(...call);
    expect(metrics.zeroTo100).toEqual({ a: expect.any(Number), b: null, delta: null });
    expect(withheld.zeroTo100).toBe('B: body shook');
    const { stdout } = run(...call, '--mph', '--html', 'r.html');
    expect(stdout).toMatch(/^0–60 mph +[\d.]+ s +body shook +–$/m);
    expect(read('r.html')).toMatch(/0–60 mph.*<td>body shook<\/td>/);
    expect(stdout + read('r.html')).not.toMatch(/better<|better$|0–100/m);
  });

  test('has its reason in a sweep’s table and CSV', () => {
    const { run, read } = examples();
    const axis = ['--vary', 'Wheel_Suspension_Force=100:2000:2', '--metric', 'zeroTo100'];
    expect(run('sweep', KESTREL, ...axis, '--csv', 's.csv').stdout).toMatch(
      /^ *2000 +body shook$/m,
    );
    expect(read('s.csv')).toMatch(
      /problem,withheld\r\n100,[\d.]+,,\r\n2000,,,zeroTo100: body shook/,
    );
  });
});

test('compare and fleet say which speed their stops are from', () => {
  const { run } = examples({ 'Bundles/Van/Van.dat': VAN.replace('Speed_Max 12', 'Speed_Max 9') });
  const { stdout } = run('compare', KESTREL, '--vs-set', 'EngineMaxTorque=2', '--drive', 'brake');
  expect(stdout).toMatch(/^Braking distance from \d+ km\/h +([\d.]+ m) +\1$/m);
  const fleet = run('fleet', KESTREL, 'Bundles/Van', '--sort', 'brakingDistance', '--mph').stdout;
  expect(fleet).toMatch(/0–30 mph.*Braking distance from \d+ mph/);
  expect(fleet).not.toMatch(/km\/h/);
});

test('compare’s table of a drive holds the same figures as drive’s', () => {
  const { run } = examples();
  const { stdout } = run('compare', GARAGE, '--vs-vehicle', 'marauderv8', '--drive', 'drift');
  expect(stdout).toMatch(/^Peak body slip/m);
  expect(stdout).not.toMatch(/Greatest height/);
});

describe('no input is ignored', () => {
  test.each([
    [['drive', KESTREL, '--tyres', 'Nope'], /--tyres does nothing.*for FiveM.*chassis, rules/],
    [['compare', KESTREL, '--vs-vehicle', 'Mule'], /--vs-vehicle does nothing.*Mule\.dat/],
    [['resolve', GARAGE, '--chassis', 'nonsense'], /--chassis does nothing.*vehicle, tyres/],
    [['fleet', 'vpp', '--rules', 'intended'], /--rules does nothing/],
    [
      ['sweep', 'Bundles/Vehicles/Otter/Otter.dat', '--vary', 'wheel.radius=0.4:1:3'],
      /wheel.radius does nothing/,
    ],
    [
      ['tune', GARAGE, '--all', '--vehicle', 'pico16t', '--target', 'topSpeed=50'],
      /--all takes every/,
    ],
  ])('%j is refused', (call, message) => {
    const { status, stdout, stderr } = examples().run(...call);
    expect(stderr).toMatch(message);
    expect([status > 0, stdout]).toEqual([true, '']);
  });

  test.each([
    [
      'unturned: { vehicles: { Kestrel: { wheel.radus: 0.8 } } }',
      /s\.yaml:3:.*Did you mean wheel\.radius/,
    ],
    [
      'unturned: { vehicles: { Kestrel GT: { wheel.radius: 0.8 } } }',
      /"Kestrel GT".*Did you mean Kestrel\?/,
    ],
    [
      'unturned: { vehicles: { Zeppelin: { wheel.radius: 0.8 } } }',
      /No vehicle here goes by "Zeppelin"/,
    ],
    ['unturnd: { wheel.radius: 0.8 }', /"unturnd" isn’t one of/],
  ])('the settings %s are refused', (body, message) => {
    const { status, stderr } = examples({ 's.yaml': settings(body) }).run(
      'resolve',
      KESTREL,
      's.yaml',
    );
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
  });

  test('a settings file of several games and vehicles serves each, and so does a flag of one game in a mixed fleet', () => {
    const body =
      'unturned: { vehicles: { Kestrel: { wheel.radius: 0.8 }, Mule: { wheel.radius: 0.5 } } }\nvpp: { snowGrip: 0.2 }';
    const { json } = examples({ 's.yaml': settings(body) });
    expect(json('resolve', KESTREL, 's.yaml').values['wheels.0.radius'].value).toBe(0.8);
    expect(json('resolve', GARAGE, 's.yaml').values).toEqual(json('resolve', GARAGE).values);
    const mixed = ['vpp/saloon.yaml', KESTREL, '--chassis', 'truck', '--metric', 'zeroTo50'];
    expect(json('fleet', ...mixed).vehicles).toHaveLength(2);
  });

  test('a script’s control that the game lacks is named, with its line', () => {
    const script = 'steps:\n  - { throttle: 1, for: 1 }\n  - { esc: on, for: 1 }\n';
    const { run } = examples({ 'esc.yaml': script });
    const warning = /esc does nothing in Vehicle Physics Pro.*esc\.yaml:3/;
    expect(run('drive', 'vpp/saloon.yaml', '--drive', 'esc.yaml').stdout).toMatch(warning);
    expect(run('fleet', 'vpp', '--drive', 'esc.yaml').stderr).toMatch(warning);
    expect(run('drive', GARAGE, '--drive', 'esc.yaml').stdout).not.toMatch(/missing-control/);
  });
});

describe('check on a large folder', () => {
  const vans = Object.fromEntries(
    Array.from({ length: 12 }, (_, i) => [
      `Bundles/${i < 9 ? '[cars]' : 'old'}/Van${i}/Van${i}.dat`,
      `GUID ${i.toString(16).repeat(31)}1\nType Vehicle\nSpeed_Max 12\nBrake 30\nSpeed_Mn -5\nFuel 1\n`,
    ]),
  );
  const lines = (shop, ...flags) => shop.run('check', 'Bundles', ...flags).stdout.split('\n');
  const misspelt = (all) => all.filter((line) => line.includes('Speed_Mn'));

  test('folds repeats and leaves out notes, while its JSON stays whole', () => {
    const shop = workshop(vans);
    const { diagnostics } = shop.json('check', 'Bundles');
    expect(misspelt(diagnostics.map(({ message }) => message))).toHaveLength(12);
    expect(diagnostics.some(({ severity }) => severity === 'info')).toBe(true);
    const folded = lines(shop);
    expect(misspelt(folded)).toHaveLength(5);
    expect(folded.join('\n')).toMatch(/and 7 more of \[[\w-]+\], in 7 files/);
    expect(folded.join('\n')).not.toMatch(/: info:/);
    expect(lines(shop, '--severity', 'info', '--no-fold')).toHaveLength(diagnostics.length + 2);
  });

  test('filters by path and by code, and refuses a filter that can match nothing', () => {
    const shop = workshop(vans);
    const code = /\[([\w-]+)\]$/.exec(misspelt(lines(shop))[0])[1];
    expect(misspelt(lines(shop, '--code', code, '--path', '[CARS]'))).toHaveLength(9);
    expect(misspelt(lines(shop, '--skip-path', '[cars]'))).toHaveLength(3);
    expect(shop.run('check', 'Bundles', '--strict', '--skip-code', code).status).toBe(0);
    expect(shop.run('check', 'Bundles', '--code', `${code}s`).stderr).toContain(
      `Did you mean ${code}?`,
    );
    expect(shop.run('check', 'Bundles', '--path', '*.dat').status).toBe(2);
  });
});
