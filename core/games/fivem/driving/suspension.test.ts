import { describe, expect, test, vi } from 'vitest';
import { Drive } from '../../../drives/drive.ts';
import { Ground } from '../../../physics/ground.ts';
import { expectNear } from '../../../testing/near.ts';
import { resolveSetup } from '../../setup.ts';
import { drive, KMH, sample } from '../testing/garage.ts';
import { metricsIn, plain, rollCentres } from '../testing/plain.ts';
import { Tyres } from './tyres.ts';

const [MASS, WHEELBASE, TRACK, HEIGHT] = [1400, 2.7, 2.4, 0.45];
const WEIGHT = MASS * 9.81;
const WHEELS = [0, 1, 2, 3];

/** The last sample of each channel. */
function endOf(set, steps) {
  const { channels } = drive(plain(set), steps).run;
  const last = (name) => channels[name].at(-1);
  return { last, each: (name) => WHEELS.map((wheel) => last(`wheels.${wheel}.${name}`)) };
}

const parked = (set) => endOf(set, [{ brake: 1, for: 2 }]);
const turning = (set) =>
  endOf(set, [
    { speed: 15, for: 5 },
    { speed: 15, steer: 0.1, for: 6 },
  ]);

/** The body after a knock, with nothing else acting: what `read` gives of it, each step. */
function knocked(set, part, axis, size = 0.1, read = (body) => body[part][axis]) {
  const { chassis, wheelModel } = resolveSetup(plain(set)).createModel({
    surface: 'dry',
    ground: new Ground(),
  });
  chassis.body[part][axis] = size;
  return Array.from({ length: 200 }, () => {
    chassis.step(wheelModel);
    return read(chassis.body);
  });
}

function frequencyOf(speeds) {
  const falls = speeds.flatMap((speed, i) =>
    speeds[i - 1] > 0 && speed <= 0 ? [i - speed / (speed - speeds[i - 1])] : [],
  );
  return (50 * (falls.length - 1)) / (falls.at(-1) - falls[0]);
}

describe('the centre of mass', () => {
  test('shares the weight out by the lever rule', () => {
    const loads = parked({ 'vecCentreOfMassOffset.x': 0.24, 'vecCentreOfMassOffset.y': 0.27 });
    const shares = [0.6 * 0.4, 0.6 * 0.6, 0.4 * 0.4, 0.4 * 0.6];
    loads.each('load').forEach((load, wheel) => expectNear(load, shares[wheel] * WEIGHT, 0.001));
  });

  test.each([
    [{}, HEIGHT],
    [{ 'vecCentreOfMassOffset.z': 0.2 }, HEIGHT + 0.2],
    [{ fSuspensionRaise: 0.1 }, HEIGHT + 0.1],
    [{ 'body.wheelRadius': 0.49 }, HEIGHT + 0.15],
  ])('with %o, braking moves m·a·h ÷ L to the front', (set, height) => {
    const { last, each } = endOf({ fInitialDragCoeff: 0, fBrakeForce: 0.15, ...set }, [
      { throttle: 1, until: { speed: 35 }, limit: 30 },
      { throttle: 0, brake: 1, for: 3 },
    ]);
    const [left, right] = each('load');
    // The dive carries the weight a little further forward.
    const lean = -last('longitudinalG') + (last('pitch') * Math.PI) / 180;
    expectNear(left + right - WEIGHT / 2, (lean * WEIGHT * height) / WHEELBASE, 0.02);
  });

  test('tips the car once grip × its height over the roll centres passes half the track', () => {
    const rolls = (lever) =>
      metricsIn('skidpad', plain({ 'vecCentreOfMassOffset.z': lever - 0.15 })).rolloverTime !==
      null;
    const critical = TRACK / 2 / 2.3;
    expect([rolls(0.85 * critical), rolls(1.25 * critical)]).toEqual([false, true]);
  });
});

