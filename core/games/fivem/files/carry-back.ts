import { readHandling } from '../../../formats/handling-meta/read.ts';
import { indentAt, movedText } from '../../../formats/lua/match.ts';
import { applyEdits } from '../../../text/edits.ts';
import { hunksBetween, mendedFrom, overlap } from '../../../text/hunks.ts';
import { InputError } from '../../../text/input-error.ts';
import { endOf, lineEndOf, type Range, type SourceFile } from '../../../text/source.ts';
import type { Sharing } from '../../../vehicle/sharing.ts';
import { readConfig } from './config.ts';
import type { Entry } from './entries.ts';
import { changedEntries, entriesOf, idOf, valuesOf, withEntry, withValues } from './own-entry.ts';
import { handlingNamed, select } from './selection.ts';
import { usersOfEntries } from './users.ts';

// Takes one car's entries from earlier texts into the present ones.

const textIn = ({ text }: SourceFile, range: Range): string =>
  text.slice(range.offset, endOf(range));

function withBase(earlier: SourceFile, now: SourceFile, name: string): SourceFile {
  const [old, present] = [earlier, now].map(({ text }) => readHandling(text).entries);
  const [wanted, own] = [old, present].map((entries) => handlingNamed(entries, name));
  const last = present.at(-1);
  if (!wanted) return now;
  if (!last || (own && old.length === 1 && present.length === 1)) return earlier;
  const text = textIn(earlier, wanted.range);
  const opening = lineEndOf(now.text) + indentAt(now.text, last.range.offset);
  const edit = own
    ? { ...own.range, text }
    : { offset: endOf(last.range), length: 0, text: opening + text };
  return { path: now.path, text: applyEdits(now.text, [edit]) };
}

/** The entry's own text as it was, or the entry added again. */
function withOldText(earlier: SourceFile, now: SourceFile, old: Entry): SourceFile | undefined {
  const entries = entriesOf(now);
  const own = entries.get(idOf(old));
  if (own) {
    if ([own, old].some(({ slot }) => slot.form === 'implied')) return now;
    const text = movedText(earlier.text, old.slot, now.text, own.slot.offset);
    return { path: now.path, text: applyEdits(now.text, [{ ...own.slot.range, text }]) };
  }
  const last = [...entries.values()].findLast(({ schema }) => schema === old.schema);
  return last && withEntry(now, last, old.name, { text: earlier.text, slot: old.slot });
}

/** Takes back those changes outside any entry, such as of a local, that bear on these entries. */
function withOldLocals(
  earlier: SourceFile,
  start: SourceFile,
  ids: ReadonlySet<string>,
  shared: boolean | undefined,
): SourceFile {
  const slots = [...entriesOf(start)].flatMap(([id, { slot }]) =>
    ids.has(id) || slot.form !== 'literal' ? [] : [slot],
  );
  // From the end, so that the places of those still to come stay as they are.
  return hunksBetween(start.text, earlier.text).reduceRight((file, hunk) => {
    if (slots.some((slot) => overlap(slot, hunk))) return file;
    const undone = { path: file.path, text: applyEdits(file.text, [hunk]) };
    const isOwn = changedEntries(file, undone).map((entry) => ids.has(idOf(entry)));
    const helps = isOwn.includes(true) && (shared === true || !isOwn.includes(false));
    return helps && !readConfig(undone).chunk.fault ? undone : file;
  }, start);
}

function withEntries(
  earlier: SourceFile,
  now: SourceFile,
  ids: ReadonlySet<string>,
  shared: boolean | undefined,
): SourceFile | undefined {
  const old = entriesOf(earlier);
  if ([...old.keys(), ...entriesOf(now).keys()].every((id) => ids.has(id))) return earlier;
  const own = [...old].filter(([id]) => ids.has(id)).map(([, entry]) => entry);
  const spliced = own.reduce<SourceFile | undefined>(
    (file, entry) => file && withOldText(earlier, file, entry),
    now,
  );
  const near = spliced && withOldLocals(earlier, spliced, ids, shared);
  if (!near) return undefined;
  const values = valuesOf(shared ? near : now);
  for (const entry of own) values.set(idOf(entry), { text: earlier.text, slot: entry.slot });
  return withValues(near, values);
}

export const carryBack: Sharing['carryBack'] = (earlier, present, { folder, shared }) => {
  const { name, car, compound, base, handlingFile, vehiclesFile } = select(earlier);
  const others: string[] = [];
  const mended: SourceFile[] = [];
  const files = earlier.files.map((file) => {
    const { path } = file;
    const isHandling = file === handlingFile;
    const isWhole = (text: string): boolean =>
      !(isHandling ? readHandling(text) : readConfig({ path, text }).chunk).fault;
    const { text, undone } = mendedFrom(present(path)?.text ?? file.text, file.text, isWhole);
    const now = { path, text };
    const isUndone = (range: Range): boolean => undone.some((hunk) => overlap(hunk, range));
    if (undone.length > 0) mended.push(now);
    if (isHandling) {
      const lost = readHandling(file.text).entries.filter(({ range }) => isUndone(range));
      others.push(...lost.filter((entry) => entry.name !== base?.name).map((entry) => entry.name));
      return base ? withBase(file, now, base.name) : now;
    }
    const lost = [...entriesOf(file).values()].filter(({ slot }) => isUndone(slot));
    others.push(
      ...usersOfEntries(file, lost, { folder, settings: earlier.settings, vehiclesFile }),
    );
    const ids = [car, compound].flatMap((reader) => (reader?.file === file ? [idOf(reader)] : []));
    const restored = text === file.text ? file : withEntries(file, now, new Set(ids), shared);
    if (restored) return restored;
    throw new InputError(`The file has changed too much to restore ${name} alone`, { file: path });
  });
  return { files, mended, others: others.filter((other) => other !== name) };
};
