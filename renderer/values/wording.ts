import type { Place } from '../../core/text/input-error.ts';
import { baseName } from '../../core/text/paths.ts';
import { displayUnit, tidy, withUnit, type SpeedUnit } from '../../core/text/units.ts';
import type { Scalar, Source } from '../../core/vehicle/keys.ts';

// How values and their sources are put in words, in the hover, the form and the tables alike.

export const placeName = ({ file, line }: Place): string =>
  baseName(file) + (line === undefined ? '' : `:${line}`);

export function sourceName(source: Source): string {
  if (source.kind === 'file') return placeName(source.location);
  return `${source.kind}: ${source.note}`;
}

/** Six digits hide the noise of 32-bit floats. A speed stays in m/s unless `speed` is given. */
export function valueText(value: Scalar, unit = '', speed?: SpeedUnit): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value;
  const shown = speed ? displayUnit(unit, speed) : { unit, factor: 1 };
  return withUnit(tidy(value * shown.factor, 6), shown.unit);
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A game may give its reason as a whole sentence, or as the bare cause. */
export const noEffect = (reason: string): string =>
  reason.startsWith('No effect') ? reason : `No effect: ${reason}`;