describe('in a steady turn', () => {
  test.each([
    [2.2, 0, 0.3],
    [4, 0, 0.3],
    [2.2, 1.5, 0.3],
    [2.2, 0.7, 0],
    [2.2, 0.7, 0.6],
  ])(
    'springs of %d, bars of %d and roll centres at %d m roll as the moments say',
    (spring, bar, centre) => {
      const { last } = turning({
        fSuspensionForce: spring,
        fAntiRollBarForce: bar,
        ...rollCentres(centre),
      });
      const lever = HEIGHT - centre;
      // In weights × metres for each radian. The lean moves the weight outward, which adds to it.
      const stiffness = (spring + 2 * bar) * TRACK * TRACK - lever;
      expectNear(last('roll'), ((-last('lateralG') * lever) / stiffness) * (180 / Math.PI), 0.02);
    },
  );

  test.each([
    [{ fSuspensionBiasFront: 0.7, fAntiRollBarForce: 0 }, 0.7],
    [{ fAntiRollBarBiasFront: 1, fAntiRollBarForce: 1.1 }, 0.75],
    [{ fAntiRollBarBiasFront: 0, fAntiRollBarForce: 1.1 }, 0.25],
  ])('with %o the front takes %d of the load transfer', (set, share) => {
    const [a, b, c, d] = turning(set).each('load');
    expectNear((a - b) / (a - b + c - d), share, 0.01);
  });

  test('a tyre’s side force is its curve’s, for all that it is solved implicitly', () => {
    const { each } = turning({});
    const force = each('load')[2] * 2.3 * 2 * 0.51 * (each('slipAngle')[2] / 11);
    expectNear(each('sideForce')[2], -force, 0.005);
  });
});

describe('after a knock', () => {
  const UNDAMPED = { fSuspensionCompDamp: 0, fSuspensionReboundDamp: 0 };

  test.each([1.2, 2.2, 4])('springs of %d bounce at √(4·force·g) ÷ 2π', (fSuspensionForce) => {
    const hertz = frequencyOf(knocked({ ...UNDAMPED, fSuspensionForce }, 'velocity', 'y'));
    expectNear(hertz, Math.sqrt(4 * fSuspensionForce * 9.8) / (2 * Math.PI), 0.01);
  });

  test.each([
    [1, 1],
    [0.4, 1.6],
    [1.6, 0.4],
  ])('dampers of %d and %d each take their half cycle’s share', (down, up) => {
    const fine = vi.spyOn(Tyres.prototype, 'substeps').mockReturnValue(16);
    const set = { fSuspensionCompDamp: down, fSuspensionReboundDamp: up };
    const heights = knocked(set, 'velocity', 'y', -0.2, ({ position }) => position.y - HEIGHT);
    const [deepest, overshoot] = [-Math.min(...heights), Math.max(...heights)];
    fine.mockRestore();
    const ratio = (damper) => (0.1 * damper * 9.8) / Math.sqrt(2.2 * 9.8);
    const turn = (damper) => ratio(damper) / Math.sqrt(1 - ratio(damper) ** 2);
    const reach = (0.2 / Math.sqrt(4 * 2.2 * 9.8)) * Math.exp(-turn(down) * Math.acos(ratio(down)));
    expectNear(deepest, reach, 0.02);
    expectNear(overshoot / deepest, Math.exp(-Math.PI * turn(up)), 0.02);
  });

  test.each([
    ['x', 'x'],
    ['y', 'z'],
  ])('four times vecInertiaMultiplier.%s halves the rocking about that axis', (part, axis) => {
    const level = { ...UNDAMPED, 'vecCentreOfMassOffset.z': -HEIGHT, ...rollCentres(0) };
    const hertz = (by) =>
      frequencyOf(knocked({ ...level, [`vecInertiaMultiplier.${part}`]: by }, 'spin', axis, 0.05));
    expectNear(hertz(4), hertz(1) / 2, 0.02);
  });
});

test('more vecInertiaMultiplier.z turns in more slowly, to the same turn', () => {
  const yawAfter = (seconds, by) =>
    endOf({ 'vecInertiaMultiplier.z': by }, [
      { speed: 20, for: 6 },
      { speed: 20, steer: 0.05, for: seconds },
    ]).last('yawRate');
  expect(yawAfter(0.1, 3)).toBeLessThan(0.55 * yawAfter(0.1, 1));
  expectNear(yawAfter(4, 3), yawAfter(4, 1), 0.01);
});

