import { expect, test } from 'vitest';
import { FRICTION_BLOCKS, PROFILE_KEYS, STOCK_FRICTION } from '../keys/profile.ts';
import { block, errorOf, GEARED, metricsOf } from './testing/vehicles.ts';

const BASE = 'Wheel_Mass 2\n';
const friction = (name, change) => block(name, { ...STOCK_FRICTION[name], ...change });
const forward = (change) => friction('Wheel_Friction_Forward', change);
const sideways = (change) => friction('Wheel_Friction_Sideways', change);

/** A change to the default profile, the drive and metric that show it, and which way that goes. */
const EFFECTS = [
  ['Root_Mass 1.3', 'launch', 'zeroTo50', 'up'],
  ['Root_Mass_Multiplier 1.3', 'launch', 'zeroTo50', 'up'],
  ['Root_Drag_Multiplier 2', 'top-speed', 'topSpeed', 'down'],
  ['Root_Angular_Drag_Multiplier 100', 'turn', 'turnRadius', 'up'],
  ['Carjack_Force_Multiplier 2', 'carjack', 'maxHeight', 'up'],
  ['Wheel_Mass 8', 'launch', 'zeroTo50', 'up'],
  ['Wheel_Damping_Rate 0.4', 'top-speed', 'topSpeed', 'down'],
  ['Wheel_Suspension_Force 60', 'skidpad', 'maxRoll', 'down'],
  ['Wheel_Suspension_Damper 4', 'bump', 'bumpStopTime', 'down'],
  ['Wheel_Stiffness_Traction_Multiplier 0.8', 'snow', 'snowSpeed', 'up'],
  ['Motor_Torque_Multiplier 0.5', 'top-speed', 'topSpeed', 'down'],
  ['Brake_Torque_Multiplier 0.1', 'brake', 'brakingDistance', 'up'],
  ['Brake_Torque_Traction_Multiplier 0', 'snow', 'snowBrakingDistance', 'up'],
  ['Wheel_Drive_Model All', 'launch', 'zeroTo50', 'down'],
  ['Wheel_Brake_Model Rear', 'brake', 'brakingDistance', 'up'],
  [forward({ Stiffness: 4 }), 'brake', 'brakingDistance', 'down'],
  [forward({ Extremum_Value: 0.6 }), 'top-speed', 'topSpeed', 'down'],
  [forward({ Extremum_Slip: 0.7 }), 'top-speed', 'topSpeed', 'down'],
  [sideways({ Stiffness: 0.4 }), 'skidpad', 'maxLateralG', 'down'],
  [sideways({ Extremum_Value: 0.4 }), 'skidpad', 'maxLateralG', 'down'],
  [sideways({ Extremum_Slip: 0.45 }), 'skidpad', 'maxLateralG', 'down'],
];

test.each(EFFECTS)('%j: in %s, %s goes %s', (change, drive, metric, way) => {
  const before = metricsOf(drive, { profile: BASE })[metric];
  const after = metricsOf(drive, { profile: BASE + change })[metric];
  expect(after).not.toBeNull();
  if (way === 'up') expect(after).toBeGreaterThan(1.02 * before);
  else expect(after).toBeLessThan(0.98 * before);
});

test('Wheel_Mass_Multiplier drives as the same Wheel_Mass does', () => {
  const multiplied = metricsOf('launch', { profile: 'Wheel_Mass_Multiplier 3' });
  expect(multiplied).toEqual(metricsOf('launch', { profile: 'Wheel_Mass 3' }));
  expect(multiplied).not.toEqual(metricsOf('launch', { profile: '' }));
});

test('Motor_Torque_Clamp_Multiplier decides whether the target speed holds', () => {
  const topSpeed = (share) =>
    metricsOf('top-speed', {
      profile: `Wheel_Mass 5\nMotor_Torque_Multiplier 1.4\nMotor_Torque_Clamp_Multiplier ${share}`,
    }).topSpeed;
  expect(errorOf(topSpeed(0.5), 21.25)).toBeLessThan(0.02);
  expect(topSpeed(1)).toBeGreaterThan(1.3 * 21.25);
});

test('those are all 19 keys', () => {
  const tested = EFFECTS.map(([change]) => /\w+/.exec(change)[0]);
  const keys = [...Object.keys(PROFILE_KEYS), ...FRICTION_BLOCKS];
  expect(keys).toHaveLength(19);
  expect(new Set([...tested, 'Wheel_Mass_Multiplier', 'Motor_Torque_Clamp_Multiplier'])).toEqual(
    new Set(keys),
  );
});

test.each([
  ['Asymptote_Value', 1, ['documented', 'intended']],
  ['Asymptote_Slip', 2, ['intended']],
])('%s %d shortens a locked-wheel stop only under %j', (key, value, applying) => {
  const stop = (profile, rules) =>
    metricsOf('brake', { keys: 'Brake 500', profile, rules }).brakingDistance;
  const stock = stop(BASE, 'game');
  for (const rules of ['game', 'documented', 'intended']) {
    const distance = stop(BASE + forward({ [key]: value }), rules);
    if (applying.includes(rules)) expect(distance).toBeLessThan(0.9 * stock);
    else expect(distance).toBe(stock);
  }
});

test('the motor torque keys do nothing to a geared vehicle', () => {
  const profile = `${BASE}Motor_Torque_Multiplier 3\nMotor_Torque_Clamp_Multiplier 0`;
  expect(metricsOf('launch', { keys: GEARED, profile })).toEqual(
    metricsOf('launch', { keys: GEARED, profile: BASE }),
  );
});

test('Traction makes snow a dry road', () => {
  const steps = [
    { throttle: 1, for: 4 },
    { throttle: 0, brake: 1, for: 3 },
  ];
  expect(metricsOf({ surface: 'snow', steps }, { keys: 'Traction' })).toEqual(metricsOf(steps));
});
