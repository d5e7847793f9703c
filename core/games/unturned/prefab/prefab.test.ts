import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { measure } from '../../../analysis/measure.ts';
import { applyEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { resolveSetup } from '../../setup.ts';
import { GEARED, infoOf, metricsOf, vehicleOf, wheels } from '../vehicle/testing/vehicles.ts';
import { readPrefab } from './read-prefab.ts';
import { isVehiclePrefab } from './recognise.ts';
import { prefabServices } from './services.ts';
import { box, prefabFile, rigidbody, tires } from '../../../unity/testing/prefab-text.ts';

const HULL = box([2, 1, 4], [0, 0.5, 0]);
const car = (children = [], components = [rigidbody(), HULL]) =>
  prefabFile({ components, children: [tires(), ...children] });
const valuesWith = (file, keys = '') => infoOf({ keys, files: [file] }).values;
const inertiaWith = (file) =>
  ['x', 'y', 'z'].map((axis) => valuesWith(file)[`body.inertia.${axis}`].value);
const lineOf = (file, text) => file.text.slice(0, file.text.indexOf(text)).split('\n').length;
const COG = { name: 'Cog', at: [0, 0.5, 0] };

describe('a prefab', () => {
  test('leaves nothing of the chassis assumed', () => {
    const file = car();
    const { values, fields, choices } = infoOf({ files: [file] });
    expect(Object.values(values).filter(({ source }) => source.kind === 'assumed')).toEqual([]);
    expect(values['body.drag'].source.location.line).toBe(lineOf(file, 'm_Drag'));
    expect(values['wheels.1.position.x'].value).toBe(1);
    expect(values['wheels.1.radius'].value).toBe(0.5);
    expect(fields.filter(({ source }) => source.kind === 'assumed').map(({ key }) => key)).toEqual([
      'tyre.startSlope',
    ]);
    expect(choices.map(({ option }) => option)).toEqual(['rules']);
  });

  test('has the inertia of its boxes about the Cog', () => {
    const expected = [(1 + 16) / 12, (4 + 16) / 12, (4 + 1) / 12];
    inertiaWith(car([COG])).forEach((moment, i) => expect(moment).toBeCloseTo(expected[i]));
  });

  test('places a box by its parents’ turn and scale', () => {
    const quarter = [0, Math.SQRT1_2, 0, Math.SQRT1_2];
    const child = { name: 'B', at: [0, 0.25, 0], components: [box([2, 0.5, 1])] };
    const file = car(
      [COG, { name: 'A', turn: quarter, scale: [2, 2, 2], children: [child] }],
      [rigidbody()],
    );
    inertiaWith(file).forEach((moment, i) =>
      expect(moment).toBeCloseTo(inertiaWith(car([COG]))[i]),
    );
  });

  test('leaves out triggers, disabled boxes, inactive objects, Nav and other bodies', () => {
    const large = (...more) => box([9, 9, 9], [0, 0, 0], ...more);
    const extras = [
      { name: 'Bumper', components: [large('m_IsTrigger: 1')] },
      { name: 'Wheel', components: [large('m_Enabled: 0')] },
      { name: 'Off', active: 0, children: [{ name: 'On', components: [large()] }] },
      { name: 'Nav', components: [large()] },
      { name: 'Trailer', components: [rigidbody(), large()] },
    ];
    expect(inertiaWith(car(extras))).toEqual(inertiaWith(car()));
  });

  test('uses a stored inertia tensor', () => {
    const stored = rigidbody(1, 'm_ImplicitTensor: 0', 'm_InertiaTensor: {x: 2, y: 3, z: 4}');
    expect(inertiaWith(car([], [stored, HULL]))).toEqual([2, 3, 4]);
  });

  test('yields its Cog to the vehicle’s override', () => {
    const height = (keys) => valuesWith(car([COG]), keys)['body.centreOfMass.y'].value;
    expect(height('Center_Of_Mass 0, -1, 0')).toBe(0.5);
    expect(height('Center_Of_Mass 0, -1, 0\nOverride_Center_Of_Mass true')).toBe(-1);
  });

  test('earns the default profile only with every mass at 1', () => {
    const mass = (body, wheel) =>
      valuesWith(prefabFile({ components: [rigidbody(body), HULL], children: [tires(wheel)] }))[
        'wheels.0.mass'
      ].value;
    expect([mass(1, 1), mass(2, 1), mass(1, 3)]).toEqual([2, 1, 3]);
  });

  test('floats on the children of Buoyancy, about their own origins', () => {
    const pontoon = {
      name: 'Pontoon',
      at: [0, 0.2, 0],
      components: [box([2, 1, 4], [0, 9, 0], 'm_IsTrigger: 1')],
    };
    const { pontoons } = readPrefab(car([{ name: 'Buoyancy', children: [pontoon] }]));
    expect(pontoons).toMatchObject([
      { box: { centre: [0, 0.2, 0], size: [2, 1, 4] }, thickness: 1 },
    ]);
  });

  test('gives the engine its torque curve, or else the game’s line', () => {
    const keys = [
      [0, 0.2],
      [0.5, 1],
      [1, 0.6],
    ].map(([time, value]) => `  - {time: ${time}, value: ${value}, inSlope: 0, outSlope: 0}`);
    const script = [114, 'MonoBehaviour', 'engineRpmToTorqueCurve:', '  m_Curve:', ...keys];
    const torques = (file) => {
      const { curves, note } = infoOf({ keys: GEARED, files: [file] }).torquePlot;
      return [...[0, 15, 30, 60].map((i) => +curves[0].points[i][1].toFixed(6)), note];
    };
    expect(torques(car([], [rigidbody(), HULL, script]))).toEqual([0.8, 2.4, 4, 2.4, undefined]);
    expect(torques(car())).toEqual([2, 2.5, 3, 4, undefined]);
  });

  test('with only a mesh of another file takes the preset’s shape, and says so', () => {
    const file = car([], [rigidbody(), [64, 'MeshCollider']]);
    expect(infoOf({ files: [file] }).notes.join()).toMatch(/mesh collider.*the car preset/);
    expect(prefabServices.check(file)).toMatchObject([
      { code: 'prefab-not-simulated', line: lineOf(file, 'MeshCollider') },
    ]);
  });

  test('that lacks a listed wheel is refused at the line that names it', () => {
    const message = /names Tires\/Tire_4, .* It has Tires\/Tire_0, /;
    expect(() => vehicleOf({ keys: wheels('s s p p p'), files: [car()] })).toThrow(message);
  });

  test('rolls on the colliders that the vehicle doesn’t list', () => {
    const options = { keys: wheels('sp sp'), files: [car()], profile: 'Wheel_Mass 4' };
    expect(infoOf(options).notes.join()).toMatch(/doesn’t list Tires\/Tire_2, Tires\/Tire_3/);
    expect(metricsOf('top-speed', options).topSpeed).toBeGreaterThan(15);
  });

  const tricycle = [0, -1, 1].map((x, i) => ({
    ...tires().children[0],
    name: `Tire_${i}`,
    at: [x, 0.4, x === 0 ? 1.5 : -1.5],
  }));
  const float = box([2, 1, 4], [0, 0, 0], 'm_IsTrigger: 1');
  const pontoon = { name: 'Pontoon', at: [0, 0.5, 0], components: [float] };

  test.each([
    ['car', [tires()]],
    ['car', [{ ...tires(), children: tricycle }]],
    ['boat', [{ name: 'Buoyancy', children: [pontoon] }]],
    ['helicopter', []],
  ])('alone is driven as a stand-in %s (%#)', (kind, children) => {
    const files = [prefabFile({ components: [rigidbody(), HULL], children })];
    expect(resolveSetup({ files }).describe().name).toBe(`Stand-in ${kind}`);
    expect(measure({ files }, { metrics: ['topSpeed'] }).topSpeed).toBeGreaterThan(5);
  });

  test('reads the same with CRLF line ends', () => {
    const crlf = { ...car(), text: car().text.replaceAll('\n', '\r\n') };
    expect(metricsOf('launch', { files: [crlf] })).toEqual(metricsOf('launch', { files: [car()] }));
  });
});

describe('as a file', () => {
  test('a value that isn’t a number is an error on its line', () => {
    const file = car([], [rigidbody('1,5'), HULL]);
    expect(prefabServices.check(file)).toMatchObject([
      { severity: 'error', line: lineOf(file, '1,5') },
    ]);
  });

  test('an edit sets every wheel, and nothing else', () => {
    const file = car();
    const edits = prefabServices.edit(file, 'wheelcollider.m_suspensionspring.spring', '45');
    expect(applyEdits(file.text, edits)).toBe(file.text.replaceAll('spring: 30', 'spring: 45'));
    expect(prefabServices.keyAt(file, edits[1].offset).key).toBe(
      'WheelCollider.m_SuspensionSpring.spring',
    );
    expect(() => prefabServices.edit(file, 'Rigidbody.m_Mas', '2')).toThrow(
      /Did you mean Rigidbody.m_Mass/,
    );
  });

  test('a Vehicle Physics Pro prefab is not claimed', () => {
    expect(isVehiclePrefab(car())).toBe(true);
    expect(
      isVehiclePrefab(car([], [rigidbody(), [114, 'MonoBehaviour', 'forwardGearRatios: []']])),
    ).toBe(false);
  });

  test('damage gives an InputError or a vehicle, never another error', () => {
    const { path, text } = car([COG]);
    const damage = fc.tuple(
      fc.nat(text.length),
      fc.nat(60),
      fc.constantFrom('', '0', '{', '\n', ': ', '-'),
    );
    const property = fc.property(damage, ([offset, length, inserted]) => {
      const file = { path, text: text.slice(0, offset) + inserted + text.slice(offset + length) };
      prefabServices.check(file);
      try {
        infoOf({ files: [file] });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
