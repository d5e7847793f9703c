import type { VehicleModel } from './model.ts';

/**
 * Puts a fresh model in the place and the motion of another, such as the same vehicle before an edit.
 * Its centre of mass rests higher by `lift`, so its wheels meet the ground where the other's did.
 */
export function takeOver(model: VehicleModel, before: VehicleModel, lift: number): void {
  const { chassis } = model;
  const { body, wheels } = chassis;
  const from = before.chassis;
  body.copy(from.body);
  body.position.addScaled(body.up, lift);
  body.velocity.copy(from.body.velocity);
  body.spin.copy(from.body.spin);
  chassis.forwardSpeed = from.forwardSpeed;

  for (const [index, wheel] of wheels.entries()) {
    const twin = from.wheels.length === wheels.length ? from.wheels[index] : undefined;
    wheel.spin = (twin ? twin.spin * twin.spec.radius : from.forwardSpeed) / wheel.spec.radius;
    if (!twin) continue;
    wheel.grounded = twin.grounded;
    wheel.jounce = twin.jounce;
  }
  model.takeOver?.(before);
}
