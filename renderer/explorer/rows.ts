import { folderOf, stemOf, tailsOf } from '../../core/text/paths.ts';
import type { FolderEntry } from '../../core/vehicle/game.ts';
import type { Folder } from '../store/index.ts';
import { counted } from '../values/wording.ts';

/** One thing in the explorer. */
export interface Item {
  id: string;
  entry: FolderEntry;
  /** A vehicle's profile, a profile's users, or a file's folder. */
  detail: string;
  /** What the filter looks in. */
  searched: string;
}

export type Row = Item | { id: string; heading: string };

export const isItem = (row: Row): row is Item => 'entry' in row;

const HEADINGS: Record<FolderEntry['role'], string> = {
  vehicle: 'Vehicles',
  profile: 'Profiles',
  redirector: 'Redirectors',
  other: 'Other files',
};

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** The folder's contents, by name. */
export function itemsOf({ entries, root = '' }: Folder): Item[] {
  const profiles = new Map(
    entries.filter(({ role }) => role === 'profile').map(({ file, name }) => [file, name]),
  );
  const users = new Map<string, number>();
  for (const { uses, role } of entries)
    if (role === 'vehicle') for (const file of uses) users.set(file, (users.get(file) ?? 0) + 1);

  // Vehicles that the game shows under one name are told apart by their files.
  const names = new Map<string, number>();
  for (const { name } of entries) names.set(name, (names.get(name) ?? 0) + 1);

  const tails = tailsOf(
    entries.map(({ file }) => file.slice(root.length + 1)),
    2,
  );

  const detailOf = ({ role, file, uses, ...entry }: FolderEntry): string => {
    // Every vehicle has an English.dat, and the cars of one config all have the same tyre file.
    if (role === 'other') return folderOf(tails.get(file.slice(root.length + 1)) ?? '');
    if (entry.vehicle !== undefined)
      return (entry.type !== 'car' && entry.type) || (entry.class ?? '');
    if (role !== 'profile') return uses.flatMap((used) => profiles.get(used) ?? []).join(', ');
    const count = users.get(file);
    return count ? counted(count, 'vehicle') : 'unused';
  };
  return entries
    .map((entry) => {
      const twin = (names.get(entry.name) ?? 0) > 1 && entry.vehicle === undefined;
      const detail = twin && entry.role !== 'other' ? stemOf(entry.file) : detailOf(entry);
      const searched = [
        entry.name,
        entry.class,
        entry.type,
        detail,
        entry.file.slice(root.length),
      ].join(' ');
      return { id: `${entry.file}\n${entry.vehicle ?? ''}`, entry, detail, searched };
    })
    .sort((a, b) => compare(a.entry.name, b.entry.name) || compare(a.detail, b.detail));
}

/** The items under a heading for each role. */
export const withHeadings = (items: readonly Item[]): Row[] =>
  Object.entries(HEADINGS).flatMap(([role, title]): Row[] => {
    const own = items.filter(({ entry }) => entry.role === role);
    return own.length > 0 ? [{ id: role, heading: `${title} · ${own.length}` }, ...own] : [];
  });
