import { describe, expect, test } from 'vitest';
import {
  at,
  channelsOf,
  errorOf,
  GEARED,
  list,
  mean,
  metricsOf,
  wheels,
} from '../vehicle/testing/vehicles.ts';

const FULL = [{ throttle: 1, for: 20 }];
/** Heavy wheels have grip to spare, so they barely slip. */
const GRIPPY = 'Wheel_Mass 10\n';
/** Newtons for each m/s: the body's drag, and four wheels' damping. */
const RESISTANCE = 0.5 + (4 * 0.25) / 0.36;

test('with no gearbox, steady speed is the force at the road ÷ the resistance', () => {
  const { topSpeed } = metricsOf('top-speed', { profile: `${GRIPPY}Motor_Torque_Multiplier 0.5` });
  expect(errorOf(topSpeed, 21.25 / 0.6 / RESISTANCE)).toBeLessThan(0.02);
});

test('input is read every fourth step', () => {
  const { motorTorque } = channelsOf([{ for: 0.02 }, { throttle: 1, for: 0.1 }]);
  expect([...motorTorque]).toEqual([0, 0, 0, 0, 0, 21.25, 21.25]);
});

test('throttle against the motion brakes, and then reverses at the reverse target', () => {
  const { motorTorque, brakeTorque, speed } = channelsOf([
    { throttle: 1, for: 4 },
    { throttle: -1, for: 12 },
  ]);
  expect([at(motorTorque, 4.1), at(brakeTorque, 4.1)]).toEqual([0, 32]);
  expect(errorOf(speed.at(-1), -7)).toBeLessThan(0.05);
});

test('coasting has a brake torque of 1, and snow scales the brake', () => {
  const steps = [
    { throttle: 1, for: 2 },
    { throttle: 0, for: 0.4 },
    { brake: 0.1, for: 0.4 },
  ];
  const { brakeTorque } = channelsOf({ surface: 'snow', steps });
  expect([1, 2.2, 2.6].map((time) => at(brakeTorque, time))).toEqual([0, 1, 16]);
});

test('wheels turn at the steering rate, to an angle that falls with speed', () => {
  const angle = (steps, keys = '') => channelsOf(steps, { keys })['wheels.0.steerAngle'];
  const parked = angle([{ steer: 1, for: 1 }]);
  expect(at(parked, 0.1)).toBeCloseTo(5 * 21 * 0.1);
  expect(at(parked, 1)).toBeCloseTo(21);
  const fast = angle([...FULL, { steer: 0.1, for: 0.2 }], 'Steering_Angle_FullSpeed_Factor 0.5');
  expect(fast.at(-1)).toBeCloseTo(0.1 * (21 - (10.5 * 20.4) / 21.25), 1);
});

test('downforce of 40 N a tick compresses the springs by 10 N on average', () => {
  const channels = channelsOf(FULL);
  const travel = mean([0, 1, 2, 3].map((i) => mean(channels[`wheels.${i}.travel`].slice(-200))));
  expect(errorOf(4 * 25 * travel, 10 * channels.speedFraction.at(-1))).toBeLessThan(0.02);
});

test('Stamina_Boost scales the torque once, unless boosting', () => {
  const torque = (boost) =>
    channelsOf([{ throttle: 1, boost, for: 0.02 }], { keys: `${GEARED}Stamina_Boost 0.5` })
      .motorTorque[1];
  expect([torque(0), torque(1)]).toEqual([9, 18]);
});

test('Sleds lets the wheels slide as full snow does', () => {
  const sled = metricsOf('top-speed', { keys: 'Sleds' }).topSpeed;
  const profile = 'Wheel_Mass 2\nWheel_Stiffness_Traction_Multiplier 0.125';
  const steps = [{ throttle: 1, until: { steady: true } }];
  expect(sled).toBeCloseTo(metricsOf({ surface: 'snow', steps }, { profile }).topSpeed);
});

test('the carjack gives its impulse, times both multipliers', () => {
  const options = {
    keys: 'Carjack_Force_Multiplier 2',
    profile: 'Root_Mass 4\nCarjack_Force_Multiplier 1.5',
  };
  const { maxClimbRate } = metricsOf('carjack', options);
  expect(errorOf(maxClimbRate, (512 * 3 * 0.02) / 4)).toBeLessThan(0.02);
});

