import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkFile, relatedFiles } from '../games/files.ts';
import { GAMES } from '../games/index.ts';
import { prepare } from '../games/setup.ts';
import { HEADER, vehicleObjects } from '../games/vpp/testing/prefab.ts';
import { applied } from './plan.ts';
import { planRestore } from './restore.ts';
import {
  bitsOf,
  car,
  fileIn,
  filesOf,
  FRESH,
  GARAGE,
  PACK,
  profile,
  setupIn,
  SHARED,
  shipped,
  vehiclesIn,
} from './testing/folders.ts';
import { planKeys, planTyping, planValues } from './values.ts';

const scope = (folder, shared) => ({ folder, freshId: FRESH, shared });
const paths = (plan) => plan.files.map(({ path }) => path);
const DRAG = { Root_Drag_Multiplier: '3' };

describe('an Unturned profile', () => {
  test('that others use is copied with its comments, and a second edit goes into the copy', () => {
    const plan = planValues(setupIn(PACK, 'Bus.dat'), DRAG, scope(PACK));
    expect(plan).toMatchObject({ others: [], spared: ['Racer'] });
    expect(plan.files).toEqual([
      {
        path: '/mod/Bus/Bus_Profile/Bus_Profile.dat',
        before: null,
        after: profile(FRESH, '// soft, for the town', 'Wheel_Mass 3', 'Root_Drag_Multiplier 3'),
      },
      { path: '/mod/Bus/Bus.dat', before: car(1, SHARED), after: car(1, FRESH) },
    ]);
    const next = planValues(plan.setup, { Wheel_Mass: '5' }, scope(applied(PACK, plan)));
    expect(paths(next)).toEqual(['/mod/Bus/Bus_Profile/Bus_Profile.dat']);
  });

  test('is changed in place when shared is asked for, or when it is all the setup has', () => {
    const shared = planValues(setupIn(PACK, 'Bus.dat'), DRAG, scope(PACK, true));
    expect([paths(shared), shared.others]).toEqual([['/mod/Town/Town.dat'], ['Racer']]);
    const alone = planValues(setupIn(PACK, 'Town.dat'), DRAG, scope(PACK));
    expect([paths(alone), alone.others]).toEqual([['/mod/Town/Town.dat'], ['Bus', 'Racer']]);
    expect(planKeys(fileIn(PACK, 'Town.dat'), DRAG, scope(PACK)).others).toEqual(['Bus', 'Racer']);
  });

  test('that is listed and used by others leaves the list', () => {
    const plan = planValues(setupIn(PACK, ['Plain.dat', 'Town.dat']), DRAG, scope(PACK));
    expect(plan.spared).toEqual(['Bus', 'Racer']);
    expect(plan.setup.files.map(({ path }) => path)).toEqual(['/mod/Plain/Plain.dat']);
  });

  test('takes a path and a GUID that nothing else has', () => {
    const folder = [...PACK, { path: '/mod/Bus/bus_profile/Asset.dat', text: profile(FRESH) }];
    const [made] = planValues(setupIn(folder, 'Bus.dat'), DRAG, scope(folder)).files;
    expect(made.path).toBe('/mod/Bus/Bus_Profile_2/Bus_Profile_2.dat');
    expect(made.after).toContain(`GUID ${'f'.repeat(31)}1`);
  });

  test('that fails to load keeps its link', () => {
    const folder = filesOf({
      '/m/A/A.dat': car(1, SHARED),
      '/m/P/P.dat': profile(SHARED, 'Wheel_Friction_Forward 1'),
    });
    expect(() => planValues(setupIn(folder, 'A.dat'), DRAG, scope(folder))).toThrow(/Mend that/);
  });

  test.each(['Plain.dat', 'Lost.dat'])(
    'is made of what is typed into the fallback of %s',
    (name) => {
      const setup = setupIn(PACK, name);
      const [vehicle, fallback] = prepare(setup).setup.files;
      const typed = {
        ...fallback,
        text: fallback.text.replace(/}\n$/, '\tRoot_Drag_Multiplier 3\n}\n'),
      };
      const plan = planTyping(setup, typed, scope(PACK));
      expect(plan.files[0].after).toBe(typed.text.replace(/[\da-f]{32}/, FRESH));
      expect(bitsOf(setupIn(applied(PACK, plan), name))).toBe(bitsOf({ ...setup, set: DRAG }));
      expect(planTyping(setup, { ...vehicle, text: '' }, scope(PACK))).toBeUndefined();
    },
  );

  test('of an example is built in, and found by its link', () => {
    const { files } = GAMES.flatMap((game) => game.examples).find(
      ({ id }) => id === 'unturned-ungeared',
    );
    const plan = planValues({ files }, DRAG, scope(files));
    expect(paths(plan)[0]).toMatch(/^built-in:.*Mule\/Mule_Profile\/Mule_Profile.dat$/);
    const folder = applied(files, plan);
    expect(bitsOf(setupIn(folder, 'Mule.dat'))).toBe(bitsOf({ files, set: DRAG }));
  });
});

