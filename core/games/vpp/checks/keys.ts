import { endOf, rangeBetween } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { isAdded } from '../../../unity/overrides.ts';
import type { Remark } from './catalogue.ts';
import { HEADER_KEYS } from '../files/own-file.ts';
import type { VehicleReading } from '../files/reading.ts';

/** A prefab has many keys that the studio doesn't read, so there only a near miss of a missing one counts. */
export function* unknownKeys({ blocks, source }: VehicleReading): Generator<Remark> {
  for (const { path, table, place } of blocks) {
    const names = [...Object.keys(table), ...(path === '' && !source.isUnity ? HEADER_KEYS : [])];
    const missing = names.filter((name) => !place.get(name).exists);
    for (const value of place.kind === 'map' ? place.children : []) {
      const { key, keyRange: range } = value;
      if (Object.hasOwn(table, key)) continue;
      const isLike = (name: string): boolean => name.toLowerCase() === key.toLowerCase();
      const meant = didYouMean(key, isAdded(value) ? names : missing);
      const isSlip = missing.some(isLike) || (isAdded(value) && meant);
      if (!range || (source.isUnity ? !isSlip : names.some(isLike))) continue;
      const reader = source.isUnity ? 'Unity' : 'The studio';
      yield {
        code: 'vpp-unknown-key',
        range,
        message: `${reader} doesn’t read "${key}" here${meant ? `. Did you mean ${meant}?` : ''}`,
        fix: meant
          ? { title: `Change to ${meant}`, edits: [{ ...range, text: meant }] }
          : undefined,
      };
    }
  }
}

export function* valuesOutOfRange(reading: VehicleReading): Generator<Remark> {
  for (const [path, { key, value }] of reading.entries) {
    const { range, slider } = key;
    if (!range || typeof value !== 'number' || key.type === 'list' || reading.whyInert(path))
      continue;
    const [low, high] = range;
    if (slider && (value < low || value > high)) {
      const message = `VPP allows ${low} to ${high} for ${path}`;
      yield reading.remark('vpp-out-of-range', path, message, value < low ? low : high);
    } else if (value < 0 && low >= 0) {
      yield reading.remark('vpp-out-of-range', path, `${path} can’t be negative`, -value);
    }
  }
}

/** Neighbouring lines that have no effect for one reason are reported as one. */
export function keysWithNoEffect(reading: VehicleReading): Remark[] {
  // Unity writes every key, used or not, so in a prefab there is nothing to mend.
  if (reading.source.isUnity) return [];
  const idle = [...reading.entries]
    .flatMap(([path, { places }]) => {
      const message = reading.whyInert(path)?.when;
      const [{ keyRange, range }] = places;
      return message && keyRange && range
        ? [{ message, first: path, last: path, start: keyRange.offset, end: endOf(range) }]
        : [];
    })
    .sort((a, b) => a.start - b.start);
  const runs: typeof idle = [];
  for (const next of idle) {
    const run = runs.at(-1);
    const adjoins = run && /^[\s,]*$/.test(reading.source.text.slice(run.end, next.start));
    if (adjoins && run.message === next.message)
      Object.assign(run, { end: next.end, last: next.last });
    else runs.push(next);
  }
  return runs.map(({ message, first, last, start, end }) => ({
    code: 'vpp-no-effect',
    range: rangeBetween(start, end),
    message: `No effect ${message}: ${first === last ? first : `${first} to ${last.split('.').at(-1)}`}`,
  }));
}
