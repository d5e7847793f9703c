import { describe, expect, test } from 'vitest';
import { runHere } from '../../../analysis/jobs.ts';
import { measure } from '../../../analysis/measure.ts';
import { fleet } from '../../../analysis/studies/fleet.ts';
import { applied } from '../../../changes/plan.ts';
import { planRestore } from '../../../changes/restore.ts';
import { planKeys, planValues } from '../../../changes/values.ts';
import { completeAt, keyAt, relatedFiles, surveyFolder } from '../../files.ts';
import { neighboursFor } from '../../setup.ts';
import { CAR, infoOf, valuesOf } from '../testing/garage.ts';
import {
  entry,
  handlingMeta,
  manifest,
  model,
  resource,
  subHandling,
  vehiclesMeta,
} from '../testing/pack.ts';

const vehiclesIn = (folder) => surveyFolder(folder).filter(({ role }) => role === 'vehicle');
const rowsOf = (folder) =>
  fleet({ run: runHere }, { folder, entries: surveyFolder(folder), metrics: ['zeroTo100'] });
const setupIn = (folder, file, vehicle = undefined) => {
  const setup = { files: [folder.find(({ path }) => path === (file.path ?? file))], vehicle };
  return { ...setup, neighbours: neighboursFor(setup, folder) };
};
const fieldOf = (setup, key) => infoOf(setup).fields.find((field) => field.key === key).value;

describe('a spawn name leads to its handling', () => {
  const config = {
    path: 'resources/mech/config.lua',
    text: `vehicleConfig = { minivanx = ${CAR} }`,
  };
  const van = resource(
    'minivanx',
    'SLOWBASE',
    { fInitialDriveForce: 0.12 },
    { vehicleClass: 'VAN', more: '<wheelScale value="0.41" />' },
  );
  const decoy = handlingMeta('resources/old', entry('MINIVANX'));
  const folder = [config, ...van, decoy];

  test('so that a config’s car is one row, on the entry that vehicles.meta names', async () => {
    const rows = await rowsOf(folder);
    expect(rows).toMatchObject([{ name: 'minivanx', class: 'VC_VAN', file: config.path }]);
    expect(rows[0].metrics).toEqual(
      measure({ files: [config, van[0], van[1]] }, { metrics: ['zeroTo100'] }),
    );
  });

  test.each([config, van[0], van[1]])('from $path, with the model’s class and wheels', (file) => {
    for (const neighbours of [
      folder,
      relatedFiles([file], folder),
      neighboursFor({ files: [file] }, folder),
    ]) {
      const setup = { files: [file], neighbours };
      expect(infoOf(setup).name).toBe('minivanx');
      expect(
        ['fInitialDriveForce', 'body.class', 'body.wheelRadius', 'engine.power'].map((key) =>
          fieldOf(setup, key),
        ),
      ).toEqual([0.12, 'VC_VAN', 0.41, 0.25]);
    }
  });

  test('and assumed values that were kept under the entry’s name still count', () => {
    const settings = {
      path: 'skidpad.yaml',
      text: 'skidpad: settings\nversion: 1\nfivem: { body.track: 2.1, vehicles: { SLOWBASE: { body.wheelbase: 3.9, body.track: 2.2 }, minivanx: { body.track: 2.1 } } }',
    };
    const setup = { files: [van[0], settings], neighbours: van, vehicle: 'SLOWBASE' };
    expect([
      infoOf(setup).name,
      fieldOf(setup, 'body.wheelbase'),
      fieldOf(setup, 'body.track'),
    ]).toEqual(['minivanx', 3.9, 2.1]);
  });

  test('or to the stock game, whose values no file holds', async () => {
    const models = vehiclesMeta('pack', model('minivanx', 'Adder'), model('taxi9', 'ADDER'));
    const [scripted, bare] = await rowsOf([config, models]);
    expect([scripted.problem, scripted.rejected]).toEqual([undefined, undefined]);
    expect(infoOf(setupIn([config, models], config)).notes[0]).toContain(
      'stock game’s handling Adder',
    );
    expect(bare.problem).toMatchObject({
      message: expect.stringContaining('stock game’s'),
      place: { line: 11 },
    });
  });
});

test('only cars are ranked, by vehicles.meta or else by their sub-handling', async () => {
  const folder = [
    ...resource('chopper', 'CHOPPER', {}, { type: 'HELI' }),
    handlingMeta(
      'loose',
      entry('GLIDER', {}, subHandling('Flying')),
      entry('SKIFF', { fTractionCurveMax: 0 }, subHandling('Boat')),
      entry('MOPED', {}, subHandling('Bike')),
      entry('BOX', {}, subHandling('Trailer')),
      entry('COUPE', {}, subHandling('Car')),
    ),
  ];
  expect(vehiclesIn(folder).map(({ type }) => type)).toEqual([
    'helicopter',
    'aircraft',
    'boat',
    'bike',
    'trailer',
    'car',
  ]);
  const rows = await rowsOf(folder);
  expect(rows.filter(({ metrics }) => metrics.zeroTo100).map(({ name }) => name)).toEqual([
    'COUPE',
  ]);
  expect(rows[0].problem.message).toBe('chopper is a helicopter, and the studio drives only cars');
  const plan = planKeys(folder[3], { 'MOPED.fMass': '120' }, { folder, freshId: '' });
  expect(plan.files[0].after).toContain('"120.000000"');
});

