import { InputError } from '../../../text/input-error.ts';
import { locate } from '../../../text/source.ts';
import type { Vehicle } from '../../../vehicle/vehicle.ts';
import { CHANNELS } from '../driving/channels.ts';
import { CarModel } from '../driving/model.ts';
import type { ChosenCar } from '../files/selection.ts';
import { writtenIn } from '../pack/models.ts';
import { typeOfEntry } from '../pack/vehicle-type.ts';
import { notACar, whyNoHandling } from '../pack/wording.ts';
import { build } from './build.ts';
import { diagnose } from './causes/index.ts';
import { describe, DRIVES } from './describe.ts';
import { findingsOf } from './findings.ts';

/** Without a handling or a config, every value would be the generic car’s. */
function refuseUndrivable({ name, model, base, car, handlingFile }: ChosenCar): void {
  const type = model?.type ?? (base && typeOfEntry(base)) ?? 'car';
  const placeOf = (key: 'type' | 'handlingId') =>
    model && locate(model.file, (writtenIn(model.item, key) ?? model.item).range);
  if (type !== 'car') {
    const place = model?.type
      ? placeOf('type')
      : handlingFile && locate(handlingFile, base?.nameRange);
    throw new InputError(notACar(name, type), place);
  }
  if (model && !base && !car) throw new InputError(whyNoHandling(model), placeOf('handlingId'));
}

export function vehicleOf(chosen: ChosenCar): Vehicle {
  refuseUndrivable(chosen);
  const built = build(chosen);
  return {
    surface: 'dry',
    channels: CHANNELS,
    spec: built.spec,
    createModel: (conditions) => new CarModel(built.spec, conditions),
    estimated: true,
    drives: DRIVES,
    describe: () => describe(built),
    findings: (run) => findingsOf(built, run),
    diagnose: (run, symptom) => diagnose(built, run, symptom),
  };
}
