import { expect, test } from 'vitest';
import { evaluate } from '../../../analysis/evaluate.ts';
import { measureFigures } from '../../../analysis/measure.ts';
import { builtInDrive } from '../../../drives/built-in.ts';
import { prefabFile, rigidbody } from '../../../unity/testing/prefab-text.ts';
import { checkFile } from '../../files.ts';
import { resolveSetup } from '../../setup.ts';
import { EXAMPLES } from '../files/examples.ts';
import { guid, LINK, problemsOf, profile, vehicle } from '../files/testing/assets.ts';
import { channelsOf, GEARED, infoOf, metricsOf, setupOf } from './testing/vehicles.ts';

test('an unreadable gear is dropped, and the others keep their lines', () => {
  const keys = GEARED.replace('18\n', '22 // first\n18\n');
  expect(metricsOf('launch', { keys })).toEqual(metricsOf('launch', { keys: GEARED }));
  expect(infoOf({ keys }).gearing.gears[0]).toMatchObject({
    ratio: 18,
    key: 'ForwardGearRatios.1',
  });
});

test('Center_Of_Mass is what lies between its parentheses', () => {
  const keys = 'Override_Center_Of_Mass true\nCenter_Of_Mass (0, -0.5, 0.2) // low';
  const { values } = infoOf({ keys });
  expect([...'xyz'].map((axis) => values[`body.centreOfMass.${axis}`].value)).toEqual([
    0, -0.5, 0.2,
  ]);
  expect(problemsOf(vehicle(keys))).toEqual([]);
});

test('a negative steering angle turns the wheels without end', () => {
  const steps = [{ throttle: 1, steer: 1, for: 3 }];
  const angles = channelsOf(steps, { keys: 'Steer_Max -28\nSteer_Min -14' })['wheels.0.steerAngle'];
  // 5 × 0.75 × 28° a second.
  expect(Math.abs(angles[125] - angles[75])).toBeCloseTo(105, 3);
});

test('a vehicle with no fuel is driven as if it had some, and told so', () => {
  const dry = { path: 'Dry/Dry.dat', text: `GUID ${guid(1)}\nType Vehicle\nSpeed_Max 14\n` };
  expect(
    resolveSetup({ files: [dry] })
      .describe()
      .notes.join(),
  ).toMatch(/as if it had fuel/);
  expect(problemsOf(dry)).toMatchObject([{ code: 'no-fuel', severity: 'warning' }]);
  for (const flag of ['Stamina_Powered', 'Battery_Powered'])
    expect(problemsOf({ ...dry, text: dry.text + flag })).toEqual([]);
  for (const { files } of EXAMPLES) expect(files[0].text).toMatch(/^Fuel [1-9]/m);
});

test('light wheels draw no warning on a car that still reaches its speed', () => {
  const heavier = profile('Wheel_Drive_Model All\nRoot_Mass_Multiplier 2.5');
  expect(problemsOf(vehicle(`${LINK}\nSpeed_Max 13`), [heavier])).toEqual([]);
});

test('the game’s keys that have no part in the physics are known', () => {
  const keys =
    'Bumper_PlayerDamage 1\nArmor_FalloffRange 1\nIgnore_NPOT\nSupports_Mobile_Buildables';
  expect(checkFile(vehicle(keys))).toEqual([]);
});

test.each([
  [`${GEARED}Carjack_Force_Multiplier 2`, {}, [2, 5]],
  [`${GEARED}Carjack_Force_Multiplier 2`, { 'wheel.mass': '3' }, [2, 3]],
  [GEARED, {}, [1, 2]],
  ['Carjack_Force_Multiplier 2', {}, [1, 2]],
])('only a file like the stock geared cars’ gets their masses: case %#', (keys, set, masses) => {
  const { values } = infoOf({ keys, set });
  expect([values['body.mass'].value, values['wheels.0.mass'].value]).toEqual(masses);
});

test('figures are marked as estimated, unless a prefab gives the body', () => {
  const metrics = ['topSpeed'];
  const body = prefabFile({ components: [rigidbody(2)] });
  expect(infoOf().estimated).toBe(true);
  expect(measureFigures(setupOf(), { metrics }).estimated).toBe(true);
  expect(infoOf({ keys: 'Engine Helicopter', files: [body] }).estimated).toBe(false);
});

test('a finding on an assumed body doesn’t blame the files', () => {
  const [first] = evaluate(setupOf({ profile: '' }), builtInDrive('top-speed')).findings;
  expect(first.code).toBe('stuck-in-wheelspin');
  expect(first.message).toMatch(/assumed body/);
});
