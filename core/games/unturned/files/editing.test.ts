import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../text/edits.ts';
import { editKey } from './edit-key.ts';
import { complete, keyAt } from './editor-help.ts';
import { EXAMPLE_FOLDER } from './examples.ts';
import { readProfile } from './profile-file.ts';
import { TEMPLATES } from './templates.ts';
import { GEARS, guid, problemsOf, profile, vehicle, wheels } from './testing/assets.ts';
import { readVehicle, vehicleReadings } from './vehicle-file.ts';

const edited = (file, key, value) => ({
  path: file.path,
  text: applyEdits(file.text, editKey(file, key, value)),
});

describe('setting a key', () => {
  test.each([
    ['Brake  30  \r\nFuel 1', 'brake', '12', 'Brake  12  \r\nFuel 1'],
    ['Brake 30 // strong', 'Brake', '12', 'Brake "12" // strong'],
    ['Fuel 1', 'speed_max', '9', 'Fuel 1\nSpeed_Max 9'],
    ['Fuel 1', 'Health', '9', 'Fuel 1\nHealth 9'],
    ['Fuel 1', 'Traction', 'true', 'Fuel 1\nTraction'],
    ['Traction\nFuel 1\nTraction', 'Traction', 'false', 'Fuel 1'],
    ['Brake 30\nFuel 1', 'Brake', '', 'Fuel 1'],
    [GEARS, 'ForwardGearRatios.1', '11', GEARS.replace('12', '11')],
    [GEARS, 'ForwardGearRatios', '20, 12 ,8', GEARS.replace('12', '12\n8')],
    [wheels(true, true), 'WheelConfigurations.1.IsColliderPowered', 'false', wheels(true, false)],
  ])('in %j, %s=%s', (before, key, value, after) => {
    const file = (keys) => ({ path: 'Car/Car.dat', text: `Type Vehicle\n${keys}\n` });
    expect(edited(file(before), key, value)).toEqual(file(after));
  });

  test('a new friction block holds the stock curve, since a missing key would be 0', () => {
    const file = edited(profile(''), 'wheel_friction_sideways.stiffness', '1.4');
    const block = Object.values(readProfile(file).friction.Wheel_Friction_Sideways);
    expect(block.map(({ value }) => value)).toEqual([0.2, 1, 0.5, 0.75, 1.4]);
  });

  test.each([
    [profile(''), 'Root_Mass', '1,5', /takes a number, with a point/],
    [profile(''), 'Wheel_Drive_Model', 'AWD', /one of Front, Rear, All/],
    [profile(''), 'Wheel_Mas', '2', /Did you mean Wheel_Mass\?/],
    [vehicle(''), 'Sped_Max', '2', /Did you mean Speed_Max\?/],
    [vehicle(''), 'Physics_Profile', 'Tune', /takes a GUID/],
    [vehicle(GEARS), 'ForwardGearRatios.2', '5', /no ForwardGearRatios\.2/],
    [vehicle('Rarity "Rare'), 'Brake', '5', /until the file’s brackets and quotes are mended/],
    [vehicle('Rarity "Rare'), 'Traction', 'true', /until the file’s brackets/],
  ])('is refused where the game would read something else: case %#', (file, key, value, why) => {
    expect(() => editKey(file, key, value)).toThrow(why);
  });

  test('changes no other value', () => {
    const file = EXAMPLE_FOLDER.find(({ path }) => path.endsWith('Kestrel.dat'));
    const written = (from) =>
      Object.fromEntries(
        vehicleReadings(readVehicle(from))
          .filter(({ source }) => source.kind === 'file')
          .map(({ key, value }) => [key, value]),
      );
    const numeric = vehicleReadings(readVehicle(file))
      .filter(({ definition }) => definition.type === 'number')
      .map(({ key }) => key);
    fc.assert(
      fc.property(fc.constantFrom(...numeric), fc.integer({ min: -99, max: 9999 }), (key, n) => {
        expect(written(edited(file, key, `${n}`))).toEqual({ ...written(file), [key]: n });
      }),
      { seed: 1 },
    );
  });
});

/** The file without its `|`, and the offset where that stood. */
const cursorIn = ({ path, text }) => [{ path, text: text.replace('|', '') }, text.indexOf('|')];
const offered = (file) => complete(...cursorIn(file));
const labels = (file) => offered(file).map(({ label }) => label);

describe('the key at the cursor', () => {
  test.each([
    [profile('root_m|ass 1,5'), 'Root_Mass', '15'],
    [profile('Root_Mass 1.|50'), 'Root_Mass', undefined],
    [
      profile('Wheel_Friction_Forward\n{\nStiff|ness 2f\n}'),
      'Wheel_Friction_Forward.Stiffness',
      '0',
    ],
    [vehicle('Carjack_Force_Mul|tiplier 2'), 'vehicle.Carjack_Force_Multiplier', undefined],
    [vehicle('Trac|tion false'), 'Traction', 'on'],
    [vehicle('Speed_M|ax 16'), 'Speed_Max', 'a target speed of 20 m/s'],
    [vehicle(GEARS.replace('12', '1|2')), 'ForwardGearRatios.1', undefined],
  ])('case %#', (file, key, readAs) => {
    expect(keyAt(...cursorIn(file))).toMatchObject({ key, readAs, spec: expect.anything() });
  });
});

describe('completion', () => {
  test('offers the keys of the block that aren’t written yet', () => {
    expect(
      labels(profile('Wheel_Friction_Forward\n{\nStiffness 2\nExtremum_Slip 1\nE|\n}')),
    ).toEqual(['Extremum_Value', 'Asymptote_Slip', 'Asymptote_Value']);
    expect(labels(vehicle(wheels(true).replace('}', '|\n}')))).toContain('SteeringMode');
    expect(labels(vehicle('|'))).not.toContain('SteeringMode');
  });

  test('offers a key’s values after it, and nothing in a comment', () => {
    expect(labels(profile('Wheel_Drive_Model |'))).toEqual(['Front', 'Rear', 'All']);
    expect(labels(profile('// Wheel|'))).toEqual([]);
  });

  test.each([
    ['Root|', 'Root_Mass_Multiplier ${1:1}'],
    ['"Root|', 'Root_Mass_Multiplier" "${1:1}"'],
    ['"Root|" "2"', 'Root_Mass_Multiplier'],
  ])('at %s writes %s', (line, snippet) => {
    expect(offered(profile(line))).toContainEqual(expect.objectContaining({ snippet }));
  });
});

test('the examples and the templates have no error and no warning', () => {
  const templates = TEMPLATES.map(({ fileName, text }, index) => ({
    path: `mod/New/${fileName}`,
    text: text(guid(index)),
  }));
  expect([...EXAMPLE_FOLDER, ...templates].flatMap((file) => problemsOf(file))).toEqual([]);
});