describe('a geared car', () => {
  test('has no speed cap', () => {
    const top = (speed) =>
      metricsOf('top-speed', { keys: `${GEARED}Speed_Max ${speed}`, profile: GRIPPY }).topSpeed;
    expect(errorOf(top(3), top(30))).toBeLessThan(0.01);
  });

  test('climbs through its gears', () => {
    expect([...new Set(channelsOf(FULL, { keys: GEARED }).gear)]).toEqual([1, 2, 3]);
  });

  test('gets twice the force from Wheel_Drive_Model All', () => {
    const keys = `${GEARED}${list('ForwardGearRatios', [5])}`;
    const set = { 'engine.torqueCurve': '1' };
    const speed = (model) =>
      metricsOf('top-speed', { keys, set, profile: `${GRIPPY}Wheel_Drive_Model ${model}` })
        .topSpeed;
    expect(errorOf(speed('Rear'), (4 * 5) / 0.6 / RESISTANCE)).toBeLessThan(0.02);
    expect(errorOf(speed('All'), 2 * speed('Rear'))).toBeLessThan(0.02);
  });

  test('loses torque to a powered wheel that is only visual', () => {
    const torque = (words) =>
      channelsOf([{ throttle: 1, for: 0.02 }], { keys: GEARED + wheels(words) }).motorTorque[1];
    expect(torque('s s p p pv pv')).toBe(torque('s s p p') / 2);
  });

  test('never shifts without WheelConfigurations', () => {
    const keys = `${list('ForwardGearRatios', [18, 12])}GearShift_UpThresholdRPM 1200`;
    const { gear, engineRpm } = channelsOf(FULL, { keys });
    expect([new Set(gear), new Set(engineRpm)]).toEqual([new Set([1]), new Set([1000])]);
  });

  test('drives forward on a negative reverse ratio', () => {
    const speed = (ratio) =>
      metricsOf([{ throttle: -1, for: 0.72 }], { keys: `${GEARED}ReverseGearRatio ${ratio}` });
    expect(speed(10).finalSpeed).toBeLessThan(-1);
    expect(speed(-10).maxSpeed).toBeGreaterThan(0.05);
    expect(speed(-10).maxReverseSpeed).toBeNull();
  });
});

describe('tracks', () => {
  const keys = `${wheels('pt pt pt pt')}CrawlerTrackSteering_Torque 10\n`;
  const yawRate = (step, more = '') =>
    channelsOf([{ ...step, for: 4 }], { keys: keys + more }).yawRate.at(-1);

  test('turn on the spot, and faster with less side friction', () => {
    const slippery = 'CrawlerTrackSteering_SidewaysFrictionMultiplier 0.5';
    expect(yawRate({ steer: 1 })).toBeGreaterThan(1);
    expect(yawRate({ steer: -1 }, slippery)).toBeLessThan(-2 * yawRate({ steer: 1 }));
  });

  test('turn the other way in reverse, as steered wheels would', () => {
    expect(yawRate({ throttle: 1, steer: 1 })).toBeGreaterThan(1);
    expect(yawRate({ throttle: -1, steer: 1 })).toBeLessThan(-1);
  });
});

describe('a two-wheeler', () => {
  const bike = `${wheels('s p')}Speed_Max 8\n`;
  const balanced = `${bike}WheelBalancing_ForceMultiplier 30\nWheelBalancing_UprightExponent 0.7\nRollAngularVelocityDamping 2\n`;
  const turn = [
    { throttle: 1, for: 3 },
    { steer: 1, for: 8 },
  ];

  test('falls over in a turn unless it is balanced', () => {
    expect(metricsOf(turn, { keys: bike }).rolloverTime).not.toBeNull();
    expect(metricsOf(turn, { keys: balanced }).rolloverTime).toBeNull();
  });

  test('leans into the turn until the righting torque matches the lean torque', () => {
    const keys = `${balanced}Steering_LeaningForceMultiplier 4`;
    // With the tyres' forces at the height of the centre of mass, the weight has no lever.
    const set = { 'wheel.forcePoint': '0.27' };
    const roll = mean(channelsOf([{ steer: 1, for: 10 }], { keys, set }).roll.slice(-100));
    expect(errorOf(roll, (Math.acos(1 - (4 / 30) ** (1 / 0.7)) * 180) / Math.PI)).toBeLessThan(
      0.03,
    );
  });
});