test('a setting names the vehicle that goes by the same name', () => {
  const folder = filesOf({ '/m/a/Van/Van.dat': car(1), '/m/b/Van/Van.dat': car(2) });
  const plan = planValues(setupIn(folder, 'Van.dat'), { 'body.mass': '2' }, scope(folder));
  expect([paths(plan), plan.others]).toEqual([['built-in:settings.yaml'], ['Van']]);
});

describe('a FiveM car', () => {
  const [config] = GARAGE;
  const setupOf = (vehicle, folder = GARAGE) => setupIn(folder, 'vehicle_config.lua', { vehicle });

  test('gets a copy of the one table that it shared, as that is written', () => {
    const plan = planKeys(config, { 'police.engine.power': '0.15' }, scope(GARAGE));
    expect(plan.others).toEqual([]);
    expect(plan.spared.toSorted()).toEqual(['cab', 'coupe', 'taxi', 'wagon']);
    expect(plan.files[0].after).toBe(
      config.text.replace(
        '220.0 }, engine = v8',
        '220.0 }, engine = {\n        power = 0.15, -- the big block\n        ptwRatio = 0.00018,\n        torqueCurve = curve,\n    }',
      ),
    );
  });

  test('changes the table in place when shared is asked for', () => {
    const plan = planValues(setupOf('police'), { 'engine.power': '0.15' }, scope(GARAGE, true));
    expect(plan.files[0].after).toBe(config.text.replace('0.26', '0.15'));
    expect(plan.others.toSorted()).toEqual(['cab', 'coupe', 'taxi', 'wagon']);
  });

  test('gets a compound of its own, unless it has that to itself', () => {
    const plan = planValues(setupOf('police'), { peakTractionG: '1.5' }, scope(GARAGE));
    expect(plan.spared).toEqual(['taxi', 'cab']);
    expect(fileIn(applied(GARAGE, plan), 'tire_config.lua').text).toContain(
      "    },\n    ['Street_police'] = { -- everyday",
    );
    const own = planValues(setupOf('coupe'), { peakTractionG: '1.5' }, scope(GARAGE));
    expect(own.files.map(({ after }) => after)).toEqual([GARAGE[1].text.replace('2.45', '1.5')]);
  });

  test('with no tyre config gets one', () => {
    const folder = [config];
    const plan = planValues(setupOf('coupe', folder), { peakTractionG: '1.5' }, scope(folder));
    expect(plan.files).toEqual([
      { path: '/res/tire_config.lua', before: null, after: GARAGE[1].text.replace('2.45', '1.5') },
    ]);
  });

  test('gets the half-written text that is typed into the stand-in compounds as a file', () => {
    const setup = setupOf('coupe', [config]);
    const [, fallback] = prepare(setup).setup.files;
    const text = fallback.text.replace('2.45', '{');
    expect(planTyping(setup, { ...fallback, text }, scope([config])).files).toEqual([
      { path: '/res/tire_config.lua', before: null, after: text },
    ]);
  });

  test('gets its own copy of a handling entry that another model has too', () => {
    const text = shipped('handling.meta');
    const [, name] = /<handlingName>(\w+)/.exec(text);
    const item = (model) =>
      `<Item><modelName>${model}</modelName><handlingId>${name}</handlingId></Item>`;
    const folder = filesOf({
      '/r/handling.meta': text,
      '/r/vehicles.meta': `<CVehicleModelInfo__InitDataList><InitDatas>${item(name)}${item('twin')}</InitDatas></CVehicleModelInfo__InitDataList>`,
    });
    const plan = (shared) =>
      planValues(setupIn(folder, 'handling.meta'), { fMass: '900' }, scope(folder, shared));
    expect(plan(false)).toMatchObject({ others: [], spared: ['twin'] });
    expect(plan(true).others).toEqual(['twin']);
    expect(() => planKeys(folder[0], { [`${name}.fMass`]: '900' }, scope(folder))).toThrow(/twin/);
  });
});

