import { prepare } from '../games/setup.ts';
import type { SourceFile } from '../text/source.ts';
import type { Setup } from '../vehicle/game.ts';
import type { Rewrite, Wish } from '../vehicle/sharing.ts';
import type { ChangeSet, FileChange } from './change-set.ts';

export type { Scope } from '../vehicle/sharing.ts';

/** A change set whose `before` texts are those in view, saved or not. */
export interface Plan extends ChangeSet {
  /** The other vehicles that an own copy kept as they were. `Scope.shared` changes them too. */
  spared: string[];
}

export interface VehiclePlan extends Plan {
  /** The setup once the plan is applied, without a listed file or an option that a copy replaced. */
  setup: Setup;
}

/** Finds a path's file. Of several lists that have the path, the last counts. */
export function viewOf(...lists: (readonly SourceFile[])[]): Wish['present'] {
  const files = new Map(lists.flat().map((file) => [file.path, file]));
  return (path) => files.get(path);
}

export const changesOf = (files: readonly SourceFile[], present: Wish['present']): FileChange[] =>
  files
    .map(({ path, text }) => ({ path, before: present(path)?.text ?? null, after: text }))
    .filter(({ before, after }) => before !== after);

/** The files with those of the same paths replaced, and the rest added. */
export const overlaid = (
  files: readonly SourceFile[],
  newer: readonly SourceFile[],
): SourceFile[] => [...new Map([...files, ...newer].map((file) => [file.path, file])).values()];

/** The files as a change set leaves them. */
export const applied = (files: readonly SourceFile[], changes: ChangeSet): SourceFile[] =>
  overlaid(
    files,
    changes.files.map(({ path, after }) => ({ path, text: after })),
  );

export const distinct = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())];

/** A changed file is listed only if no link leads to it, so that the setup goes on following links. */
export function setupAfter(given: Setup, { files, replaced = [] }: Rewrite): Setup {
  const choices = Object.entries(given).filter(([name]) => ![...replaced, 'set'].includes(name));
  const newer = viewOf(files);
  const listed = given.files.filter(({ path }) => !replaced.includes(path));
  const linked = files.filter(({ path }) => !listed.some((file) => file.path === path));
  return {
    ...Object.fromEntries(choices),
    files: listed.map((file) => newer(file.path) ?? file),
    neighbours: overlaid(given.neighbours ?? [], linked),
  };
}

/** The setup, listing those of `files` that it would otherwise take from the studio as they ship. */
export function listingStandIns(setup: Setup, files: readonly SourceFile[]): Setup {
  const used = viewOf(prepare(setup).setup.files);
  const missed = files.filter(({ path, text }) => (used(path)?.text ?? text) !== text);
  return { ...setup, files: overlaid(setup.files, missed) };
}
