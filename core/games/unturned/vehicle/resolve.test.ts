import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../text/input-error.ts';
import { prepare } from '../../setup.ts';
import { PROFILE_KEYS } from '../keys/profile.ts';
import { VEHICLE_KEYS } from '../files/vehicle-file.ts';
import { fitTorqueCurve } from './dyno.ts';
import { PRESET_NAMES, presetNamed } from './presets.ts';
import { SETTINGS } from '../keys/settings.ts';
import { channelsOf, GEARED, infoOf, setupOf, vehicleOf, wheels } from './testing/vehicles.ts';

const presetOf = (keys) => infoOf({ keys }).choices[0].chosen;

describe('presets', () => {
  test.each([
    ['car', ''],
    ['two-wheeler', wheels('s p v v')],
    ['six-wheeler', wheels('s s p p p p')],
    ['tank', wheels('pt pt pt pt')],
    ['boat', 'Engine Boat'],
    ['plane', 'Engine Plane\nSleds'],
    ['seaplane', 'Engine Plane'],
    ['helicopter', 'Engine Helicopter'],
    ['blimp', 'Engine Blimp'],
    ['train', 'Engine Train'],
  ])('the vehicle file picks %s', (preset, keys) => expect(presetOf(keys)).toBe(preset));

  test.each(PRESET_NAMES)('%s holds only settings, and any engine can use it', (chassis) => {
    const names = SETTINGS.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining([...presetNamed(chassis).keys()]));
    for (const engine of ['Car', 'Plane', 'Helicopter', 'Blimp', 'Boat', 'Train']) {
      const options = { keys: `Engine ${engine}`, chassis };
      expect(infoOf(options).torquePlot.curves[0].points.flat().every(Number.isFinite)).toBe(true);
      const { speed } = channelsOf([{ throttle: 1, steer: 1, for: 1 }], options);
      expect(speed.at(-1)).toSatisfy(Number.isFinite);
    }
  });

  test('the car has the stock police car’s inertia and centre of mass', () => {
    const { values } = infoOf();
    const inertia = ['x', 'y', 'z'].map((axis) => values[`body.inertia.${axis}`].value.toFixed(2));
    expect(inertia).toEqual(['3.22', '2.56', '1.71']);
    expect(values['body.centreOfMass.y'].value).toBeCloseTo(-0.215);
  });

  test('any wheel count gets evenly spaced axles', () => {
    const places = (words) =>
      infoOf({ keys: wheels(words), set: { 'axles.front': '3', 'axles.rear': '-3' } }).wheels.map(
        ({ x, z }) => `${Math.sign(x) + 0} ${Math.round(z) + 0}`,
      );
    expect(places('s s p p p p p p').join()).toBe('-1 3,1 3,-1 1,1 1,-1 -1,1 -1,-1 -3,1 -3');
    expect(places('s p')).toEqual(['0 3', '0 -3']);
    expect(places('s p p')).toEqual(['0 4', '-1 -2', '1 -2']);
    expect(places('s s p')).toEqual(['-1 2', '1 2', '0 -4']);
  });

  test('a settings file changes an assumed value for one vehicle', () => {
    const radius = (vehicle) => {
      const text = `skidpad: settings\nversion: 1\nunturned:\n  vehicles:\n    ${vehicle}:\n      wheel.radius: 0.8\n`;
      return infoOf({ files: [{ path: 's.yaml', text }] }).values['wheels.0.radius'];
    };
    expect(radius('Test')).toMatchObject({ value: 0.8, source: { location: { line: 6 } } });
    expect(radius('Other').value).toBe(0.6);
  });
});

