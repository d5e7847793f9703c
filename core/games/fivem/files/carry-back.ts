import { readHandling } from '../../../formats/handling-meta/read.ts';
import { indentAt, movedText } from '../../../formats/lua/match.ts';
import { removeElement } from '../../../formats/xml/edit.ts';
import { readXml } from '../../../formats/xml/read.ts';
import { applyEdits } from '../../../text/edits.ts';
import { hunksBetween, mendedFrom, overlap } from '../../../text/hunks.ts';
import { InputError } from '../../../text/input-error.ts';
import { endOf, lineEndOf, type Range, type SourceFile } from '../../../text/source.ts';
import type { Sharing, Wish } from '../../../vehicle/sharing.ts';
import { MODEL_KEYS } from '../keys/model.ts';
import { modelIn, modelsIn, writtenIn, type Model } from '../pack/models.ts';
import { definitionIn, modelsUsing } from '../pack/names.ts';
import { readConfig } from './config.ts';
import { setModelValue } from './edit-models.ts';
import type { Entry } from './entries.ts';
import { changedEntries, entriesOf, idOf, valuesOf, withEntry, withValues } from './own-entry.ts';
import { handlingNamed, select, type ChosenCar } from './selection.ts';
import { entryText } from './shared-handling.ts';
import { usersOfEntries } from './users.ts';

// Takes one car's entries from earlier texts into the present ones.

/** `ownName` is that of the present entry which takes the earlier one's values. */
function withBase(earlier: SourceFile, now: SourceFile, name: string, ownName = name): SourceFile {
  const [old, present] = [earlier, now].map(({ text }) => readHandling(text).entries);
  const [wanted, own] = [handlingNamed(old, name), handlingNamed(present, ownName)];
  const last = present.at(-1);
  if (!wanted) return now;
  if (!last || (own && ownName === name && old.length === 1 && present.length === 1))
    return earlier;
  const text = entryText(earlier, wanted, ownName);
  const opening = lineEndOf(now.text) + indentAt(now.text, last.range.offset);
  const edit = own
    ? { ...own.range, text }
    : { offset: endOf(last.range), length: 0, text: opening + text };
  return { path: now.path, text: applyEdits(now.text, [edit]) };
}

/** The entry that a model has been given for itself since. It keeps that, so that none is left unused. */
function ownEntrySince(
  { model, handlingFile }: ChosenCar,
  present: Wish['present'],
  folder: readonly SourceFile[],
): string | undefined {
  const [models, handling] = [model?.file, handlingFile].map((file) => file && present(file.path));
  const name = model && models && modelIn(models, model.name)?.handlingId;
  if (!name || !handling || !handlingFile || definitionIn(handlingFile, name)) return undefined;
  return modelsUsing(name, folder).length === 1 ? definitionIn(handling, name)?.name : undefined;
}

/** What the studio reads of a model, as it was. Its other elements stay as they are now. */
function withModel(old: Model, now: SourceFile, keepsLink: boolean): SourceFile {
  const own = modelIn(now, old.name);
  if (!own)
    throw new InputError(`The file no longer has the model ${old.name}`, { file: now.path });
  const edits = MODEL_KEYS.flatMap(({ name }) => {
    const [was, is] = [old, own].map(({ item }) => writtenIn(item, name));
    if (was?.text === is?.text || (keepsLink && name === 'handlingId')) return [];
    return was ? setModelValue(own, name, was.text) : is ? removeElement(now, is.nameRange) : [];
  });
  return { path: now.path, text: applyEdits(now.text, edits) };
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
  const chosen = select(earlier);
  const { name, car, compound, base, model, handlingFile, modelsFile, vehiclesFile } = chosen;
  const ownEntry = ownEntrySince(chosen, present, folder);
  const others: string[] = [];
  const mended: SourceFile[] = [];
  const files = earlier.files.map((file) => {
    const { path } = file;
    const isHandling = file === handlingFile;
    const isWhole = (text: string): boolean =>
      !(isHandling || file === modelsFile ? readXml(text) : readConfig({ path, text }).chunk).fault;
    const { text, undone } = mendedFrom(present(path)?.text ?? file.text, file.text, isWhole);
    const now = { path, text };
    const isUndone = (range: Range): boolean => undone.some((hunk) => overlap(hunk, range));
    if (undone.length > 0) mended.push(now);
    if (file === modelsFile) {
      const lost = modelsIn(file).filter(({ item }) => isUndone(item.range));
      others.push(...lost.map((other) => other.name));
      return model ? withModel(model, now, ownEntry !== undefined) : now;
    }
    if (isHandling) {
      const lost = readHandling(file.text).entries.filter(({ range }) => isUndone(range));
      others.push(...lost.filter((entry) => entry.name !== base?.name).map((entry) => entry.name));
      return base ? withBase(file, now, base.name, ownEntry) : now;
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