test('a copy that the manifest doesn’t load is passed over, however near it lies', () => {
  const lines = `files { 'live/*.meta', 'vehicles.meta' }\ndata_file 'HANDLING_FILE' 'live/*.meta'\ndata_file 'VEHICLE_METADATA_FILE' 'vehicles.meta'`;
  const models = vehiclesMeta('car', model('ute', 'UTE'));
  const folder = [
    manifest('car', lines),
    models,
    handlingMeta('car', entry('UTE', { fMass: 900 })),
    handlingMeta('car/live', entry('UTE')),
  ];
  expect(vehiclesIn(folder)).toMatchObject([{ name: 'ute', file: 'car/live/handling.meta' }]);
  expect(fieldOf(setupIn(folder, models), 'fMass')).toBe(1400);
  expect(infoOf(setupIn(folder, 'car/handling.meta')).notes[0]).toContain(
    'the game doesn’t load it',
  );
});

test('a broken file or manifest has its own row, and the pack goes on', async () => {
  const folder = ['a', 'b', 'c', 'd'].flatMap((name) => resource(name, `H_${name}`));
  for (const broken of [0, 4, 8]) folder[broken].text += '<';
  const faulty = surveyFolder(folder).filter(({ role, problem }) => role === 'other' && problem);
  expect(faulty.map(({ file }) => file)).toEqual([0, 4, 8].map((i) => folder[i].path));
  const rows = await rowsOf(folder);
  expect(rows.map(({ name, problem, rejected }) => [name, problem?.message ?? rejected])).toEqual([
    ['a', expect.stringContaining('well-formed')],
    ['c', expect.stringContaining('fxmanifest.lua has a syntax error')],
    ['d', undefined],
    ['H_b', undefined],
  ]);
});

test('vehicles.meta has hover and completion, and its values can be tried', () => {
  const folder = resource('ute', 'UTE');
  const [handling, models] = folder;
  const offset = models.text.indexOf('VC_SPORT');
  expect(keyAt(models, offset)).toMatchObject({ key: 'vehicleClass', vehicle: 'ute' });
  expect(completeAt(models, offset).map(({ label }) => label)).toContain('wheelScale');
  expect(
    fieldOf({ ...setupIn(folder, handling), set: { wheelScale: '0.5' } }, 'body.wheelRadius'),
  ).toBe(0.5);
});

describe('an entry that two models share', () => {
  const handling = handlingMeta('pack/a', entry('COMMON', {}, subHandling('Car')), entry('OTHER'));
  const folder = [
    handling,
    vehiclesMeta('pack/a', model('first', 'common')),
    vehiclesMeta('pack/b', model('second', 'COMMON')),
  ];
  const scopeOf = (files, shared = false) => ({ folder: files, freshId: '', shared });
  const masses = (files) =>
    vehiclesIn(files).map(({ file, vehicle }) => [
      vehicle,
      fieldOf(setupIn(files, file, vehicle), 'fMass'),
    ]);

  test.each([undefined, 'first', 'second'])(
    'is copied for %s, who then drives as it was tried',
    (vehicle) => {
      const setup = setupIn(folder, handling, vehicle);
      const plan = planValues(setup, { fMass: '1000' }, scopeOf(folder));
      const [own, other] = vehicle === 'second' ? ['second', 'first'] : ['first', 'second'];
      const after = applied(folder, plan);
      expect(plan).toMatchObject({ others: [], spared: [other] });
      expect(Object.fromEntries(masses(after))).toEqual({
        [own]: 1000,
        [other]: 1400,
        OTHER: 1400,
      });
      expect(after[0].text.match(/CCarHandlingData/g)).toHaveLength(2);
      const tried = valuesOf({ ...setup, set: { fMass: '1000' } });
      expect(valuesOf(plan.setup)).toEqual(tried);
      expect(valuesOf(setupIn(after, handling, vehicle))).toEqual(tried);
      const again = planValues(plan.setup, { fMass: '1100' }, scopeOf(after));
      expect([again.files.length, again.spared]).toEqual([1, []]);
    },
  );

  test('is changed for both only when that is asked for', () => {
    const plan = planValues(
      setupIn(folder, handling, 'first'),
      { fMass: '1000' },
      scopeOf(folder, true),
    );
    expect([plan.files.length, plan.others]).toEqual([1, ['second']]);
    const byEntry = (shared) =>
      planKeys(handling, { 'COMMON.fMass': '1000' }, scopeOf(folder, shared));
    expect(() => byEntry(false)).toThrow(/first and second.*--vehicle.*--shared/);
    expect(byEntry(true).others).toEqual(['first', 'second']);
  });

  test('is restored for one of them, backwards and forwards', () => {
    const start = setupIn(folder, handling, 'first');
    const tuned = applied(folder, planValues(start, { fMass: '1000' }, scopeOf(folder)));
    const both = applied(
      tuned,
      planValues(setupIn(tuned, handling, 'second'), { fMass: '1700' }, scopeOf(tuned)),
    );
    const back = applied(both, planRestore(start, scopeOf(both)));
    expect(masses(back)).toEqual([
      ['first', 1400],
      ['second', 1700],
      ['OTHER', 1400],
    ]);
    const forth = applied(folder, planRestore(setupIn(tuned, handling, 'first'), scopeOf(folder)));
    expect(masses(forth)).toEqual([
      ['first', 1000],
      ['second', 1400],
      ['OTHER', 1400],
    ]);
  });

  test('may be shared with a stock vehicle', () => {
    const pack = resource('fastadder', 'ADDER');
    const plan = planValues(setupIn(pack, pack[0], 'fastadder'), { fMass: '1000' }, scopeOf(pack));
    expect(plan.spared).toEqual(['ADDER']);
    expect(masses(applied(pack, plan))).toEqual([
      ['fastadder', 1000],
      ['ADDER', 1400],
    ]);
  });
});