describe('what can’t be simulated', () => {
  const refusal = (options) => {
    try {
      vehicleOf(options);
    } catch (error) {
      if (error instanceof InputError) return `${error.place?.line}: ${error.message}`;
      throw error;
    }
  };

  test.each([
    [{ profile: 'Root_Mass 0' }, /^3: Root_Mass makes the body’s mass 0/],
    [{ profile: '\nRoot_Mass_Multiplier -1' }, /^4: Root_Mass_Multiplier makes the body’s mass -1/],
    [{ profile: 'Root_Mass 2 // heavy' }, /^3: The game reads Root_Mass "2 \/\/ heavy" as 0/],
    [{ profile: 'Wheel_Mass 0' }, /^3: Wheel_Mass makes a wheel’s mass 0/],
    [{ profile: 'Wheel_Damping_Rate NaN' }, /^3: Wheel_Damping_Rate is NaN/],
    [{ keys: 'Traction', profile: 'Brake_Torque_Traction_Multiplier NaN' }, /^3: .* is NaN/],
    [{ keys: 'Brake Infinity' }, /^7: Brake is Infinity/],
    [
      { keys: 'Override_Center_Of_Mass true\nCenter_Of_Mass 0, 0, 5' },
      /^8: Center_Of_Mass .* negative weight/,
    ],
    [{ set: { 'wheel.radius': '0' } }, /wheel.radius makes a wheel’s radius 0/],
    [{ set: { 'axles.wheels': '1e9' } }, /axles.wheels takes a whole number/],
    [{ keys: GEARED, set: { 'engine.torqueCurve': '1,,2' } }, /engine.torqueCurve takes numbers/],
    [{ keys: GEARED, set: { 'engine.torqueCurve': '0,5, 1' } }, /a point for decimals/],
    [{ set: { 'tyre.startSlope': '-1' } }, /tyre.startSlope makes .* 0 or more/],
  ])('%j', (options, message) => expect(refusal(options)).toMatch(message));

  test('a mass of 0 that the game ignores stops nothing', () => {
    expect(refusal({ profile: 'Root_Mass 1\nRoot_Mass_Multiplier 0' })).toBeUndefined();
  });

  test('any numbers give finite figures and charts, or an InputError', () => {
    const value = fc.constantFrom(0, -1, 1e-30, 0.5, 3, 1e4, 1e30, -1e30, 'NaN', 'x');
    const lines = (table) =>
      fc
        .array(fc.tuple(fc.constantFrom(...Object.keys(table)), value), { maxLength: 4 })
        .map((pairs) => pairs.map((pair) => pair.join(' ')).join('\n'));
    const kind = fc.constantFrom(
      '',
      GEARED,
      wheels('s p'),
      'Engine Plane\n',
      'Engine Boat\n',
      'Engine Helicopter\n',
    );
    const setting = fc.constantFrom(...SETTINGS.map(({ name }) => name));
    const isFinite = (data) =>
      typeof data === 'object' && data
        ? Object.values(data).every(isFinite)
        : typeof data !== 'number' || Number.isFinite(data);
    const property = fc.property(
      kind,
      lines(VEHICLE_KEYS),
      lines(PROFILE_KEYS),
      fc.dictionary(setting, value.map(String), { maxKeys: 2 }),
      (base, keys, profile, set) => {
        const options = { keys: base + keys, profile, set };
        try {
          const { values, gearing, torquePlot, frictionPlots } = infoOf(options);
          const channels = channelsOf([{ throttle: 1, steer: 1, height: 10, for: 0.6 }], options);
          return isFinite([values, gearing, torquePlot, frictionPlots, channels]);
        } catch (error) {
          return error instanceof InputError;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a dyno curve', () => {
  const fit = (keys, points) => fitTorqueCurve(prepare(setupOf({ keys })).setup, points);

  test('gives its shape and span, and the vehicle keeps its peak torque', () => {
    const { set } = fit(GEARED, [
      [7000, 200],
      [1000, 100],
      [4000, 400],
    ]);
    const { points } = infoOf({ keys: GEARED, set }).torquePlot.curves[0];
    expect([points[0], points[30], points[60]]).toEqual([
      [1000, 1],
      [4000, 4],
      [7000, 2],
    ]);
  });

  test('needs a gearbox and two points', () => {
    expect(() =>
      fit('', [
        [1000, 1],
        [2000, 2],
      ]),
    ).toThrow(/ForwardGearRatios/);
    expect(() => fit(GEARED, [[1000, 1]])).toThrow(/two engine speeds/);
  });
});
