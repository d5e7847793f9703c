import {
  comparison,
  editsTowards,
  indentAt,
  sharedTables,
  sourceOf,
  type Wanted,
} from '../../../formats/lua/match.ts';
import { applyEdits, type TextEdit } from '../../../text/edits.ts';
import { endOf, lineEndOf, type SourceFile } from '../../../text/source.ts';
import { readConfig } from './config.ts';
import type { Entry } from './entries.ts';

// Gives a Lua file's cars and compounds the values wanted of each, whatever tables they share.

/** A car and a compound may have one name. */
export const idOf = ({ schema, name }: Pick<Entry, 'schema' | 'name'>): string =>
  `${schema.noun} ${name}`;

export function entriesOf(file: SourceFile): Map<string, Entry> {
  const { cars, compounds } = readConfig(file);
  return new Map([...cars, ...compounds].map((entry) => [idOf(entry), entry]));
}

/** The entries of `before` whose values are others in `after`. */
export function changedEntries(before: SourceFile, after: SourceFile): Entry[] {
  if (before.text === after.text) return [];
  const same = comparison();
  const newer = entriesOf(after);
  return [...entriesOf(before)]
    .filter(([id, { slot }]) => !same(slot, newer.get(id)?.slot))
    .map(([, entry]) => entry);
}

export const valuesOf = (file: SourceFile): Map<string, Wanted> =>
  new Map([...entriesOf(file)].map(([id, { slot }]) => [id, { text: file.text, slot }]));

/** Each round copies a table, or adds a key to one, and real files need two or three. */
const MOST_ROUNDS = 40;

function withoutOverlaps(edits: readonly TextEdit[]): TextEdit[] {
  const kept: TextEdit[] = [];
  for (const edit of edits.toSorted((a, b) => a.offset - b.offset)) {
    const last = kept.at(-1);
    if (!last || (edit.offset >= endOf(last) && edit.offset > last.offset)) kept.push(edit);
  }
  return kept;
}

/** The file with those values for its entries; `undefined` when code gives some of them. */
export function withValues(
  start: SourceFile,
  values: ReadonlyMap<string, Wanted>,
): SourceFile | undefined {
  let file = start;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const entries = entriesOf(file);
    const same = comparison();
    const wrong = [...values].filter(([id, { slot }]) => !same(entries.get(id)?.slot, slot));
    if (wrong.length === 0) return file;
    const shared = sharedTables([...entries.values()].map(({ slot }) => slot));
    const { path, text } = file;
    const edits = wrong.flatMap(([id, wanted]) => {
      const slot = entries.get(id)?.slot;
      return slot ? editsTowards(text, slot, wanted, shared, same) : [];
    });
    if (edits.length === 0) return undefined;
    file = { path, text: applyEdits(text, withoutOverlaps(edits)) };
  }
  return undefined;
}

/**
 * The file with one more entry, after `neighbour` and written as that is: in the same table, or by a
 * statement of its own. `undefined` when the file's layout allows neither.
 */
export function withEntry(
  file: SourceFile,
  neighbour: Entry,
  name: string,
  wanted: Wanted,
): SourceFile | undefined {
  const { path, text } = file;
  const { slot } = neighbour;
  const opening = lineEndOf(text) + indentAt(text, slot.keyRange.offset);
  const value = sourceOf(wanted, text, slot.offset);
  const key = text.slice(slot.keyRange.offset, slot.offset).replace(neighbour.name, () => name);
  const owner = /[\w.[\]'"]*$/.exec(text.slice(Math.max(0, slot.keyOffset - 200), slot.keyOffset));
  const end = endOf(slot);
  const rest = /^[ \t]*([,;])?[ \t]*(?:--(?!\[).*)?(?=[\r\n]|$)/.exec(text.slice(end));
  const lineEnd = end + (rest?.[0].length ?? 0);
  const insertions = [
    ...(owner?.[0] ? [{ offset: lineEnd, text: opening + owner[0] + key + value }] : []),
    ...(rest?.[1] ? [{ offset: lineEnd, text: opening + key + value + rest[1] }] : []),
    { offset: end, text: `,${opening}${key}${value}` },
  ];
  const id = idOf({ ...neighbour, name });
  const values = valuesOf(file).set(id, wanted);
  const added = insertions
    .map((insertion) => ({ path, text: applyEdits(text, [{ ...insertion, length: 0 }]) }))
    .find((candidate) => !readConfig(candidate).chunk.fault && entriesOf(candidate).has(id));
  return added && withValues(added, values);
}
