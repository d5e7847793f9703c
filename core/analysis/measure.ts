import { builtInDrive, isBuiltInDrive } from '../drives/built-in.ts';
import { NO_FIGURES, pickFigures, type Figures } from '../drives/figures.ts';
import { METRICS, metricSpec, type Metrics, type MetricSpec } from '../drives/metrics.ts';
import { figuresOfDrive } from '../drives/runner.ts';
import { resolveSetup } from '../games/setup.ts';
import { InputError } from '../text/input-error.ts';
import type { SourceFile } from '../text/source.ts';
import { didYouMean } from '../text/suggest.ts';
import type { Choices } from '../vehicle/choices.ts';
import type { Setup } from '../vehicle/game.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';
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
  /** No stop begins above this speed (m/s). */
  brakeFrom?: number;
}

/** What differs between the setups of one batch. */
export type Variant = Pick<Setup, keyof Choices | 'set'>;

export const withVariant = (setup: Setup, variant: Variant): Setup => ({
  ...setup,
  ...variant,
  set: { ...setup.set, ...variant.set },
});

/** Figures with nothing recorded, and the reason for each that is withheld. */
export function measureFigures(setup: Setup, measurement: Measurement = {}): Figures {
  const { metrics, drive, brakeFrom } = measurement;
  const vehicle = resolveSetup(setup);
  const figures = namingDivergence(vehicle, () => {
    if (drive && !metrics) return figuresOfDrive(vehicle, drive, { brakeFrom });
    const names = typeof metrics === 'object' ? metrics : suitedMetrics(vehicle, metrics);
    const specs = names.filter((name) => !isProbe(name)).map(metricNamed);
    const scriptOf = (spec: MetricSpec): SourceFile => drive ?? builtInDrive(spec.drive);
    const taken = [...new Set(specs.map(scriptOf))].map((script) => {
      const wanted = specs.filter((spec) => scriptOf(spec) === script).map(({ name }) => name);
      return pickFigures(wanted, figuresOfDrive(vehicle, script, { wanted, brakeFrom }));
    });
    const probes = { ...NO_FIGURES, metrics: measureProbes(vehicle, names.filter(isProbe)) };
    return pickFigures(names, ...taken, probes);
  });
  return vehicle.estimated ? { ...figures, estimated: true } : figures;
}

/** The metrics alone. */
export const measure = (setup: Setup, measurement?: Measurement): Metrics =>
  measureFigures(setup, measurement).metrics;

/** Throws `InputError`, with a suggestion, for a name that is no metric's. */
export function metricNamed(name: string): MetricSpec {
  const spec = metricSpec(name);
  if (spec) return spec;
  const names = METRICS.map((metric) => metric.name);
  const near = didYouMean(name, names);
  const hint = near ? `Did you mean ${near}?` : `There are: ${names.join(', ')}`;
  throw new InputError(`No metric is named "${name}". ${hint}`);
}

/** The metrics of the built-in drives that suit a vehicle. */
export function suitedMetrics(
  { drives }: Pick<VehicleInfo, 'drives'>,
  only?: 'headline',
): string[] {
  return METRICS.filter(
    ({ drive, headline }) => drives.includes(drive) && isBuiltInDrive(drive) && (headline || !only),
  ).map(({ name }) => name);
}
