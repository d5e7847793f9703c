import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { car, GARAGE, profile, SHARED, shipped } from '../core/changes/testing/folders.ts';
import { workshop } from './testing/skidpad.ts';

const BUS = 'Pack/Bundles/Bus/Bus.dat';
const RACER = 'Pack/Bundles/Racer/Racer.dat';
const TOWN = 'Pack/Bundles/Town/Town.dat';
const PACK = {
  [BUS]: car(1, SHARED),
  [RACER]: car(2, SHARED).replace('Speed_Max 14', 'Speed_Max 20'),
  [TOWN]: profile(SHARED, 'Wheel_Mass 3'),
};
const LUA = 'res/vehicle_config.lua';
const RESOURCE = { [LUA]: GARAGE[0].text, 'res/tire_config.lua': GARAGE[1].text };

describe('set', () => {
  test('changes the car that it names, and with --shared names the rest', () => {
    const { json, run } = workshop(RESOURCE);
    const power = (name) => json('show', LUA).tree.vehicleConfig[name].engine.power;
    expect(run('set', LUA, 'police.engine.power=0.15').stdout).toMatch(/copy keeps.*taxi/);
    expect([power('police'), power('taxi')]).toEqual([0.15, 0.26]);
    expect(run('set', LUA, 'taxi.engine.power=0.2', '--shared').stdout).toContain(
      'also changes coupe, cab and wagon.',
    );
    expect(power('wagon')).toBe(0.2);
  });

  test('gives a chosen car its own compound, and changes a named compound for all', () => {
    const { json, read } = workshop(RESOURCE);
    const set = (...args) => json('set', 'res/tire_config.lua', ...args);
    expect(set('--vehicle', 'police', 'peakTractionG=1.5').spared).toEqual(['taxi', 'cab']);
    expect(read(LUA)).toContain("'Street_police'");
    expect(set('Street.peakTractionG=1.7').others).toEqual(['taxi', 'cab']);
  });

  test('names the users of a profile', () => {
    expect(workshop(PACK).json('set', TOWN, 'Wheel_Mass=4').others).toEqual(['Bus', 'Racer']);
  });
});

describe('tune --write', () => {
  const drag = ['--vary', 'Root_Drag_Multiplier=0.1:30', '--threads', '1', '--write'];
  const speedOf = ({ json }, path) => json('drive', path).metrics.topSpeed;

  test('gives the vehicle its own profile', () => {
    const shop = workshop(PACK);
    const { metrics } = shop.json('tune', BUS, '--target', 'topSpeed=10', ...drag);
    expect(speedOf(shop, BUS)).toBe(metrics.topSpeed);
    expect([shop.read(TOWN), shop.read(RACER)]).toEqual([PACK[TOWN], PACK[RACER]]);
  });

  test('with --shared names the others', () => {
    const { json, read } = workshop(PACK);
    expect(json('tune', BUS, '--target', 'topSpeed=10', ...drag, '--shared').others).toEqual([
      'Racer',
    ]);
    expect(read(TOWN)).toContain('Root_Drag_Multiplier');
  });

  test('saves a miss only with --force', () => {
    const { run, read } = workshop(PACK);
    const miss = ['tune', BUS, '--target', 'topSpeed=90', '--vary', 'Speed_Max=10:16', '--write'];
    expect(run(...miss)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
    expect(read(BUS)).toBe(PACK[BUS]);
    expect(run(...miss, '--force').status).toBe(0);
    expect(read(BUS)).not.toBe(PACK[BUS]);
  });

  test('with --all brings each to its target, and leaves one that misses', () => {
    const slow = {
      'Pack/Bundles/Cart/Cart.dat': car(3, SHARED).replace('Speed_Max 14', 'Speed_Max 4'),
    };
    const shop = workshop({
      ...PACK,
      ...slow,
      [RACER]: car(2, SHARED).replace('Speed_Max 14', 'Speed_Max 13'),
    });
    const { status, stdout } = shop.run(
      'tune',
      'Pack',
      '--all',
      '--target',
      'topSpeed=10',
      ...drag,
      '--json',
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout).vehicles.map(({ saved }) => saved)).toEqual([true, false, true]);
    for (const path of [BUS, RACER]) expect(speedOf(shop, path)).toBeCloseTo(10, 0);
    for (const [path, text] of Object.entries({ ...slow, [TOWN]: PACK[TOWN] }))
      expect(shop.read(path)).toBe(text);
  });
});

describe('export', () => {
  const values = ['--set', 'Speed_Max=22', '--set', 'Wheel_Mass=4'];
  const place = ['--name', 'Fast', '--out', 'Pack/Bundles'];

  test('writes the vehicle’s keys with the link, and is refused without it', () => {
    const { json, run, at } = workshop(PACK);
    const wanted = json('drive', BUS, ...values).metrics;
    expect(run('export', BUS, ...values, ...place)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Speed_Max.*--link/),
    });
    expect(existsSync(at('Pack/Bundles/Fast'))).toBe(false);
    const { commands, reload } = json('export', BUS, ...values, ...place, '--link');
    expect(json('drive', BUS).metrics).toEqual(wanted);
    expect(commands).toEqual([`/reload ${at('Pack/Bundles/Fast')}`, `/reload ${'1'.repeat(32)}`]);
    expect(json('export', BUS, '--set', 'Wheel_Mass=5').commands).toEqual([reload]);
  });

  test.each([[[]], [['--link']]])('never replaces another vehicle’s tune unasked %j', (link) => {
    const { json, run } = workshop(PACK);
    json('export', BUS, ...place, ...link);
    expect(run('export', RACER, ...place)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('of Bus'),
    });
    json('export', BUS, ...place);
    json('export', RACER, ...place, '--force');
  });

  test('keeps the bytes of an ANSI comment', () => {
    const { json, at } = workshop(PACK);
    const comment = Buffer.from([0x2f, 0x2f, 0x20, 0xcc, 0xff, 0xe3, 0xea, 0x0a]);
    writeFileSync(at(TOWN), Buffer.concat([Buffer.from(PACK[TOWN]), comment]));
    json('export', TOWN, ...place);
    expect(readFileSync(at('Pack/Bundles/Fast/Fast.dat')).includes(comment)).toBe(true);
  });

  test('of a FiveM car never replaces another car’s', () => {
    const { json, run, at } = workshop({
      'r/handling.meta': shipped('handling.meta'),
      ['r/vehicle_config.lua']: shipped('vehicle_config.lua'),
    });
    const call = (name) => [
      'export',
      'r/vehicle_config.lua',
      '--vehicle',
      name,
      '--to',
      'fivem',
      '--name',
      'x',
      '--out',
      'out',
    ];
    json(...call('corsairs'));
    json(...call('corsairs'));
    expect(run(...call('pico16t')).stderr).toContain('the tune of corsairs');
    expect(readdirSync(at('out/x'))).toEqual(['handling.meta']);
  });
});

test('calibrate --write saves the settings that were given too', () => {
  const { json } = workshop(PACK);
  const fit = json(
    'calibrate',
    BUS,
    '--set',
    'body.mass=2',
    '--measured',
    'zeroTo50=4',
    '--vary',
    'wheel.radius',
    '--write',
    's.yaml',
    '--force',
  );
  expect(json('drive', BUS, 's.yaml').metrics.zeroTo50).toBe(fit.leftovers[0].after);
});
