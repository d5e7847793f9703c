import type { Problem } from '../core/analysis/outcome.ts';
import { figureNamed } from '../core/analysis/studies/figures.ts';
import type { Figures } from '../core/drives/figures.ts';
import { caveatOn, reasonsInFull, stopSpeedInWords } from '../core/report/figure-rows.ts';
import type { Diagnostic } from '../core/text/diagnostic.ts';
import { withPlace } from '../core/text/input-error.ts';
import type { Location } from '../core/text/source.ts';
import { formatQuantity, type SpeedUnit } from '../core/text/units.ts';
import type { Finding, VehicleInfo } from '../core/vehicle/vehicle.ts';
import { asTyped } from './names.ts';
import { table } from './output.ts';

// How several commands word core's results for people.

export const labelOf = (metric: string, speed?: SpeedUnit): string =>
  figureNamed(metric, speed).label;

export const figureOf = (metric: string, value: number | null, speed: SpeedUnit): string =>
  formatQuantity(value, figureNamed(metric).unit, speed);

export const lineOf = ({ file, line }: Location): string => `${asTyped(file)}:${line}`;

/** A figure, or the reason why it is withheld. */
export const cellOf = (name: string, { metrics, withheld }: Figures, speed: SpeedUnit): string =>
  name in withheld ? withheld[name] : figureOf(name, metrics[name] ?? null, speed);

/** A metric's label over these rows, with the speed that their stops are from. */
export function headingOf(name: string, rows: readonly Figures[], speed: SpeedUnit): string {
  const from = rows.find(({ stopSpeeds }) => name in stopSpeeds)?.stopSpeeds[name];
  return [labelOf(name), stopSpeedInWords(name, from, speed) ?? []].flat().join(' ');
}

export const withheldIn = (rows: readonly Figures[], names: readonly string[]): string[] =>
  reasonsInFull(rows.flatMap(({ withheld }) => names.map((name) => withheld[name])));

export const figuresTable = (
  figures: Figures,
  names: readonly string[],
  speed: SpeedUnit,
): string =>
  table(
    'lr',
    names.map((name) => [headingOf(name, [figures], speed), cellOf(name, figures, speed)]),
  );

/** In the form that editors and CI services link to. */
export const diagnosticLine = (found: Diagnostic): string =>
  `${lineOf(found)}:${found.column}: ${found.severity}: ${found.message} [${found.code}]`;

export const findingLine = ({ message, location, code }: Finding): string =>
  `${message}${location ? ` (${lineOf(location)})` : ''} [${code}]`;

/** What a reader of these metrics should know. */
export function notesOn(info: VehicleInfo, metrics: readonly string[]): string[] {
  const labels = new Map<string, string[]>();
  for (const name of metrics) {
    const caveat = caveatOn(info, name);
    if (caveat) labels.set(caveat, [...(labels.get(caveat) ?? []), labelOf(name)]);
  }
  return [...info.notes, ...[...labels].map(([caveat, of]) => `${of.join(', ')}: ${caveat}`)];
}

export const problemLine = ({ message, place }: Problem): string =>
  withPlace({ message, place: place && { ...place, file: asTyped(place.file) } });
