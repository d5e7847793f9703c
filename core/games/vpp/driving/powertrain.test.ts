import { describe, expect, test } from 'vitest';
import { expectNear } from '../../../testing/near.ts';
import { CLUTCH_KEYS } from '../keys/powertrain.ts';
import { defaultsOf } from '../testing/bench.ts';
import { car, drive, example } from '../testing/cars.ts';
import { Clutch } from './clutch.ts';

const RPM = 30 / Math.PI;
const G = 9.81;
const byHand = (keys = {}) => car({ gearbox: { autoShift: 0 }, ...keys });
const codes = (run) => run.vehicle.findings(run).map(({ code }) => code);

describe('the engine', () => {
  const revving = (engine, seconds = 5) =>
    drive(byHand({ engine }), [{ gear: 0, throttle: 1, for: seconds }]);

  test('gains speed at torque ÷ inertia, and stops at maxRpm', () => {
    const run = revving({ torqueCap: 1, torqueCapLimit: 100, inertia: 0.4 }, 20);
    expectNear(run.at('engineRpm', 1) - run.at('engineRpm', 0.5), (0.5 * 100 * RPM) / 0.4, 0.001);
    expectNear(run.last('engineRpm'), 6500, 0.001);
  });

  test('slows by its friction, down to idle', () => {
    const engine = { rotationalFriction: 0, viscousFriction: 0, frictionTorque: 40 };
    const run = drive(byHand({ engine }), [
      { gear: 0, throttle: 1, for: 2 },
      { throttle: 0, for: 10 },
    ]);
    expectNear(run.at('engineRpm', 2.5) - run.at('engineRpm', 3.5), (40 * RPM) / 0.5, 0.001);
    expectNear(run.last('engineRpm'), 1000, 0.001);
  });

  test('bounces off a cutting limiter, and rests at an easing one', () => {
    const settled = (rpmLimiterMode) =>
      revving({ rpmLimiter: 1, rpmLimiterMode, rpmLimiterMax: 5000 }).channels.engineRpm.slice(-50);
    const [cut, eased] = [settled(0), settled(1)];
    expect(Math.max(...cut)).toBeLessThan(5020);
    expect(Math.max(...cut) - Math.min(...cut)).toBeGreaterThan(80);
    for (const rpm of eased) expectNear(rpm, 5000, 1e-4);
  });

  test('stalls against the brake with the clutch out, and restarts with it in', () => {
    const steps = [
      { gear: 1, brake: 1, clutch: 1, for: 1 },
      { clutch: 0, for: 2 },
      { clutch: 1, for: 3 },
    ];
    const run = drive(example('hatchback'), steps, { 'gearbox.autoShift': 0 });
    expect([1, 3, 6].map((time) => Math.round(run.at('engineRpm', time)))).toEqual([850, 0, 850]);
    expect(codes(run)).toEqual(['engine-stalled']);
  });
});

describe('the clutch', () => {
  const clutchAt = (settings, state) => {
    const clutch = Object.assign(
      new Clutch({ ...defaultsOf(CLUTCH_KEYS), ...settings }, 188, 2),
      state,
    );
    clutch.update();
    return clutch;
  };

  test('a converter locks as VPP prints', () => {
    expect(clutchAt({ lockRpm: 2500 }, { rpm: 1100 }).lock).toBeCloseTo(0.0654, 4);
    expect(clutchAt({ lockRpm: 2000 }, { rpm: 800 }).lock).toBeCloseTo(0.04765, 4);
  });

  test('at half pedal each type has its own lock and limit', () => {
    const halfway = [0, 1, 2, 3].map((type) => clutchAt({ type }, { rpm: 3000, pedal: 0.5 }));
    const soft = expect.closeTo(2000 / RPM / (2 * 188));
    expect(halfway.map(({ compliance }) => compliance)).toEqual([soft, 0, soft, soft]);
    expect(halfway.map(({ limit }) => Math.min(limit, 9999))).toEqual([9999, 150, 9999, 300]);
  });

  test.each([0, 1, 2, 3])(
    'type %i pulls away and locks, and its pedal frees the engine',
    (type) => {
      const run = drive(car({ clutch: { type } }), [
        { throttle: 0.6, for: 8 },
        { clutch: 1, for: 0.5 },
      ]);
      expect(run.at('speed', 8)).toBeGreaterThan(10);
      expectNear(run.at('transmissionRpm', 8), run.at('engineRpm', 8), 1e-4);
      expect(run.last('clutchTorque')).toBeCloseTo(0);
    },
  );

  test('a weak disc passes only its limit, and is named', () => {
    const run = drive(car({ clutch: { type: 1, maxTorqueTransfer: 100 } }), 'launch');
    expect(Math.max(...run.channels.clutchTorque)).toBe(100);
    expect(codes(run)).toEqual(['clutch-slips']);
  });
});

