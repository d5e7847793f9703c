import { builtInDrive, isBuiltInDrive } from '../drives/built-in.ts';
import { METRICS, metricSpec, type Metrics, type MetricSpec } from '../drives/metrics.ts';
import { measureDrive } from '../drives/runner.ts';
import { resolveSetup } from '../games/setup.ts';
import { InputError } from '../text/input-error.ts';
import type { SourceFile } from '../text/source.ts';
import { didYouMean } from '../text/suggest.ts';
import type { Choices } from '../vehicle/choices.ts';
import type { Setup } from '../vehicle/game.ts';
import type { Vehicle } from '../vehicle/vehicle.ts';
import { namingDivergence } from './divergence.ts';
import { isProbe, measureProbes } from './probes.ts';

export interface Measurement {
  /**
   * Metric names or probes; `headline` for the few that always stand in the table. If not given,
   * all those of the drives that suit the vehicle, or all that `drive` gives.
   */
  metrics?: readonly string[] | 'headline';
  /** If not given, each metric is taken in the built-in drive that owns it. */
  drive?: SourceFile;
}

/** What differs between the setups of one batch. */
export type Variant = Pick<Setup, keyof Choices | 'set'>;

export const withVariant = (setup: Setup, variant: Variant): Setup => ({
  ...setup,
  ...variant,
  set: { ...setup.set, ...variant.set },
});

/** Figures with nothing recorded. */
export function measure(setup: Setup, { metrics, drive }: Measurement = {}): Metrics {
  const vehicle = resolveSetup(setup);
  return namingDivergence(vehicle, () => {
    if (drive && !metrics) return measureDrive(vehicle, drive);
    const names = typeof metrics === 'object' ? metrics : suitedMetrics(vehicle, metrics);
    const specs = names.filter((name) => !isProbe(name)).map(metricNamed);
    const taken = {
      ...(drive ? takeIn(vehicle, drive, specs) : takeInOwners(vehicle, specs)),
      ...measureProbes(vehicle, names.filter(isProbe)),
    };
    return Object.fromEntries(names.map((name) => [name, taken[name] ?? null]));
  });
}

/** Throws `InputError`, with a suggestion, for a name that is no metric's. */
export function metricNamed(name: string): MetricSpec {
  const spec = metricSpec(name);
  if (spec) return spec;
  const names = METRICS.map((metric) => metric.name);
  const near = didYouMean(name, names);
  const hint = near ? `Did you mean ${near}?` : `There are: ${names.join(', ')}`;
  throw new InputError(`No metric is named "${name}". ${hint}`);
}

function suitedMetrics(vehicle: Vehicle, only: 'headline' | undefined): string[] {
  const { drives } = vehicle.describe();
  return METRICS.filter(
    ({ drive, headline }) => drives.includes(drive) && isBuiltInDrive(drive) && (headline || !only),
  ).map(({ name }) => name);
}

function takeIn(vehicle: Vehicle, drive: SourceFile, specs: readonly MetricSpec[]): Metrics {
  if (specs.length === 0) return {};
  const names = specs.map(({ name }) => name);
  const all = measureDrive(vehicle, drive, names);
  return Object.fromEntries(names.map((name) => [name, all[name]]));
}

function takeInOwners(vehicle: Vehicle, specs: readonly MetricSpec[]): Metrics {
  const taken: Metrics = {};
  for (const owner of new Set(specs.map(({ drive }) => drive))) {
    const owned = specs.filter(({ drive }) => drive === owner);
    Object.assign(taken, takeIn(vehicle, builtInDrive(owner), owned));
  }
  return taken;
}
