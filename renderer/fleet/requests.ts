import { sameFiles, type FileInUse } from '../../core/analysis/selection.ts';
import type { FleetRequest } from '../../core/analysis/studies/fleet.ts';
import { SETTINGS_KIND } from '../../core/games/index.ts';
import { baseName } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { sourceOf, studio } from '../store/index.ts';
import { drafts } from '../store/state.ts';

/**
 * `all`: each vehicle with its own files. `users`: those that use B's shared file, with A's against
 * B's. `trial`: each vehicle as it is, against itself with B's shared file.
 */
export type Scope = 'all' | 'users' | 'trial';

/** What to drive, and the state of the mod folder to drive it in. */
export interface Request extends Pick<FleetRequest, 'entries' | 'withFiles'> {
  drafts: readonly SourceFile[];
  revision: number;
}

export interface Requests {
  /** Absent when nothing is compared. */
  a?: Request;
  b: Request;
}

/** The file of B that other vehicles can take too: a profile, or a tyre config. */
export function sharedFileOfB({ folder, resolved } = studio()): FileInUse | undefined {
  const profiles = folder.entries.filter(({ role }) => role === 'profile');
  return resolved?.inUse.find((file) => profiles.some(({ kind }) => kind === file.kind));
}

export const scopeLabels = (shared: string): Record<Scope, string> => ({
  all: 'Every vehicle',
  users: `Users of ${baseName(shared)}: A against B`,
  trial: `Every vehicle: as it is against ${baseName(shared)}`,
});

export function requestsFor(scope: Scope): Requests {
  const { folder, resolved, results, documents } = studio();
  const [ofA = [], ofB = []] = [results.a.inUse, resolved?.inUse];
  const shared = sharedFileOfB();
  const vehicles = folder.entries.filter(({ role }) => role === 'vehicle');
  const entries =
    shared && scope === 'users'
      ? vehicles.filter(({ uses }) => uses.includes(shared.path))
      : vehicles;
  const request = (side: readonly FileInUse[], file?: SourceFile): Request => {
    const settings = side.find(({ kind }) => kind === SETTINGS_KIND.id);
    const withFiles = [file, settings].filter((one) => one !== undefined).map(sourceOf);
    return { entries, withFiles, drafts: drafts(), revision: folder.revision };
  };

  if (scope === 'all' || !shared) return { b: request(ofB) };
  if (scope === 'trial') return { a: request(ofB), b: request(ofB, shared) };
  const saved = { ...shared, text: documents[shared.path]?.savedText ?? shared.text };
  const earlier = ofA.find(({ kind }) => kind === shared.kind) ?? saved;
  return { a: request(ofA, earlier), b: request(ofB, shared) };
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
    sameFiles(p.withFiles, q.withFiles) &&
    sameFiles(visible(p), visible(q))
  );
}