describe('the driveline', () => {
  test('G1: a gear multiplies torque and divides speed, and neutral passes nothing', () => {
    const file = byHand({ driveline: { efficiency: 0.9 }, rolling: 0 });
    const run = drive(file, [
      { gear: 2, throttle: 0.5, for: 40 },
      { gear: 0, for: 1 },
    ]);
    const at = (channel) => run.at(channel, 40);
    const force = at('wheels.2.forwardForce') + at('wheels.3.forwardForce');
    const spinningUp = 20 * (at('speed') - run.at('speed', 39));
    expectNear(force + spinningUp, (at('clutchTorque') * 2.35 * 3.7 * 0.9) / 0.3, 0.002);
    expectNear(force, 0.35 * at('speed') ** 2 + (1220 / 20) * spinningUp, 0.01);
    expectNear(at('engineRpm'), (at('wheels.2.rimSpeed') / 0.3) * 2.35 * 3.7 * RPM, 1e-4);
    expect(run.last('clutchTorque')).toBeCloseTo(0);
  });

  test('G16: park holds on a slope with the engine free, and at speed the driven wheels skid', () => {
    const automatic = car({ gearbox: { type: 1, parkRequiresStopAndBrakes: 0 } });
    const parked = drive(automatic, { slope: 10, steps: [{ mode: 'P', throttle: 1, for: 10 }] });
    expect(Math.abs(parked.last('distance'))).toBeLessThan(0.05);
    expect(parked.last('engineRpm')).toBeGreaterThan(6000);
    const skid = drive(automatic, [
      { mode: 'D', throttle: 1, for: 6 },
      { mode: 'P', throttle: 0, for: 0.5 },
    ]);
    expect(skid.last('wheels.2.rimSpeed')).toBe(0);
    expect(skid.last('wheels.0.rimSpeed')).toBeGreaterThan(15);
  });

  test('in a turn an open differential lets the wheels differ by track ÷ radius, and a locked one doesn’t', () => {
    const turning = (type) => {
      const run = drive(car({ differential: { type } }), [{ speed: 5, steer: 0.5, for: 15 }]);
      return [run.last('wheels.2.rimSpeed') - run.last('wheels.3.rimSpeed'), run.last('yawRate')];
    };
    const [difference, yawRate] = turning(0);
    expectNear(difference, (1.5 * Math.abs(yawRate) * Math.PI) / 180, 0.05);
    expect(turning(1)[0]).toBeCloseTo(0, 4);
    for (const type of [2, 3, 4]) expect(turning(type)[0]).toBeLessThan(difference);
  });

  test('in a straight line every differential accelerates alike', () => {
    const [open, ...others] = [0, 1, 2, 3, 4].map(
      (type) => drive(car({ differential: { type } }), 'launch').metrics.zeroTo100,
    );
    for (const seconds of others) expectNear(seconds, open, 1e-4);
  });

  test.each([0, 1, 2])(
    'two driven axles, joined in way %i, pull better on snow than one',
    (twoDrivenAxlesConfig) => {
      const speed = (driveline) =>
        drive(car({ driveline }), { surface: 'snow', steps: [{ throttle: 1, for: 4 }] }).last(
          'speed',
        );
      expect(speed({ drivenAxles: 2, twoDrivenAxlesConfig })).toBeGreaterThan(1.5 * speed({}));
    },
  );
});

describe('brakes, tyres and drag', () => {
  /** Deceleration in neutral, half a second after letting go at 25 m/s, with the speed then. */
  const slowing = (file, brake, surface = 'dry') => {
    const steps = [
      { throttle: 1, until: { above: 25 } },
      { gear: 0, autoShiftOverride: 2, throttle: 0, brake, for: 1.5 },
    ];
    const { speed } = drive(file, { surface, steps }).channels;
    return [(speed.at(-26) - speed.at(-1)) / 0.5, speed.at(-13)];
  };
  /** With half of each wheel's 20 kg, for its spin. */
  const MOVING_MASS = 1240;

  test('coasting meets drag and rolling resistance', () => {
    const [rate, speed] = slowing(car(), 0);
    expectNear(rate, (0.35 * speed ** 2 + 0.015 * 1200 * G) / MOVING_MASS, 0.005);
  });

  test('the pedal shares maxBrakeTorque between a front and a rear wheel', () => {
    const [rate] = slowing(car({ drag: 0, rolling: 0 }), 0.3);
    expectNear(rate, (2 * 0.3 * 2000) / 0.3 / MOVING_MASS, 0.01);
  });

  test('locked wheels slide at the limit friction, and ABS keeps them near the peak', () => {
    const rate = (enabled) =>
      slowing(car({ drag: 0, brakes: { maxBrakeTorque: 4000 }, antiLock: { enabled } }), 1)[0] / G;
    expectNear(rate(0), 0.8, 0.01);
    expect(rate(1)).toBeGreaterThan(1);
    expect(rate(1)).toBeLessThan(1.11);
  });

  test.each([0, 1, 2])('ABS mode %i stops alike in any number of substeps', (mode) => {
    const file = car({ brakes: { maxBrakeTorque: 4000 }, antiLock: { enabled: 1, mode } });
    const [few, many] = [4, 20].map(
      (substeps) => drive(file, 'brake', { substeps }).metrics.brakingDistance,
    );
    expectNear(few, many, 0.01);
  });

  test('traction control holds the slip near its setting, unless the script turns it off', () => {
    const file = car({ tractionControl: { enabled: 1, mode: 2, customSlip: 2 } });
    const slip = (step) =>
      drive(file, { surface: 'snow', steps: [{ throttle: 1, for: 2, ...step }] }).last('slipSpeed');
    expect(slip({})).toBeGreaterThan(2);
    expect(slip({})).toBeLessThan(2.5);
    expect(slip({ tcs: 'off' })).toBeGreaterThan(5);
  });
});
