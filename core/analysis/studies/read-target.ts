import { metricSpec } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import { displayUnit } from '../../text/units.ts';
import type { Setup } from '../../vehicle/game.ts';
import { unwrap } from '../outcome.ts';
import { figureNamed } from './figures.ts';
import type { Workers } from './study.ts';

// Targets as people write them: on the command line, in a sheet, or in the window.

/** A figure in SI units, or a multiple of the figure that the vehicle has now. */
export type Target = number | { times: number };

/** By metric. */
export type AskedTargets = Readonly<Record<string, Target>>;

const SPEED_UNITS: Readonly<Partial<Record<string, number>>> = {
  'km/h': displayUnit('m/s', 'km/h').factor,
  kmh: displayUnit('m/s', 'km/h').factor,
  kph: displayUnit('m/s', 'km/h').factor,
  mph: displayUnit('m/s', 'mph').factor,
};

/** How many of `unit` make one of the metric's SI unit. Throws `InputError` for a unit that it can't be in. */
export function perSiUnit(metric: string, unit: string): number {
  const own = figureNamed(metric).unit;
  const speed = SPEED_UNITS[unit.toLowerCase()];
  if (unit === '' || unit.toLowerCase() === own.toLowerCase()) return 1;
  // A name that is no metric's is refused later, with a suggestion.
  if (speed && (own === 'm/s' || !(own || metricSpec(metric)))) return speed;
  if (speed) throw new InputError(`${metric} isn’t a speed, so it can’t be in ${unit}`);
  const units = own === 'm/s' ? 'is in km/h, mph or m/s' : own ? `is in ${own}` : 'has no unit';
  throw new InputError(`${metric} ${units}, not ${unit}`);
}

/** Reads `2.5`, `180 km/h`, `110mph` or `-10%`. A bare number is in `unit`, or else SI. Throws `InputError`. */
export function readTarget(metric: string, text: string, unit = ''): Target {
  const form = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*(%|[a-z°][a-z°/]*)?$/i;
  const [, digits, own = unit] = form.exec(text.trim().replace('−', '-')) ?? [];
  const value = Number(digits);
  if (!Number.isFinite(value))
    throw new InputError(
      `"${text}" is not a number${text.includes(',') ? '. Decimals take a point' : ''}`,
    );
  if (own !== '%') return value / perSiUnit(metric, own);
  // A spreadsheet saves +10% as 10%.
  if (value <= -100) throw new InputError(`${metric} can’t fall by 100% or more`);
  return { times: 1 + value / 100 };
}

/** The targets as figures. It drives the vehicle only if some are relative. Throws `InputError`. */
export async function absoluteTargets(
  { run, signal }: Workers,
  setup: Setup,
  asked: AskedTargets,
  drive?: SourceFile,
): Promise<Record<string, number>> {
  const metrics = Object.keys(asked).filter((metric) => typeof asked[metric] !== 'number');
  const now =
    metrics.length > 0 ? unwrap(await run('measure', { setup, metrics, drive }, signal)) : {};
  const figureOf = (metric: string, target: Target): number => {
    if (typeof target === 'number') return target;
    const present = now[metric];
    if (present !== null) return present * target.times;
    throw new InputError(
      `${figureNamed(metric).label}: it has no such figure now, so the target can’t be a percentage`,
    );
  };
  return Object.fromEntries(
    Object.entries(asked).map(([metric, target]) => [metric, figureOf(metric, target)]),
  );
}
