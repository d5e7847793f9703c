import { entryIn, textOf } from '../../../formats/dat/parser.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { speedInBothUnits, tidy } from '../../../text/units.ts';
import { reasonOf } from '../../../vehicle/key-definition.ts';
import { fatalKeysOf, hasPowerSource, NO_POWER_SOURCE } from '../files/spawning.ts';
import type { VehicleFile } from '../files/vehicle-file.ts';
import type { DatReporter } from './catalogue.ts';
import { removal, setting, valueRangeOf } from './fixes.ts';
import { vehicleEffects } from './no-effect.ts';

function checkEffects(reporter: DatReporter, vehicle: VehicleFile): void {
  const { file } = reporter;
  for (const { entry, inert } of vehicleEffects(vehicle)) {
    if (!entry || !inert) continue;
    const { code, enabledBy } = inert;
    reporter.report(
      code,
      entry.key.range,
      `${entry.key.text} has no effect: ${reasonOf(inert)}.`,
      ...(enabledBy ? setting(file, enabledBy, 'true') : []),
      removal(file, entry),
    );
  }
}

function checkSpeed(reporter: DatReporter, { keys, targetSpeed, gearRatios }: VehicleFile): void {
  const { entry, value } = keys.Speed_Max;
  if (!entry || !(targetSpeed > value)) return;
  const cap =
    gearRatios.length > 0
      ? ' With a gearbox that is no cap: it only scales steering and the like.'
      : '';
  reporter.report(
    'speed-target',
    valueRangeOf(entry),
    `The game aims for 1.25 times Speed_Max: ${tidy(targetSpeed)} m/s, ${speedInBothUnits(targetSpeed)}.${cap}`,
  );
}

function checkGearbox(
  reporter: DatReporter,
  { asset, keys, wheels, gearRatios }: VehicleFile,
): void {
  if (gearRatios.length === 0) return;
  const { key, entry, value } = keys.ReverseGearRatio;
  if (entry && value < 0)
    reporter.report(
      'reverse-drives-forward',
      valueRangeOf(entry),
      'The game already turns the torque round in reverse, so a negative ratio drives forward.',
      ...setting(asset.file, key, String(-value)),
    );
  const sensed = wheels?.some(
    ({ keys }) => keys.IsColliderPowered.value && keys.WheelColliderPath.value,
  );
  if (!sensed)
    reporter.report(
      'gearbox-never-shifts',
      entryIn(asset.body, 'ForwardGearRatios')?.key.range,
      `The engine will stay at idle and never shift up: the gearbox reads its speed from the wheels that WheelConfigurations marks IsColliderPowered, and ${wheels ? 'none is' : 'the file has no such list'}.`,
    );
}

function checkDroppedWheels(reporter: DatReporter, { asset, wheels = [] }: VehicleFile): void {
  const list = entryIn(asset.body, 'WheelConfigurations')?.node;
  const kept = new Set<unknown>(wheels.map(({ block }) => block));
  for (const item of list?.type === 'list' ? list.items : []) {
    if (kept.has(item)) continue;
    const message =
      'The game drops a wheel with no WheelColliderPath and no ModelPath, so each later wheel’s index is one lower.';
    reporter.report('wheel-dropped', item.range, message);
  }
}

const MODEL_STEERING = /^(Crawler|Num_Steering_Tires|Steering_Tire_\d+)$/i;

function checkModelSteering(reporter: DatReporter, { asset, wheels }: VehicleFile): void {
  if (!wheels) return;
  for (const entry of asset.body.entries.values()) {
    const { text, range } = entry.key;
    if (!MODEL_STEERING.test(text)) continue;
    const message = `${text} has no effect: WheelConfigurations is set, and says which wheels turn.`;
    reporter.report('key-overridden', range, message, removal(asset.file, entry));
  }
}

function checkSteeringRate(reporter: DatReporter, { asset, keys, engine }: VehicleFile): void {
  const rate = keys.Steering_Angle_Turn_Speed;
  if (!(rate.value < 0) || (engine !== 'Car' && engine !== 'Plane')) return;
  const cause = [rate, keys.Steering_Angle_Max, keys.Steer_Max].find(({ entry }) => entry);
  if (!cause?.entry) return;
  const how =
    cause === rate
      ? 'The rate is negative'
      : `A negative ${cause.key} makes the steering rate negative`;
  reporter.report(
    'steering-runs-away',
    valueRangeOf(cause.entry),
    `${how}, so each steered wheel turns away from its goal without end.`,
    ...setting(asset.file, rate.key, String(-rate.value)),
  );
}

function checkSpawning(reporter: DatReporter, { asset }: VehicleFile): void {
  const { file, body } = asset;
  for (const { entry, reason, words = [] } of fatalKeysOf(asset)) {
    const meant = didYouMean(textOf(entry.node)?.trim() ?? '', words);
    reporter.report(
      'key-stops-loading',
      valueRangeOf(entry),
      `The game doesn’t load this vehicle: ${reason}.`,
      ...(meant ? setting(file, entry.key.text, meant) : []),
      removal(file, entry),
    );
  }
  if (hasPowerSource(asset)) return;
  const fuel = entryIn(body, 'Fuel');
  const range = fuel && valueRangeOf(fuel);
  reporter.report('no-fuel', range, NO_POWER_SOURCE, ...setting(file, 'Fuel', '1000'));
}

export function checkVehicle(reporter: DatReporter, vehicle: VehicleFile): void {
  checkEffects(reporter, vehicle);
  checkSpeed(reporter, vehicle);
  checkGearbox(reporter, vehicle);
  checkDroppedWheels(reporter, vehicle);
  checkModelSteering(reporter, vehicle);
  checkSteeringRate(reporter, vehicle);
  checkSpawning(reporter, vehicle);
}