describe('a VPP scene', () => {
  const sceneOf = (text) => filesOf({ '/u/Track.unity': HEADER + text });
  const [one, two] = [vehicleObjects('One', '71'), vehicleObjects('Two', '72')];

  test('refuses to move a centre of mass that two vehicles refer to', () => {
    const [link] = /centerOfMass: .*/.exec(one);
    const folder = sceneOf(one + two.replace(/centerOfMass: .*/, link));
    const setup = { files: folder, vehicle: 'One' };
    const plan = (shared) => planValues(setup, { 'centerOfMass.y': '0.1' }, scope(folder, shared));
    expect(() => plan(false)).toThrow(/also change Two.*--shared/);
    expect(plan(true).others).toEqual(['Two']);
  });

  test('gets one vehicle’s keys back, and keeps the other’s', () => {
    const start = sceneOf(one + two);
    const heavier = (folder, vehicle) =>
      applied(folder, planValues({ files: folder, vehicle }, { m_Mass: '1999' }, scope(folder)));
    const now = heavier(heavier(start, 'One'), 'Two');
    const plan = planRestore({ files: start, vehicle: 'One' }, scope(now));
    expect([applied(now, plan), plan.others]).toEqual([heavier(start, 'Two'), []]);
  });
});

test.each([
  [PACK, 'Bus.dat', undefined, DRAG],
  [GARAGE, 'vehicle_config.lua', 'taxi', { 'engine.power': '0.2', peakTractionG: '1.5' }],
])('a copy keeps Windows line ends %#', (clean, name, vehicle, values) => {
  const crlf = (files) =>
    files.map(({ path, text }) => ({ path, text: text.replaceAll('\n', '\r\n') }));
  const planned = (folder) =>
    applied(folder, planValues(setupIn(folder, name, { vehicle }), values, scope(folder)));
  expect(planned(crlf(clean))).toEqual(crlf(planned(clean)));
});

const VPP = filesOf({
  '/u/saloon.yaml': shipped('saloon.yaml'),
  '/u/truck.yaml': shipped('truck.yaml'),
});

const KEYS = {
  unturned: [
    PACK,
    {
      Root_Drag_Multiplier: 2,
      Wheel_Mass: 4,
      Speed_Max: 12,
      'Wheel_Friction_Forward.Stiffness': 1,
    },
  ],
  fivem: [
    GARAGE,
    {
      'engine.power': 0.2,
      'chassis.curbWeight': 1300,
      'engine.torqueCurve.1.torque': 300,
      'chassis.dragCoefficient': 0.3,
      peakTractionG: 1.8,
    },
  ],
  vpp: [VPP, { m_Mass: 1500, 'engine.peakRpmTorque': 200 }],
};

test.each(Object.keys(KEYS))(
  '%s: a plan drives as asked, changes only whom it names, and can be restored',
  (game) => {
    const [start, usual] = KEYS[game];
    const step = fc.record({
      who: fc.nat(),
      keys: fc.subarray(Object.keys(usual), { minLength: 1, maxLength: 2 }),
      factor: fc.constantFrom(0.75, 1.25, 1.5),
      shared: fc.constantFrom(false, false, true),
    });
    const figuresIn = (folder) =>
      new Map(vehiclesIn(folder).map(({ name, setup }) => [name, bitsOf(setup)]));
    const first = figuresIn(start);
    fc.assert(
      fc.property(fc.array(step, { minLength: 2, maxLength: 3 }), (steps) => {
        let [folder, figures] = [start, first];
        const take = (plan, name, wanted) => {
          folder = applied(folder, plan);
          const now = figuresIn(folder);
          expect(now.get(name) === wanted).toBe(true);
          expect(bitsOf(plan.setup) === wanted).toBe(true);
          const changed = [...now.keys()].filter(
            (other) => other !== name && now.get(other) !== figures.get(other),
          );
          expect(changed.filter((other) => !plan.others.includes(other))).toEqual([]);
          for (const { path, after: text } of plan.files)
            expect(
              checkFile({ path, text }, relatedFiles([{ path, text }], folder)).filter(
                ({ severity }) => severity === 'error',
              ),
            ).toEqual([]);
          figures = now;
        };
        const pick = (from, who) => vehiclesIn(from)[who % first.size];
        for (const { who, keys, factor, shared } of steps) {
          const { name, setup } = pick(folder, who);
          const fitting = keys.filter((key) => name !== 'wagon' || key !== 'peakTractionG');
          const values = Object.fromEntries(
            fitting.map((key) => [key, String(usual[key] * factor)]),
          );
          const plan = planValues(setup, values, scope(folder, shared));
          if (!shared) expect(plan.others).toEqual([]);
          take(plan, name, bitsOf({ ...setup, set: values }));
        }
        const { name, setup } = pick(start, steps[0].who);
        const back = planRestore(setup, scope(folder));
        expect(back.others).toEqual([]);
        take(back, name, first.get(name));
      }),
      { seed: 12, numRuns: game === 'vpp' ? 3 : 8 },
    );
  },
  30_000,
);
