import type { Field, Source } from '../../../../vehicle/keys.ts';
import type { EffectiveValue } from '../../../../vehicle/vehicle.ts';
import type { VehicleReading } from '../../files/reading.ts';
import type { Design } from '../../driving/design.ts';

const derived = (note: string): Source => ({ kind: 'default', note });

/** The paths that every game has, then each field that acts. VPP has no profiles, so nothing was different before. */
export function valuesOf(
  reading: VehicleReading,
  design: Design,
  fields: readonly Field[],
): Record<string, EffectiveValue> {
  const values: Record<string, EffectiveValue> = {};
  const put = (
    path: string,
    value: EffectiveValue['value'],
    source: Source,
    unit?: string,
  ): void => {
    values[path] = { value, before: value, source, ...(unit && { unit }) };
  };
  const byKey = new Map(fields.map((field) => [field.key, field]));
  const alias = (path: string, key: string, value?: number): void => {
    const field = byKey.get(key);
    if (field) put(path, value ?? field.value, field.source, field.spec.unit);
  };

  alias('body.mass', 'm_Mass');
  alias('body.drag', 'm_Drag');
  put('finalDrive', design.driveline.finalDrive, derived('the differentials’ ratios, multiplied'));
  for (const [i, { radius, mass }] of reading.wheels.entries()) {
    alias(`wheels.${i}.radius`, `axles.${i >> 1}.wheel.radius`, radius);
    alias(`wheels.${i}.mass`, `axles.${i >> 1}.wheel.mass`, mass);
    put(
      `wheels.${i}.driven`,
      design.driveline.drivenWheels.includes(i),
      derived('by the driveline'),
    );
    put(`wheels.${i}.braked`, design.corners[i].brakeTorque > 0, derived('by the brake circuit'));
  }
  for (const { key } of fields)
    if (!reading.whyInert(key) && !/^m_(Mass|Drag)$|\.wheel\.(radius|mass)$/.test(key))
      alias(key, key);
  return values;
}
