import type { Range } from '../../text/source.ts';
import type { XmlValue } from '../xml/read.ts';
import type { HandlingEntry, HandlingFile } from './read.ts';

// The game's own handling.meta is 2.5 MB, and a tune changes one of its numbers hundreds of times.
// Moving the places of what was read costs far less than parsing it all again.

export interface Reading {
  text: string;
  file: HandlingFile;
}

const PLAIN_NUMBER = /^[-+.\de]+$/i;

const endOf = ({ offset, length }: Range): number => offset + length;

function firstDifference(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one.charCodeAt(at) === other.charCodeAt(at)) at++;
  return at;
}

/** What `text` reads as, if it differs from an earlier one only in one number of an entry. */
export function rereadNumber(before: Reading, text: string): HandlingFile | undefined {
  const at = firstDifference(before.text, text);
  const touches = ({ range }: { range: Range }): boolean =>
    range.offset <= at && at <= endOf(range);
  const { entries } = before.file;
  const owner = entries.find(touches);
  const changed = owner?.values.find(touches);
  if (!owner || !changed || changed.range.offset === owner.nameRange.offset) return undefined;

  const [start, end] = [changed.range.offset, endOf(changed.range)];
  const growth = text.length - before.text.length;
  const [old, typed] = [before.text.slice(start, end), text.slice(start, end + growth)];
  const isAll = text.slice(end + growth) === before.text.slice(end);
  if (!isAll || !PLAIN_NUMBER.test(old) || !PLAIN_NUMBER.test(typed)) return undefined;

  const moved = (range: Range): Range => {
    if (range.offset >= end) return { offset: range.offset + growth, length: range.length };
    return endOf(range) >= end ? { offset: range.offset, length: range.length + growth } : range;
  };
  const movedValue = (value: XmlValue): XmlValue => ({
    ...value,
    text: value === changed ? typed : value.text,
    nameRange: moved(value.nameRange),
    range: moved(value.range),
  });
  const movedEntry = (entry: HandlingEntry): HandlingEntry => ({
    name: entry.name,
    nameRange: moved(entry.nameRange),
    range: moved(entry.range),
    values: entry.values.map(movedValue),
    subHandling: entry.subHandling.map(({ type, nameRange, values }) => ({
      type,
      nameRange: moved(nameRange),
      values: values.map(movedValue),
    })),
  });
  const isTouched = (entry: HandlingEntry): boolean =>
    entry === owner || (growth !== 0 && entry.range.offset >= end);
  return { entries: entries.map((entry) => (isTouched(entry) ? movedEntry(entry) : entry)) };
}
