import type { Chassis } from '../physics/chassis.ts';
import { SLIP_SPEED } from './motion.ts';
import type { Step } from './script.ts';

// Stops that are to be compared must begin alike: at one speed, and with the wheels rolling.

/** A wheel that outruns the road by this share is spinning. */
const SPINNING = 0.5;

export const isStop = (step: Step | undefined): boolean => Boolean(step?.brake || step?.handbrake);

/** The same steps, with the run-up to each stop going no faster than `speed` (m/s). */
export function brakingFrom(speed: number, steps: readonly Step[]): Step[] {
  return steps.map((step, index) => {
    if (isStop(step) || !isStop(steps.at(index + 1))) return step;
    if (typeof step.speed === 'number')
      return { ...step, speed: Math.sign(step.speed) * Math.min(speed, Math.abs(step.speed)) };
    const { above = Infinity, below = -Infinity } = step.until ?? {};
    const until = { ...step.until, above: Math.min(above, speed), below: Math.max(below, -speed) };
    return { ...step, until };
  });
}

const isSpinning = ({ spin, spec, forwardSpeed }: Chassis['wheels'][number]): boolean =>
  Math.abs(spin * spec.radius - forwardSpeed) >
  SPINNING * Math.max(Math.abs(forwardSpeed), SLIP_SPEED);

export const hasWheelspin = ({ wheels }: Chassis): boolean => wheels.some(isSpinning);

/** The brakes would first have to stop a spinning wheel, and so more power would lengthen the stop. */
export function endWheelspin({ wheels }: Chassis): void {
  for (const wheel of wheels)
    if (Math.abs(wheel.spin) * wheel.spec.radius > Math.abs(wheel.forwardSpeed)) wheel.spin = wheel.forwardSpeed / wheel.spec.radius;
}
