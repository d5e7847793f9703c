import type { GameSetup } from '../../../vehicle/game.ts';
import type { Vehicle, VehicleInfo } from '../../../vehicle/vehicle.ts';
import { drivableOf } from '../driving/model.ts';
import { assemblyOf } from './assembly.ts';
import { drivesFor } from './describe/drives.ts';
import { infoOf } from './describe/info.ts';
import { drivingSpecOf } from './driving-spec.ts';
import { shakenByHeavyWheels } from './findings.ts';
import { validate } from './validate.ts';

/** Takes an assembled setup. Throws `InputError` for a vehicle that can't be simulated. */
export function resolveVehicle(setup: GameSetup): Vehicle {
  const assembly = assemblyOf(setup);
  validate(assembly);
  const spec = drivingSpecOf(assembly);
  const drivable = drivableOf(spec);
  let info: VehicleInfo | undefined;
  return {
    ...drivable,
    estimated: assembly.estimated,
    drives: drivesFor(spec),
    describe: () => (info ??= infoOf(assembly, spec, drivable.channels)),
    findings: (run) => shakenByHeavyWheels(assembly, run),
  };
}
