import { applyEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import type { SourceFile } from '../../../text/source.ts';
import { wouldChange, type Rewrite } from '../../../vehicle/sharing.ts';
import { editConfig, splitKey } from './edit-config.ts';
import type { Entry } from './entries.ts';
import { changedEntries, idOf, valuesOf, withValues } from './own-entry.ts';
import { usersOfEntries, without, type Garage } from './users.ts';

/** An edited Lua file, in which only the entries that were `meant` have changed. */
export function confine(
  before: SourceFile,
  edited: SourceFile,
  meant: ReadonlySet<string>,
  garage: Garage,
): Rewrite {
  const changed = changedEntries(before, edited);
  const usersOf = (entries: Entry[]): string[] => usersOfEntries(before, entries, garage);
  const dragged = changed.filter((entry) => !meant.has(idOf(entry)));
  if (dragged.length === 0 || garage.shared)
    return { files: [edited], others: usersOf(changed), spared: [] };

  const values = valuesOf(before);
  for (const [id, wanted] of valuesOf(edited)) if (meant.has(id)) values.set(id, wanted);
  const file = withValues(before, values);
  if (!file) {
    const names = dragged.map(({ name }) => name);
    throw new InputError(wouldChange(names, 'they share a table that can’t be copied'), {
      file: before.path,
    });
  }
  const others = usersOf(changed.filter((entry) => meant.has(idOf(entry))));
  return { files: [file], others, spared: usersOf(dragged) };
}

/** Sets `NAME.KEY` for the entry of that name alone. */
export function setInConfig(file: SourceFile, key: string, value: string, garage: Garage): Rewrite {
  const edited = { path: file.path, text: applyEdits(file.text, editConfig(file, key, value)) };
  const named = splitKey(file, key)?.entry;
  const rewrite = confine(file, edited, new Set(named && [idOf(named)]), garage);
  return { ...rewrite, others: without(rewrite.others, named?.name) };
}
