import { sameFiles, type FileInUse } from '../../core/analysis/selection.ts';
import type { FleetRequest } from '../../core/analysis/studies/fleet.ts';
import { overlaid } from '../../core/changes/plan.ts';
import { ENTRY_OPTIONS, sameChoices } from '../../core/games/choices.ts';
import { SETTINGS_KIND } from '../../core/games/index.ts';
import { baseName } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Choices } from '../../core/vehicle/choices.ts';
import { sourceOf, studio } from '../store/index.ts';
import { drafts } from '../store/state.ts';

/**
 * Each vehicle with its own files; or a comparison, which holds on to its file whatever B becomes.
 * `users`: those that use the file, with A's against B's. `trial`: each vehicle as it is, against
 * itself with the file.
 */
export type Scope = { kind: 'all' } | { kind: 'users' | 'trial'; file: SourceFile };

export const EVERY_VEHICLE: Scope = { kind: 'all' };

export const labelOf = (kind: Scope['kind'], path = ''): string =>
  ({
    all: 'Every vehicle',
    users: `Users of ${baseName(path)}: A against B`,
    trial: `Every vehicle: as it is against ${baseName(path)}`,
  })[kind];

/** What to drive, and the state of the mod folder to drive it in. */
export interface Request extends Pick<
  FleetRequest,
  'entries' | 'withFiles' | 'options' | 'speedUnit'
> {
  drafts: readonly SourceFile[];
  revision: number;
}

export interface Requests {
  /** Absent when nothing is compared. */
  a?: Request;
  b: Request;
}

/** The choices that pick a part of a shared file, such as the tyres. */
const partsChosenIn = (choices: Choices = {}): Choices =>
  Object.fromEntries(
    ENTRY_OPTIONS.flatMap(({ name }) => (choices[name] ? [[name, choices[name]]] : [])),
  );

export function requestsFor(scope: Scope): Requests {
  const { folder, resolved, results, documents, selection, baseline, speedUnit } = studio();
  const [ofA = [], ofB = []] = [results.a.inUse, resolved?.inUse];
  const entries = folder.entries.filter(({ role }) => role === 'vehicle');
  const settingsOf = (side: readonly FileInUse[]): SourceFile[] =>
    side.filter(({ kind }) => kind === SETTINGS_KIND.id).map(sourceOf);
  const { revision } = folder;
  const asItIs = { entries, withFiles: settingsOf(ofB), drafts: drafts(), revision, speedUnit };
  if (scope.kind === 'all') return { b: asItIs };

  const { path } = scope.file;
  const inB = ofB.find((file) => file.path === path);
  const document = path in documents ? documents[path] : undefined;
  const file = sourceOf(document ?? inB ?? scope.file);
  const b = { ...asItIs, options: partsChosenIn(selection) };
  const taking = (one: SourceFile): SourceFile[] => [sourceOf(one), ...asItIs.withFiles];
  if (scope.kind === 'trial') return { a: asItIs, b: { ...b, withFiles: taking(file) } };

  // Its users follow their own links to it, since a vehicle's prefab may keep it from a default.
  const users = entries.filter(({ uses }) => uses.includes(path));
  const saved = { path, text: document?.savedText ?? file.text };
  const earlier = (inB && ofA.find(({ kind }) => kind === inB.kind)) ?? saved;
  const a = { ...asItIs, entries: users, options: partsChosenIn(baseline?.setup) };
  return {
    a:
      earlier.path === path
        ? { ...a, drafts: overlaid(a.drafts, [sourceOf(earlier)]) }
        : { ...a, withFiles: taking(earlier) },
    b: { ...b, entries: users },
  };
}

/** Whether two requests give the same rows. A file that every vehicle is given hides its own draft. */
export function sameRequest(p: Request | undefined, q: Request | undefined): boolean {
  if (!p || !q) return p === q;
  const visible = ({ drafts, withFiles = [] }: Request): SourceFile[] =>
    drafts.filter(({ path }) => !withFiles.some((file) => file.path === path));
  return (
    p.revision === q.revision &&
    p.entries.length === q.entries.length &&
    p.entries.every((entry, i) => entry === q.entries[i]) &&
    sameChoices(p.options ?? {}, q.options ?? {}) &&
    sameFiles(p.withFiles, q.withFiles) &&
    sameFiles(visible(p), visible(q))
  );
}

/** The input of a task on the open folder. */
export const inputOf = ({ entries, withFiles, options, speedUnit }: Request) => ({
  home: studio().folder.home ?? '',
  request: { entries, withFiles, options, speedUnit },
});
