import type { Chassis } from '../physics/chassis.ts';
import type { Drive } from './drive.ts';
import { SLIP_SPEED } from './motion.ts';
import type { Step } from './script.ts';

// Stops that are to be compared must begin alike: at one speed, and with the wheels rolling.

/** A wheel that outruns the road by this share is spinning. */
const SPINNING = 0.5;
/** A run-up that ends further than this share from the speed has missed it. */
const NEAR = 0.2;

export const isStop = (step: Step | undefined): boolean => Boolean(step?.brake || step?.handbrake);

/** The same steps, with the run-up to each stop going no faster than `speed` (m/s). */
export function brakingFrom(speed: number, steps: readonly Step[]): Step[] {
  return steps.flatMap((step, index): Step | Step[] => {
    if (isStop(step) || !isStop(steps.at(index + 1))) return step;
    if (typeof step.speed === 'number') {
      if (Math.abs(step.speed) <= speed) return step;
      // Wheels that spin and grip by turns can keep the driver from holding it: then it floors it.
      const [direction, least] = [Math.sign(step.speed), speed * (1 - NEAR / 2)];
      const until = { above: least, below: -least };
      return [
        { ...step, speed: direction * speed },
        { throttle: direction, until },
        { throttle: 0, for: 0 },
      ];
    }
    const { above = Infinity, below = -Infinity } = step.until ?? {};
    const until = { ...step.until, above: Math.min(above, speed), below: Math.max(below, -speed) };
    return { ...step, until };
  });
}

const isSpinning = ({ spin, spec, forwardSpeed }: Chassis['wheels'][number]): boolean =>
  Math.abs(spin * spec.radius - forwardSpeed) >
  SPINNING * Math.max(Math.abs(forwardSpeed), SLIP_SPEED);

export const hasWheelspin = ({ wheels }: Chassis): boolean => wheels.some(isSpinning);

/**
 * Just before a stop: takes out what is left of the driver's error in speed, and sets every wheel
 * rolling. The brakes would first have to stop a spinning one, so more power would lengthen the stop.
 */
export function lineUp(drive: Drive, speed: number): void {
  const { motion, model } = drive;
  while (motion.steps % (model.inputPeriod ?? 1) !== 0) drive.step();
  const ratio = speed / Math.abs(motion.speed);
  if (!(Math.abs(ratio - 1) <= NEAR)) return;
  const { body, wheels } = model.chassis;
  body.velocity.addScaled(body.velocity, ratio - 1);
  motion.speed *= ratio;
  for (const wheel of wheels) wheel.spin = motion.speed / wheel.spec.radius;
}
