import { expect, test } from 'vitest';
import { block, errorOf, GEARED, infoOf, metricsOf } from '../testing/vehicles.ts';

const FRICTION = {
  Extremum_Slip: 0.3,
  Extremum_Value: 1.2,
  Asymptote_Slip: 0.9,
  Asymptote_Value: 0.9,
  Stiffness: 1.5,
};
const profile =
  block('Wheel_Friction_Forward', FRICTION) + block('Wheel_Friction_Sideways', FRICTION);
const KINDS = [
  '',
  GEARED,
  'Engine Plane\nSleds',
  'Engine Boat',
  'Engine Helicopter',
  'Engine Train',
];

test('the friction plot shows the asymptote as written beside the one applied', () => {
  const [applied, written] = infoOf({ profile }).frictionPlots[0].curves;
  expect(applied.points).toContainEqual([0.3, 1.2 * 1.5]);
  expect(applied.points.at(-1)[1]).toBe(0.5 * 1.5);
  expect(written.points.at(-1)[1]).toBe(0.9 * 1.5);
  expect(written.aside).toBe(true);
});

test.each(KINDS)('every handle, marker and lever names a field, at its value (%#)', (keys) => {
  const { fields, levers, frictionPlots, torquePlot, gearing } = infoOf({ keys, profile });
  const valueOf = (key) => fields.find((field) => field.key === key)?.value;
  for (const key of Object.values(levers)) expect(valueOf(key), key).toBeTypeOf('number');
  for (const { key, ratio } of gearing?.gears ?? []) if (key) expect(valueOf(key)).toBe(ratio);
  for (const { curves, markers = [] } of [...frictionPlots, torquePlot]) {
    const handles = curves.flatMap((curve) => curve.handles ?? []);
    const ties = [
      ...handles.flatMap(({ at, x, y }) => [
        [at[0], x],
        [at[1], y],
      ]),
      ...markers.map(({ x, key }) => [x, key]),
    ];
    for (const [place, tie] of ties)
      if (tie) expect(place / tie.scale).toBeCloseTo(valueOf(tie.key));
  }
});

test('dragging the peak of a profile that has no friction block keeps the rest of the curve', () => {
  const set = { 'Wheel_Friction_Forward.Extremum_Value': '1.5' };
  expect(infoOf({ set }).frictionPlots[0].curves[0].points).toContainEqual([0.4, 3]);
});

test('with no gearbox, wheel torque steps down at the target speed', () => {
  const { points } = infoOf().torquePlot.curves[0];
  expect(points.map(([, torque]) => torque)).toEqual([42.5, 42.5, 21.25, 21.25]);
  expect(points[1][0]).toBeCloseTo(((21.25 / 0.6) * 30) / Math.PI);
});

test('the gearing’s forces balance at the speed that the drive reaches, when tyres barely slip', () => {
  const grippy = block('Wheel_Friction_Forward', {
    Extremum_Slip: 0.4,
    Extremum_Value: 1,
    Stiffness: 3,
  });
  const options = { keys: GEARED, profile: `Wheel_Mass 10\n${grippy}` };
  const { gears, resistances } = infoOf(options).gearing;
  const { topSpeed } = metricsOf('top-speed', options);
  const nearest = gears
    .at(-1)
    .force.toSorted((a, b) => Math.abs(a[0] - topSpeed) - Math.abs(b[0] - topSpeed));
  const resistance = (resistances[0].linear + resistances[1].linear) * topSpeed;
  expect(errorOf(nearest[0][1], resistance)).toBeLessThan(0.02);
});

test('the server’s limits follow the engine', () => {
  const limits = (keys) => infoOf({ keys }).speedLimits.map(({ speed }) => speed);
  expect(limits('')).toEqual([1.25 * 21.25, 12.5, 25]);
  expect(limits('Engine Helicopter\nValid_Speed_Up 7')).toEqual([1.5625 * 21.25, 7, 100]);
  expect(limits('Engine Train')).toEqual([]);
});

test('only the assumed values that a vehicle uses are listed', () => {
  const keysOf = (keys) => infoOf({ keys }).fields.map(({ key }) => key);
  expect(keysOf(GEARED)).toEqual(expect.arrayContaining(['wheel.radius', 'engine.torqueCurve']));
  expect(keysOf('')).not.toContain('engine.torqueCurve');
  expect(keysOf('Engine Boat')).not.toContain('wheel.radius');
});
