import { LIMITS } from '../../../text/limits.ts';
import type { Remark } from '../checks/catalogue.ts';
import { drivenAxlesOf } from '../driving/driveline-plan.ts';
import type { VehicleReading } from './reading.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth'];

function* engineFaults(reading: VehicleReading): Generator<Remark> {
  const { engine } = reading.config;
  for (const [low, high] of [
    ['idleRpm', 'peakRpm'],
    ['peakRpm', 'maxRpm'],
  ] as const) {
    if (engine[high] > engine[low]) continue;
    const message = `engine.${high} (${engine[high]}) must be above engine.${low} (${engine[low]})`;
    yield reading.remark('vpp-engine-speeds', `engine.${high}`, message);
  }
}

function* axleFaults(reading: VehicleReading): Generator<Remark> {
  const { config, source } = reading;
  const { axles } = config;
  if (axles.length < 2 || 2 * axles.length > LIMITS.wheels) {
    const message = `The studio drives vehicles of 2 to ${LIMITS.wheels / 2} axles, and this one has ${axles.length < 2 ? axles.length : 'more'}`;
    yield { code: 'vpp-axles', range: source.root.get('axles').keyRange, message };
    return;
  }
  if (!source.isUnity && axles.every(({ position }) => position === axles[0].position))
    yield reading.remark('vpp-axles', 'axles.1.position', 'Each axle needs a position of its own');
  const driven = drivenAxlesOf(config);
  for (const [i, axle] of driven.entries()) {
    const path = `driveline.${ORDINALS[i]}DrivenAxle`;
    if (!axles[axle])
      yield reading.remark(
        'vpp-axles',
        path,
        `${path} is ${axle}, but the axles are numbered 0 to ${axles.length - 1}`,
      );
    else if (driven.indexOf(axle) < i)
      yield reading.remark(
        'vpp-axles',
        path,
        `${path} names axle ${axle}, which is driven already`,
      );
  }
}

/** Nothing says which of the two Unity takes. */
function* duplicates({ blocks, source }: VehicleReading): Generator<Remark> {
  const folded = (key: string): string => (source.isUnity ? key : key.toLowerCase());
  for (const { place, table } of blocks) {
    const known = new Set(Object.keys(table).map(folded));
    const seen = new Set<string>();
    for (const { key, keyRange: range } of place.children) {
      if (seen.has(folded(key)) && known.has(folded(key)))
        yield { code: 'vpp-duplicate-key', range, message: `${key} is written twice: keep one` };
      seen.add(folded(key));
    }
  }
}

/** All that keeps a vehicle from being driven. */
export function faultsOf(reading: VehicleReading): Remark[] {
  // Values that count as their defaults would raise faults of their own.
  if (reading.faults.length > 0) return reading.faults;
  return [...duplicates(reading), ...engineFaults(reading), ...axleFaults(reading)];
}
