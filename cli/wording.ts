import type { Problem } from '../core/analysis/outcome.ts';
import { metricSpec, type Metrics } from '../core/drives/metrics.ts';
import type { Diagnostic } from '../core/text/diagnostic.ts';
import { withPlace } from '../core/text/input-error.ts';
import type { Location } from '../core/text/source.ts';
import { formatQuantity, type SpeedUnit } from '../core/text/units.ts';
import type { Finding, VehicleInfo } from '../core/vehicle/vehicle.ts';
import { asTyped } from './names.ts';
import { table } from './output.ts';

// How several commands word core's results for people.

export const labelOf = (metric: string): string =>
  metricSpec(metric)?.label ?? metric.replace(/^speedAt:(.*)/, 'Speed at $1 s');

export const figureOf = (metric: string, value: number | null, speed: SpeedUnit): string =>
  formatQuantity(value, metricSpec(metric)?.unit ?? '', speed);

export const lineOf = ({ file, line }: Location): string => `${asTyped(file)}:${line}`;

export const metricsTable = (metrics: Metrics, speed: SpeedUnit): string =>
  table(
    'lr',
    Object.entries(metrics).map(([name, value]) => [labelOf(name), figureOf(name, value, speed)]),
  );

/** In the form that editors and CI services link to. */
export const diagnosticLine = (found: Diagnostic): string =>
  `${lineOf(found)}:${found.column}: ${found.severity}: ${found.message} [${found.code}]`;

export const findingLine = ({ message, location, code }: Finding): string =>
  `${message}${location ? ` (${lineOf(location)})` : ''} [${code}]`;

/** What a reader of these metrics should know. */
export const notesOn = ({ notes, caveats }: VehicleInfo, metrics: readonly string[]): string[] => [
  ...notes,
  ...metrics.flatMap((name) => (caveats[name] ? [`${labelOf(name)}: ${caveats[name]}`] : [])),
];

export const problemLine = ({ message, place }: Problem): string =>
  withPlace({ message, place: place && { ...place, file: asTyped(place.file) } });
