import { flagWord, handlingNumber, setHandlingValue } from '../../../formats/handling-meta/edit.ts';
import {
  flagsIn,
  numberIn,
  readHandling,
  valueNamed,
  type HandlingEntry,
} from '../../../formats/handling-meta/read.ts';
import type { TextEdit } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import { readSetting } from '../../../vehicle/settings.ts';
import { FLAG_WORDS, switchNamed, type Switch } from '../keys/flags.ts';
import { HANDLING_ELEMENTS } from '../keys/handling.ts';
import { handlingNamed, noSuch, throwIfFaulty } from './selection.ts';

/** The element or the switch that a key means, in any letter case: the game's, or one that the entry has. */
export const elementNamed = (entry: HandlingEntry | undefined, key: string): string | undefined =>
  (
    switchNamed(key) ??
    [...HANDLING_ELEMENTS, ...(entry?.values ?? [])].find(
      ({ name }) => name.toLowerCase() === key.toLowerCase(),
    )
  )?.name;

const notFlags = (word: string, text: string): string =>
  `${word} takes a hexadecimal number of up to 8 digits, not "${text}"`;

/** Changes one bit of a flag word, and keeps the others. */
function editSwitch(file: SourceFile, entry: HandlingEntry, own: Switch, text: string): TextEdit[] {
  const read = readSetting({ ...own, assumed: false }, text);
  if ('fault' in read) throw new InputError(read.fault, locate(file, entry.nameRange));
  const old = valueNamed(entry, own.word);
  const flags = old ? flagsIn(old) : 0;
  if (flags === undefined)
    throw new InputError(notFlags(own.word, old?.text ?? ''), locate(file, old?.range));
  if (((flags & own.mask) !== 0) === read.value) return [];
  return [setHandlingValue(file.text, entry, own.word, flagWord(flags ^ own.mask))];
}

/** Sets `NAME.ELEMENT`. A file of one car needs no name. */
export function editHandling(file: SourceFile, key: string, text: string): TextEdit[] {
  const handling = readHandling(file.text);
  throwIfFaulty(file, handling);
  const { entries } = handling;
  const [first, ...rest] = key.split('.');
  const named = handlingNamed(entries, first);
  const entry = named ?? (entries.length === 1 ? entries[0] : undefined);
  if (!entry)
    throw noSuch(
      'car',
      first,
      entries.map(({ name }) => name),
      file,
    );

  const place = locate(file, entry.nameRange);
  const name = elementNamed(entry, named ? rest.join('.') : key);
  if (!name) throw new InputError(`${entry.name} has no element for ${key}`, place);
  const own = switchNamed(name);
  if (own) return editSwitch(file, entry, own, text);
  if (FLAG_WORDS.some((word) => word === name) && flagsIn({ text }) === undefined)
    throw new InputError(notFlags(name, text), place);
  if (!/^(f|n|vec)[A-Z]/.test(name)) return [setHandlingValue(file.text, entry, name, text)];
  const read = readSetting({ name, type: 'number', meaning: '', assumed: false }, text);
  if ('fault' in read) throw new InputError(read.fault, place);
  if (name.startsWith('n') && !Number.isInteger(read.value))
    throw new InputError(`${name} takes a whole number, not "${text}"`, place);
  const old = entry.values.findLast((value) => value.name === name);
  if (old && numberIn(old) === read.value) return [];
  return [setHandlingValue(file.text, entry, name, handlingNumber(name, Number(read.value)))];
}
