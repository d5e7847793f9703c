import { GRAVITY } from '../../../physics/constants.ts';
import { tidy } from '../../../text/units.ts';
import type { Remark } from './catalogue.ts';
import type { VehicleReading } from '../files/reading.ts';
import type { Design } from '../driving/design.ts';

export function* checkChassis(
  reading: VehicleReading,
  { chassis, config }: Design,
): Generator<Remark> {
  if (config.driveline.drivenAxles === 0)
    yield reading.remark('vpp-no-drive', 'driveline.drivenAxles', 'No axle is driven', 1);
  if (chassis.wheels.some(({ sprungMass }) => sprungMass < 0)) {
    const message =
      'The centre of mass lies so far from the middle of the wheels that some carry nothing';
    yield reading.remark('vpp-balance', 'centerOfMass.z', message);
  }
  for (const axle of config.axles.keys()) {
    const { compression, droop, sprungMass, spring } = chassis.wheels[2 * axle];
    if (compression > 0) continue;
    const weight = sprungMass * GRAVITY;
    const message = `This spring holds ${Math.round(spring * droop)} N fully compressed, but carries ${Math.round(weight)} N at rest`;
    // Half of the travel at rest is VPP's own rule of thumb.
    yield reading.remark(
      'vpp-bottomed-out',
      `axles.${axle}.wheel.springRate`,
      message,
      tidy((2 * weight) / droop, 2),
    );
  }
}
