import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../text/edits.ts';
import { noPrefabText } from '../../../vehicle/bundled.ts';
import { checkFile, completeAt, keyAt } from '../../files.ts';
import { EXAMPLE_FOLDER } from '../files/examples.ts';
import {
  GEARS,
  guid,
  LINK,
  problemsOf,
  profile,
  PROFILE_TYPE,
  redirector,
  vehicle,
  wheels,
} from '../files/testing/assets.ts';
import { prefabFile, rigidbody } from '../../../unity/testing/prefab-text.ts';
import { DAT_DIAGNOSTICS } from './catalogue.ts';

const CURVE = 'Extremum_Slip 0.4\nExtremum_Value 1\nStiffness 2';
const FORWARD = 'Wheel_Friction_Forward';
const raw = (text, path = 'mod/Tune.asset') => ({ path, text });
const wrapped = (type, rest = '') =>
  raw(
    `Metadata\n{\nGUID ${guid(2)}\nType ${type}\n}\nAsset\n{\n${type === 'Vehicle' ? 'Fuel 1\n' : ''}}\n${rest}`,
  );
const user = (keys, ...rest) => vehicle(`${LINK}\n${keys}`, ...rest);
const gearedUser = user(`${GEARS}\n${wheels(false, false, true, true)}`);
const heavyPrefab = {
  ...prefabFile({ components: [rigidbody(2)] }),
  path: 'mod/Car/Vehicle.prefab',
};
const unreadBundle = raw(
  noPrefabText({ lacking: 'bundle-unread', bundle: 'Car.unity3d', cause: 'it is encrypted' }),
  'mod/Car/Car.unity3d#vehicle.prefab',
);

