import { describe, expect, test } from 'vitest';
import { Drive } from '../../../drives/drive.ts';
import { at, channelsOf, errorOf, metricsOf, vehicleOf } from '../vehicle/testing/vehicles.ts';

const FULL_THROTTLE = { throttle: 1, for: 30 };
const FIRE_TRUCK = { keys: 'Speed_Max 14.5', chassis: 'truck' };

// The figures come from a separate implementation of the same model, not from the game.
describe('the reference car, to within 3%', () => {
  test('accelerates', () => {
    const { speed } = channelsOf([FULL_THROTTLE]);
    for (const [time, expected] of [
      [1, 9.49],
      [2, 14.7],
      [5, 19.63],
      [30, 20.4],
    ])
      expect(errorOf(at(speed, time), expected), `at ${time} s`).toBeLessThan(0.03);
    expect(errorOf(metricsOf('launch').zeroTo50, 1.78)).toBeLessThan(0.03);
  });

  // The reference takes the downforce from the present speed, and the game from the last tick's.
  test('brakes, given the reference’s downforce', () => {
    const drive = new Drive(vehicleOf());
    const { body } = drive.model.chassis;
    drive.inputs.throttle = 1;
    while (drive.motion.time < 30) drive.step();
    Object.assign(drive.inputs, { throttle: 0, brake: 1 });
    for (let last = drive.motion.speed; drive.motion.speed > 0.2;) {
      const { speed, steps } = drive.motion;
      if (steps % 4 === 0) {
        body.force.addScaled(body.up, (40 * (last - speed)) / 21.25);
        last = speed;
      }
      drive.step();
    }
    const { brakingDistance } = drive.meters.report('brake').metrics;
    expect(errorOf(brakingDistance, 5.8)).toBeLessThan(0.03);
    expect(metricsOf('brake').brakingDistance).toBeLessThan(brakingDistance);
  });

  test('turns', () => {
    const steps = [
      { throttle: 1, for: 15 },
      { steer: 1, for: 25 },
    ];
    const { turnRadius } = metricsOf(steps, { keys: `Steering_Angle_Max 14` });
    expect(errorOf(turnRadius, 18.7)).toBeLessThan(0.03);
  });
});

// Players reported cars stuck at 24 km/h in 2019, and the cure was a wheel mass of 2.
test.each([
  ['fire truck', FIRE_TRUCK, 25.5, 62.8],
  ['police car', {}, 25.3, 73.5],
])('the %s is trapped by wheelspin with wheel mass 1, and free with 2', (_, car, trapped, free) => {
  const kmh = (mass) =>
    3.6 * metricsOf('top-speed', { ...car, profile: `Wheel_Mass ${mass}` }).topSpeed;
  expect(errorOf(kmh(1), trapped)).toBeLessThan(0.03);
  expect(errorOf(kmh(2), free)).toBeLessThan(0.03);
});