test('the limits bound the travel, and a wheel on its stop keeps its grip', () => {
  const braking = (set) =>
    drive(
      plain({
        fBrakeForce: 3,
        fInitialDragCoeff: 0,
        fTractionBiasFront: 0.5,
        fSuspensionForce: 1,
        ...rollCentres(0),
        ...set,
      }),
      'brake',
    ).run;
  const long = braking({ fSuspensionUpperLimit: 0.3, fSuspensionLowerLimit: -0.3 });
  const short = braking({ fSuspensionUpperLimit: 0.05, fSuspensionLowerLimit: -0.04 });
  expect(Math.max(...long.channels['wheels.0.travel'])).toBeGreaterThan(0.15);
  expect(Math.max(...short.channels['wheels.0.travel'])).toBeLessThanOrEqual(0.05);
  expect(Math.min(...long.channels['wheels.2.travel'])).toBeLessThan(-0.15);
  expect(Math.min(...short.channels['wheels.2.travel'])).toBeGreaterThanOrEqual(-0.04);
  expectNear(short.metrics.brakingG, 2.1, 0.03);
});

test.each([
  [4, 4, 0.5],
  [4, 4, 1],
  [400, 4, 1],
])(
  'fDownforceModifier %d adds 0.035 × %d g of grip, at %d of its full speed',
  (written, meant, share) => {
    const speed = (share * 0.9 * 155) / KMH;
    const { each } = endOf({ fDownforceModifier: written }, [{ speed, for: 25 }]);
    const load = each('load').reduce((a, b) => a + b);
    expectNear(2.3 * (load / WEIGHT - 1), 0.035 * meant * share, 0.02);
  },
);

describe('the substeps', () => {
  test.each([
    ['launch', 'zeroTo100', 0.01],
    ['brake', 'brakingDistance', 0.01],
    ['skidpad', 'maxLateralG', 0.01],
    ['lane-change', 'maxRoll', 0.03],
  ])('in the %s, give the %s of sixteen a step', (name, metric, tolerance) => {
    const chosen = metricsIn(name, sample('marauderv8'))[metric];
    const fine = vi.spyOn(Tyres.prototype, 'substeps').mockReturnValue(16);
    const exact = metricsIn(name, sample('marauderv8'))[metric];
    fine.mockRestore();
    expectNear(chosen, exact, tolerance);
  });

  test('are one a step in a steady turn, even on the sharpest tyre at a walk', () => {
    const counts = vi.spyOn(Tyres.prototype, 'substeps');
    const { last } = endOf({ fTractionCurveLateral: 2 }, [{ speed: 2, steer: 0.3, for: 8 }]);
    const lastSecond = counts.mock.results.slice(-50).map(({ value }) => value);
    counts.mockRestore();
    expect(new Set(lastSecond)).toEqual(new Set([1]));
    const byGeometry = (last('speed') * Math.tan((0.3 * 38 * Math.PI) / 180)) / WHEELBASE;
    expectNear(last('yawRate'), (byGeometry * 180) / Math.PI, 0.03);
  });

  test('keep a very stiff car still, and refuse one that they can’t', () => {
    const stiff = { fSuspensionForce: 200, fSuspensionCompDamp: 40, 'vecInertiaMultiplier.y': 0.3 };
    expect(metricsIn('skidpad', plain(stiff)).maxRoll).toBeLessThan(0.1);
    expect(() => resolveSetup(plain({ fSuspensionReboundDamp: 5000 }))).toThrow(/too stiff/);
  });
});

test('a car that is held on a hill stops rocking', () => {
  const { model } = new Drive(resolveSetup(plain()), { slope: 20 });
  const pitchRates = Array.from({ length: 100 }, () => {
    model.hold();
    model.chassis.step(model.wheelModel);
    return Math.abs(model.chassis.body.spin.x);
  });
  expect(Math.max(...pitchRates.slice(50))).toBeLessThan(1e-3);
});
