import { unwrap } from '../../core/analysis/outcome.ts';
import type { FileIdentity } from '../../core/analysis/selection.ts';
import { DRIVE_KIND, FILE_KINDS, GAMES } from '../../core/games/index.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Example, FolderEntry } from '../../core/vehicle/game.ts';
import { call, jobs } from './bridge.ts';
import { adopt, EXAMPLES, loadDocument, showTab } from './documents.ts';
import { loadExamples, loadFolder } from './folder.ts';
import { inform, tryAction } from './notices.ts';
import { resolveB } from './setups.ts';
import { putOnSide, selectFiles } from './sides.ts';
import { pathsOf, sourceOf, studio, update, type Side } from './state.ts';

// What opening something does to A and B.

const identityOf = async (file: SourceFile): Promise<FileIdentity | undefined> =>
  unwrap(await jobs('identify', { file: sourceOf(file) }));

const listsFiles = (identity: FileIdentity | undefined): boolean =>
  FILE_KINDS.some((kind) => kind.id === identity?.kind && kind.listsFiles);

/** Whether a file is the start of another vehicle, rather than a part to try on the one in B. */
async function standsAlone(
  path: string,
  identity: FileIdentity | undefined,
  vehicle?: string,
): Promise<boolean> {
  const kinds = GAMES.find(({ id }) => id === identity?.game)?.kinds;
  if (!kinds) return false;
  const { inUse = [], selection } = (await resolveB()) ?? {};
  const own = inUse.filter(
    ({ path, kind }) => selection?.paths.includes(path) && kinds.some(({ id }) => id === kind),
  );
  const onlyExamples = !isBuiltIn(path) && pathsOf(own).every(isBuiltIn);
  const isBase = (kind?: string): boolean => kinds.some((one) => one.id === kind && one.isBase);
  const isOnTrial = vehicle === undefined && isBase(identity?.kind) && !isBase(own.at(0)?.kind);
  return own.length === 0 || onlyExamples || (identity?.role === 'vehicle' && !isOnTrial);
}

export async function openExample({ files }: Example): Promise<void> {
  await loadExamples(files[0].path);
  await selectFiles(files);
}

export async function chooseFile(path: string, vehicle?: string): Promise<void> {
  const file = await loadDocument(path);
  const identity = await identityOf(file);
  const sameCar = vehicle === undefined || vehicle === studio().selection?.vehicle;
  const inB = sameCar && pathsOf((await resolveB())?.inUse).includes(path);
  const isDrive = identity?.kind === DRIVE_KIND.id;

  if (isDrive) update({ drive: path });
  if (!identity || isDrive || listsFiles(identity) || inB || identity.role === 'redirector')
    return showTab(path);
  if (!(await standsAlone(path, identity, vehicle))) return putOnSide('b', path);
  const example = EXAMPLES.find(({ files }) => files[0].path === path);
  return selectFiles(example?.files ?? [file], vehicle);
}

export const chooseEntry = ({ file, vehicle }: FolderEntry): void =>
  tryAction(() => chooseFile(file, vehicle));

/** Starts on the folder's first vehicle. Resolves to whether it has one. */
export async function selectFirstEntry(): Promise<boolean> {
  const { entries } = studio().folder;
  const first =
    entries.find(({ role, problem, undriven }) => role === 'vehicle' && !problem && !undriven) ??
    entries.find(({ role }) => role === 'vehicle' || role === 'profile');
  if (first) await selectFiles([await loadDocument(first.file)], first.vehicle);
  return first !== undefined;
}

/** A file or a folder. The open mod stays open for one of its own files, and for a part from elsewhere. */
export async function openPath(path: string): Promise<void> {
  const lone = await call('read', path).catch(() => undefined);
  const { root, entries } = studio().folder;
  if (lone && root) {
    const isListed = entries.some(({ file }) => file === lone.path);
    if (isListed || !(await standsAlone(path, await identityOf(lone))))
      return chooseFile(adopt(lone).path);
  }
  const opened = await loadFolder(path);
  if (opened.file && listsFiles(await identityOf(opened.file))) await selectFirstEntry();
  if (opened.file) return chooseFile(adopt(opened.file).path);
  if (!(await selectFirstEntry()))
    inform(`${opened.root} holds no vehicle or profile that the studio knows.`);
}

export function openPaths(paths: readonly string[]): void {
  tryAction(async () => {
    for (const path of paths) await openPath(path);
  });
}

export function pickAndOpen(kind: 'file' | 'folder'): void {
  tryAction(async () => {
    const title = kind === 'file' ? 'Open a file' : 'Open a mod folder';
    const path = await call('pick', { kind, title, near: studio().folder.root });
    if (path) await openPath(path);
  });
}

export function pickForSide(side: Side): void {
  tryAction(async () => {
    const title = `Choose a file for ${side.toUpperCase()}`;
    const path = await call('pick', { kind: 'file', title, near: studio().folder.root });
    if (path) await putOnSide(side, path);
  });
}