// Code, file, line, what the message says, neighbours.
// prettier-ignore
const MENDABLE = [
  ['unclosed-quote', profile('Root_Mass "2'), 3, 'rest of the file'],
  ['unclosed-bracket', profile(`${FORWARD}\n{\n${CURVE}`), 4, 'never closed'],
  ['stray-closer', profile('}'), 3, 'no open bracket'],
  ['bad-escape', vehicle('HornAudioClip Sounds\\Horn.mp3'), 3, '\\H'],
  ['bracket-on-key-line', profile(`${FORWARD} {\n${CURVE}\n}`), 3, 'as the text value'],
  ['block-detached', profile(`${FORWARD}\n// grip\n{\n${CURVE}\n}`), 5, 'keys spill'],
  ['block-detached', vehicle(`${wheels(true)}\n${GEARS.replace('\n', '\n\n')}`), 12, 'values vanish'],
  ['odd-space', profile('Root_Mass\u00a02'), 3, 'U+00A0'],
  ['duplicate-key', profile('Root_Mass 2\nroot_mass 3'), 3, 'line 4, and the game takes that one: 3'],
  ['type-refused', raw(`GUID ${guid(2)}\nType VehiclePhysicsProfile`), 2, PROFILE_TYPE],
  ['type-refused', raw(`GUID ${guid(2)}\nRoot_Mass 2`), 1, 'no Type'],
  ['type-refused', wrapped('Vehicle'), 4, 'VehicleAsset'],
  ['guid-invalid', raw(`Type Vehicle\nGUID ${'0'.repeat(32)}\nFuel 1`), 2, 'rejects'],
  ['guid-missing', raw('Type Vehicle\nFuel 1'), 1, 'random'],
  ['guid-clash', vehicle('', 'Copy'), 1, 'Car.dat has the same GUID', [vehicle('')]],
  ['id-clash', vehicle('ID 7', 'Copy', 9), 3, 'Car.dat has the same ID', [vehicle('ID 7')]],
  ['guid-of-stock-profile', raw(`GUID 6b91a94f01b6472eaca31d9420ec2367\nType ${PROFILE_TYPE}`), 1, 'DefaultProfile_Car'],
  ['key-outside-asset', wrapped(PROFILE_TYPE, 'Root_Mass 2\n'), 9, 'inside the Asset block'],
  ['comment-in-value', profile('Root_Mass 2 // heavy'), 3, 'Root_Mass as 0'],
  ['comment-in-value', vehicle(`${LINK} // mine`), 3, 'no Physics_Profile', [profile('Wheel_Mass 2')]],
  ['number-comma', profile('Root_Mass 1,5'), 3, 'reads 1,5 as 15'],
  ['number-comma', vehicle(`${GEARS.replace('12', '1,2')}\n${wheels(true)}`), 6, 'as 12'],
  ['value-unreadable', profile('Brake_Torque_Multiplier 50%'), 3, 'as 0, not the default'],
  ['value-unreadable', profile('Wheel_Drive_Model AWD'), 3, 'as Front'],
  ['value-unreadable', profile('Wheel_Drive_Model 4'), 3, 'acts as Rear'],
  ['value-unreadable', vehicle('Override_Center_Of_Mass yes'), 3, 'as false'],
  ['value-unreadable', vehicle('Override_Center_Of_Mass'), 3, 'no value'],
  ['value-unreadable', vehicle('Physics_Profile Tune'), 3, 'as if it had no Physics_Profile'],
  ['flag-with-value', vehicle('Traction false'), 3, 'Traction is on'],
  ['friction-key-missing', profile(`${FORWARD}\n{\nExtremum_Slip 1\nExtremum_Value 1\n}`), 3, 'no Stiffness'],
  ['key-misspelt', profile('Wheel_Dampening_Rate 1'), 3, 'Did you mean Wheel_Damping_Rate?'],
  ['key-misspelt', vehicle('Sped_Min -1'), 3, 'Did you mean Speed_Min?'],
  ['key-misplaced', vehicle('Wheel_Mass 2'), 3, 'in a physics profile'],
  ['key-misplaced', profile('Stiffness 2'), 3, 'inside a friction block'],
  ['key-misplaced', profile(`${FORWARD}.Stiffness 3`), 3, 'no dots'],
  ['profile-key-unknown', profile('Downforce 2'), 3, 'ignores it'],
  ['key-overridden', profile('Root_Mass 2\nRoot_Mass_Multiplier 2'), 4, 'Root_Mass is set'],
  ['key-needs-another', vehicle('Center_Of_Mass 0, -1, 0'), 3, 'Override_Center_Of_Mass true'],
  ['key-needs-another', vehicle('EngineMaxTorque 3'), 3, 'ForwardGearRatios'],
  ['key-not-for-engine', vehicle('Lift 3'), 3, 'only with Engine Plane'],
  ['key-never-used', vehicle('EngineRPMMismatch_TorqueReduction_Enabled true'), 3, 'never uses'],
  ['wheel-mass-blocked', profile('Wheel_Mass 3'), 3, 'on Car', [user('Wheel_Collider_Mass_Override 5')]],
  ['motor-torque-geared', profile('Motor_Torque_Multiplier 2'), 3, 'EngineMaxTorque', [gearedUser]],
  ['motor-torque-geared', profile('Motor_Torque_Clamp_Multiplier 1'), 3, 'geared', [gearedUser]],
  ['asymptote-ignored', profile(`${FORWARD}\n{\nAsymptote_Value 1\n${CURVE}\n}`), 5, 'never applies'],
  ['reverse-drives-forward', vehicle(`ReverseGearRatio -5\n${GEARS}\n${wheels(true)}`), 3, 'drives forward'],
  ['two-wheeler-axles', profile('Wheel_Drive_Model Rear'), 3, 'neither wheel', [user(wheels(false, true))]],
  ['link-dangling', user(''), 3, 'not even the default'],
  ['link-dangling', user(''), 3, 'doesn’t load', [{ ...profile(''), path: 'mod/Tunes/Tune.dat' }]],
  ['default-profile-lost', user('Speed_Max 17'), 3, 'Wheel_Mass 2', [profile('Brake_Torque_Multiplier 2')]],
  ['key-stops-loading', vehicle('Rarity Mythic'), 3, 'Mythical'],
  ['key-stops-loading', vehicle('DefaultPaintColor_Mode List'), 3, 'DefaultPaintColors'],
  ['no-fuel', raw(`GUID ${guid(1)}\nType Vehicle\nFuel 0`), 3, 'no torque'],
  ['steering-runs-away', vehicle('Steer_Max -28'), 3, 'without end'],
  ['key-overridden', vehicle(`Steering_Tire_2 4\n${wheels(true)}`), 3, 'WheelConfigurations is set'],
  ['comment-in-value', vehicle(`${GEARS.replace('20', '20 // first')}\n${wheels(true)}`), 5, 'drops this gear'],
];

// prettier-ignore
const OTHERS = [
  ['too-deep', vehicle('Zip\n[\n' + '[\n'.repeat(200)), 104, 'nested'],
  ['file-not-loaded', { ...profile(''), path: 'mod/Tunes/Fast.dat' }, 1, 'named Tunes.dat'],
  ['file-not-loaded', { ...profile(''), path: 'mod/Car/Fast.asset' }, 1, 'only Car.dat', [vehicle('')]],
  ['path-too-long', vehicle('', 'x'.repeat(130)), 1, '260'],
  ['value-unusable', profile('Root_Mass 0'), 3, 'above 0'],
  ['value-unusable', vehicle('Brake NaN'), 3, 'finite'],
  ['block-expected', profile(`${FORWARD} 2`), 3, 'fails to load'],
  ['vehicle-key-unknown', vehicle('Paint_Job 2'), 3, 'left alone'],
  ['key-ignored-by-some', profile('Motor_Torque_Multiplier 2'), 3, 'on Car', [user('', 'Van', 5), gearedUser]],
  ['speed-target', vehicle('Speed_Max 16'), 3, '20 m/s, 72 km/h or 44.7 mph'],
  ['gearbox-never-shifts', vehicle(GEARS), 3, 'no such list'],
  ['wheel-dropped', vehicle('WheelConfigurations\n[\n{\n}\n]'), 5, 'drops'],
  ['drive-model-changes-torque', profile('Wheel_Drive_Model All'), 3, 'Car by 2', [gearedUser]],
  ['drive-model-changes-torque', profile('Wheel_Drive_Model All'), 3, 'Car by 2', [user(`${GEARS}\n${wheels(true, true, true, true)}`, 'Buggy', 5), gearedUser]],
  ['link-dangling', redirector(2), 3, 'isn’t a vehicle', [profile('')]],
  ['no-default-profile', vehicle('Engine Blimp'), 3, 'none for a blimp'],
  ['no-default-profile', vehicle(''), 1, 'all have mass 1', [heavyPrefab]],
  ['bundle-unread', vehicle(''), 1, 'Car.unity3d can’t be read: it is encrypted', [unreadBundle]],
  ['cannot-be-driven', profile('Wheel_Suspension_Force -1'), 3, 'spring’s rate'],
  ['cannot-be-driven', user(''), 1, 'because of Tune.dat', [profile('Wheel_Damping_Rate -1')]],
  ['cannot-be-driven', vehicle(wheels(true)), 6, 'WheelColliderPath names Tires/Tire_0', [heavyPrefab]],
  ['asset-replaced', { ...vehicle(''), path: 'Unturned/Sandbox/Car/Car.dat' }, 1, 'this file replaces', [vehicle('')]],
  ['id-clash', vehicle('ID 7'), 3, 'Old.dat has the same ID', [{ ...redirector(9), text: `${redirector(9).text}ID 7` }]],
  ['profile-unused', profile(''), 1, LINK, [vehicle('')]],
];

