import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../../analysis/evaluate.ts';
import { builtInDrive } from '../../../drives/built-in.ts';
import { hasSharedData, sharedFile, sharedPath } from '../../../testing/shared-data.ts';
import { checkFile, relatedFiles, surveyFolder } from '../../files.ts';
import { prepare } from '../../setup.ts';
import { partsOf } from './parts.ts';
import { GEARS, guid, LINK, profile, redirector, vehicle } from './testing/assets.ts';

const at = (path, file) => ({ ...file, path });
const english = { path: 'mod/Car/English.dat', text: 'Name Night Runner \n' };
const parts = (files, rest) => partsOf(prepare({ files, ...rest }).setup);

describe('a folder', () => {
  test.each([
    [['A.asset', 'A.dat', 'Asset.dat', 'B.asset'], ['A.asset']],
    [['a.DAT', 'Asset.dat', 'B.asset'], ['a.DAT']],
    [['Asset.dat', 'B.asset', 'B.dat'], ['Asset.dat']],
    [
      ['B.asset', 'B.dat', 'C.asset'],
      ['B.asset', 'C.asset'],
    ],
  ])('A with %j loads %j', (names, loaded) => {
    const files = names.map((name, id) => at(`C:\\Mod\\A\\${name}`, vehicle('', 'A', id)));
    const entries = surveyFolder(files).filter(({ problem }) => !problem);
    expect(entries.map(({ file }) => file)).toEqual(loaded.map((name) => `C:\\Mod\\A\\${name}`));
  });

  test('lists names, links, and the later of two copies as not loaded', () => {
    const files = [vehicle(LINK, 'Copy'), vehicle(LINK), english, profile(''), redirector(1)];
    expect(surveyFolder(files)).toMatchObject([
      { name: 'Night Runner', role: 'vehicle', class: 'Car', uses: ['mod/Tune/Tune.dat'] },
      { name: 'Copy', problem: 'Not loaded: Car.dat has the same GUID' },
      { name: 'Old', role: 'redirector', uses: ['mod/Car/Car.dat'] },
      { name: 'Tune', role: 'profile', uses: [] },
    ]);
  });

  test('lists an asset that is too broken to tell, but not an item or a translation', () => {
    const files = [
      { path: 'mod/Cut/Cut.dat', text: '{{ "' },
      { path: 'mod/Hat/Hat.dat', text: `GUID ${guid(9)}\nType Hat` },
      english,
    ];
    expect(surveyFolder(files)).toMatchObject([
      { name: 'Cut', role: 'other', problem: 'Not loaded: it has no Type' },
    ]);
  });

  test('a file’s related files give the same diagnostics as the whole folder', () => {
    const files = [
      ...[vehicle(LINK), vehicle(LINK, 'Copy'), vehicle(`${LINK}\n${GEARS}`, 'Geared', 4), english],
      ...[profile('Motor_Torque_Multiplier 2'), at('mod/Car/Spare.asset', profile('', 'Spare', 6))],
      ...[vehicle(`Physics_Profile ${guid(6)}\nID 4`, 'Van', 7), vehicle('ID 4', 'Bus', 8)],
      ...[
        vehicle(`Physics_Profile ${guid(12)}`, 'Taxi', 11),
        at('mod/Taxi/Own.asset', profile('', 'Own', 12)),
      ],
      redirector(1),
    ];
    for (const file of files)
      expect(checkFile(file, relatedFiles([file], files))).toEqual(checkFile(file, files));
  });

  test('a profile that a thousand like vehicles share needs only one of them', () => {
    const fleet = Array.from({ length: 1000 }, (_, n) => vehicle(LINK, `Car${n}`, n + 16));
    expect(relatedFiles([profile('')], [profile(''), ...fleet])).toHaveLength(1);
  });
});

describe('a setup', () => {
  const wheelMass = (...given) => parts(...given).profile.keys.Wheel_Mass.value;
  const neighbours = [vehicle(LINK), english, profile('Wheel_Mass 5')];

  test('takes the listed profile, else the linked one, else the default', () => {
    expect(wheelMass([vehicle(LINK), profile('Wheel_Mass 9', 'B', 9)], { neighbours })).toBe(9);
    expect(wheelMass([vehicle(LINK)], { neighbours })).toBe(5);
    expect(wheelMass([vehicle('')])).toBe(2);
    expect(wheelMass([vehicle(`Physics_Profile ${'0'.repeat(32)}`)])).toBe(2);
    expect(wheelMass([vehicle('Physics_Profile 6b91a94f01b6472eaca31d9420ec2367')])).toBe(2);
  });

  test('gets no profile at all from a link that leads nowhere, and says so', () => {
    expect(wheelMass([vehicle(LINK)])).toBeUndefined();
    expect(parts([vehicle(LINK)]).notes).toEqual([expect.stringContaining('matches nothing')]);
  });

  test('gets no default when the body’s mass isn’t 1', () => {
    expect(wheelMass([vehicle('')], { set: { 'body.mass': '2' } })).toBeUndefined();
  });

  test('follows a redirector', () => {
    expect(parts([redirector(1)], { neighbours }).name).toBe('Night Runner');
    expect(() => parts([redirector(1)])).toThrow(/TargetVehicle matches nothing/);
  });

  test('drives a profile alone on a stand-in', () => {
    expect(parts([profile('')]).notes).toEqual([expect.stringContaining('stand-in')]);
  });

  test('the stand-in reaches its target on the default profile, without wheelspin', () => {
    const { info, run, findings } = evaluate(
      { files: [profile('Wheel_Mass 2')] },
      builtInDrive('top-speed'),
    );
    expect(run.metrics.topSpeed / info.values['speed.target'].value).toBeCloseTo(1, 1);
    expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
  });

  test('sends a key that both files have to the profile, unless it begins vehicle.', () => {
    const set = { Carjack_Force_Multiplier: '3', 'vehicle.Carjack_Force_Multiplier': '4' };
    const read = parts([vehicle('')], { set });
    expect(read.profile.keys.Carjack_Force_Multiplier.value).toBe(3);
    expect(read.profile.keys.Wheel_Mass.value).toBe(2);
    expect(read.vehicle.keys.Carjack_Force_Multiplier.value).toBe(4);
  });

  test.each([
    [[vehicle('')], { Wheel_Mas: '2' }, /Did you mean Wheel_Mass/],
    [[english], {}, /neither a vehicle nor a physics profile/],
    [[profile('Wheel_Friction_Forward 2')], {}, /fails to load/],
  ])('is refused with the cause: case %#', (files, set, cause) => {
    expect(() => parts(files, { set })).toThrow(cause);
  });
});

describe.skipIf(!hasSharedData)('the stock files', () => {
  const folder = (...names) =>
    names.flatMap((name) =>
      readdirSync(sharedPath('unturned', name), { recursive: true })
        .filter((path) => /\.(dat|asset)$/.test(path))
        .map((path) => sharedFile('unturned', name, path)),
    );

  test.each([
    [['Vehicles', 'VehiclePhysicsProfiles'], 63],
    [['RetiredVehicles'], 147],
  ])('%j all load, with no error and no key taken for a mistake', (names, vehicles) => {
    const files = folder(...names);
    const loaded = surveyFolder(files).filter(
      ({ role, problem }) => role === 'vehicle' && !problem,
    );
    expect(loaded).toHaveLength(vehicles);
    const diagnostics = files.flatMap((file) => checkFile(file, files));
    expect(
      diagnostics.filter(
        ({ severity, code }) => severity === 'error' || /misspelt|misplaced/.test(code),
      ),
    ).toEqual([]);
  });
});