const CASES = [...MENDABLE, ...OTHERS].map((row) => [...row, []].slice(0, 5));
const found = (code, file, neighbours) =>
  checkFile(file, neighbours).find((diagnostic) => diagnostic.code === code);

test('every diagnostic has a case', () => {
  expect(new Set(CASES.map(([code]) => code))).toEqual(new Set(Object.keys(DAT_DIAGNOSTICS)));
});

test.each(CASES)('%s points at its line, and says why', (code, file, line, says, neighbours) => {
  expect(found(code, file, neighbours)).toMatchObject({
    line,
    message: expect.stringContaining(says),
  });
});

test.each(CASES.slice(0, MENDABLE.length))(
  'each fix of %s leaves a clean file',
  (code, file, _line, _says, neighbours) => {
    const { fixes } = found(code, file, neighbours);
    expect(fixes.length).toBeGreaterThan(0);
    for (const { edits } of fixes)
      expect(problemsOf({ ...file, text: applyEdits(file.text, edits) }, neighbours)).toEqual([]);
  },
);

test.each([
  ['Root_Mass 1,5', 'Root_Mass 1.5'],
  ['Root_Mass 1.5f', 'Root_Mass 1.5'],
  ['Root_Mass_Multiplier 50%', 'Root_Mass_Multiplier 0.5'],
  ['Root_Mass 2 // heavy', 'Root_Mass "2" // heavy'],
  ['Wheel_Drive_Model 4WD', 'Wheel_Drive_Model All'],
  ['"Root_Mas" "2"', '"Root_Mass" "2"'],
])('the first fix of %s is %s', (before, after) => {
  const { text } = profile(before);
  const [{ fixes }] = problemsOf(profile(before));
  expect(applyEdits(text, fixes[0].edits)).toBe(profile(after).text);
});

test('the friction rule set decides which asymptote keys count', () => {
  const file = profile(`${FORWARD}\n{\n${CURVE}\nAsymptote_Slip 1\n}`);
  const codes = (rules) =>
    checkFile(file, [user('')], {
      path: 's.yaml',
      text: `skidpad: settings\nversion: 1\nunturned:\n  rules: ${rules}\n`,
    }).map(({ code }) => code);
  expect(codes('game')).toEqual(['asymptote-ignored']);
  expect(codes('documented')).toEqual(['friction-key-missing', 'asymptote-ignored']);
  expect(codes('intended')).toEqual(['friction-key-missing']);
});

describe('a damaged file', () => {
  const junk = fc.constantFrom('', '"', '{', '}', '[', ']', '\n', '\r', '//', '\\', ',', ' ', '.');
  const damaged = fc
    .tuple(fc.constantFrom(...EXAMPLE_FOLDER), fc.array(fc.tuple(fc.nat(), fc.nat(12), junk)))
    .map(([file, cuts]) => ({
      path: file.path,
      text: cuts.reduce((text, [at, length, put]) => {
        const offset = at % (text.length + 1);
        return text.slice(0, offset) + put + text.slice(offset + length);
      }, file.text),
    }));

  test('is checked, hovered and completed without a throw, and its fixes apply', () => {
    fc.assert(
      fc.property(damaged, fc.nat(600), (file, offset) => {
        keyAt(file, offset);
        completeAt(file, offset);
        for (const { code, range, fixes = [] } of checkFile(file)) {
          expect(code).not.toBe('unreadable');
          expect(range.offset + range.length).toBeLessThanOrEqual(file.text.length);
          for (const { edits } of fixes) expect(applyEdits(file.text, edits)).not.toBe(file.text);
        }
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
