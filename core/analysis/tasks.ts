import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { overlaid } from '../changes/plan.ts';
import { planRestore } from '../changes/restore.ts';
import { planSharedProfile } from '../changes/shared-profile.ts';
import { planTyping, planValues } from '../changes/values.ts';
import { CHOICES_SHAPE, choicesOf } from '../games/choices.ts';
import { isOfInterest, relatedFiles, surveyFolder } from '../games/files.ts';
import { identify } from '../games/index.ts';
import { isBuiltIn } from '../text/built-in.ts';
import type { Diagnostic } from '../text/diagnostic.ts';
import { baseName } from '../text/paths.ts';
import type { SourceFile } from '../text/source.ts';
import type { FolderEntry, Setup } from '../vehicle/game.ts';
import { fileSchema, setupSchema } from './jobs.ts';
import { unwrap } from './outcome.ts';
import { resolveSelection, sameSetup, withFile } from './selection.ts';
import { cureFleet, type FleetCureRequest } from './studies/cure-fleet.ts';
import { fleet, fleetKeys, type FleetRequest } from './studies/fleet.ts';
import type { Workers } from './studies/study.ts';
import { tuneFleet, type FleetTuneRequest } from './studies/tune-fleet.ts';

// A job takes a few files, and runs on any worker. A task is a question about a whole mod folder: it
// runs where the workspace is, so that the folder's text stays there, and hands its drives to jobs.

/** The workspace as the user sees it, unsaved texts included. */
export interface FolderView {
  fileAt(path: string): Promise<SourceFile>;
  /** The mod folder that holds this path. */
  folderAt(path: string): Promise<readonly SourceFile[]>;
  /** All that a game would load along with these files. */
  folderAround(files: readonly SourceFile[]): Promise<readonly SourceFile[]>;
  /** A mod folder with those other mods that bear on it. */
  withOtherMods(folder: readonly SourceFile[]): Promise<readonly SourceFile[]>;
  /** The same, with the prefabs that the folder's vehicles have in bundles, which may need unpacking. */
  withPrefabs(folder: readonly SourceFile[]): Promise<readonly SourceFile[]>;
}

export interface TaskContext {
  view: FolderView;
  workers: Workers;
  /** 32 random hex digits. */
  freshId: string;
}

export interface Checked {
  kind?: string;
  diagnostics: Diagnostic[];
}

/** Each file's last check and what it rested on, so that an edit rechecks only what it touches. */
const lastChecks = new LRUCache<string, { inputs: Setup; checked: Checked }>({ max: 100_000 });

async function check(
  file: SourceFile,
  folder: readonly SourceFile[],
  settings: SourceFile | undefined,
  { run, signal }: Workers,
): Promise<Checked> {
  const neighbours = relatedFiles([file], folder);
  const inputs = { files: settings ? [file, settings] : [file], neighbours };
  const last = lastChecks.get(file.path);
  if (last && sameSetup(last.inputs, inputs)) return last.checked;
  const diagnostics = unwrap(await run('check', { file, neighbours, settings }, signal));
  const checked = { kind: identify(file)?.kind.id, diagnostics };
  lastChecks.set(file.path, { inputs, checked });
  return checked;
}

/** The games' own entries, then whatever else the studio reads, such as drive scripts and prefabs. */
function entriesOf(folder: readonly SourceFile[], loaded: readonly SourceFile[]): FolderEntry[] {
  const own = new Set(folder.map(({ path }) => path));
  const entries = surveyFolder(loaded).filter(({ file }) => own.has(file));
  const listed = new Set(entries.map(({ file }) => file));
  const others = folder.flatMap((file): FolderEntry[] => {
    const identity = listed.has(file.path) || !isOfInterest(file) ? undefined : identify(file);
    if (!identity) return [];
    const [game, kind] = [identity.game?.id ?? '', identity.kind.id];
    return [{ file: file.path, game, kind, name: baseName(file.path), role: 'other', uses: [] }];
  });
  return [...entries, ...others];
}

/** Of the examples, one game's are listed at a time. */
async function listedAt(home: string, view: FolderView): Promise<readonly SourceFile[]> {
  const folder = await view.folderAt(home);
  if (!isBuiltIn(home)) return folder;
  const game = identify(await view.fileAt(home))?.game;
  return folder.filter((file) => identify(file)?.game === game);
}

const drivableAt = async (home: string, view: FolderView): Promise<readonly SourceFile[]> =>
  view.withPrefabs(await view.folderAt(home));

function task<Shape extends z.ZodRawShape, Output>(
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>, context: TaskContext) => Promise<Output>,
) {
  return { input: z.object(shape), run };
}

const path = z.string();
const setup = setupSchema;
const texts = z.record(z.string(), z.string());
/** A study looks its vehicles up in the folder and opens nothing, so a wrong request only fails. */
const request = <Request>() =>
  z.custom<Omit<Request, 'folder' | 'freshId'>>((value) => value instanceof Object);

/** `home` is the open mod folder, or a file of the examples that stand in for one. */
export const TASKS = {
  resolve: task(
    {
      selection: z.object({ paths: z.array(path), ...CHOICES_SHAPE }),
      /** Takes the place of the selection's file of its kind. */
      adding: z.object({ path, vehicle: z.string().optional() }).optional(),
      linkedBefore: texts.optional(),
    },
    async ({ selection, adding, linkedBefore }, { view }) => {
      const files = await Promise.all(selection.paths.map((one) => view.fileAt(one)));
      let listed: Setup = { ...choicesOf(selection), files };
      if (adding) listed = withFile(listed, await view.fileAt(adding.path), adding.vehicle);
      return resolveSelection(listed, await view.folderAround(listed.files), linkedBefore);
    },
  ),
  survey: task({ home: path }, async ({ home }, { view }) => {
    const listed = await listedAt(home, view);
    return entriesOf(listed, await view.withOtherMods(listed));
  }),
  check: task(
    { paths: z.array(path), settings: fileSchema.optional() },
    async ({ paths, settings }, { view, workers }) => {
      const byPath: Record<string, Checked> = {};
      for (const one of paths) {
        const file = await view.fileAt(one);
        byPath[one] = await check(file, await view.folderAround([file]), settings, workers);
      }
      return byPath;
    },
  ),
  /** Leaves out the files of which there is nothing to say. */
  checkFolder: task(
    { home: path, settings: fileSchema.optional() },
    async ({ home, settings }, { view, workers }) => {
      const listed = await listedAt(home, view);
      const folder = await view.withPrefabs(listed);
      const byPath: Record<string, Diagnostic[]> = {};
      for (const file of listed.filter(isOfInterest)) {
        const { diagnostics } = await check(file, folder, settings, workers);
        if (diagnostics.length > 0) byPath[file.path] = diagnostics;
      }
      return byPath;
    },
  ),
  planValues: task(
    { setup, values: texts, shared: z.boolean().optional() },
    async ({ setup, values, shared }, { view, freshId }) =>
      planValues(setup, values, { folder: await view.folderAround(setup.files), freshId, shared }),
  ),
  planTyping: task({ setup, typed: fileSchema }, async ({ setup, typed }, { view, freshId }) =>
    planTyping(setup, typed, { folder: await view.folderAround(setup.files), freshId }),
  ),
  planRestore: task(
    { setup, shared: z.boolean().optional() },
    async ({ setup, shared }, { view, freshId }) => {
      // The listed files as they are now, those outside the mod too. One that is gone comes back as new.
      const found = await Promise.allSettled(setup.files.map((file) => view.fileAt(file.path)));
      const present = found.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
      const folder = overlaid(await view.folderAround(setup.files), present);
      return planRestore(setup, { folder, freshId, shared });
    },
  ),
  planSharedProfile: task(
    { paths: z.array(path).min(1), name: z.string() },
    async ({ paths, name }, { view, freshId }) => {
      const vehicles = await Promise.all(paths.map((one) => view.fileAt(one)));
      const folder = await view.folderAround(vehicles);
      const setups = vehicles.map((file) => ({
        files: [file],
        neighbours: relatedFiles([file], folder),
      }));
      return planSharedProfile(setups, { name }, { folder, freshId });
    },
  ),
  fleet: task(
    { home: path, request: request<FleetRequest>() },
    async ({ home, request }, { view, workers }) =>
      fleet(workers, { ...request, folder: await drivableAt(home, view) }),
  ),
  fleetKeys: task(
    { home: path, request: request<FleetRequest>(), keys: z.array(z.string()) },
    async ({ home, request, keys }, { view, workers }) =>
      fleetKeys(workers, { ...request, folder: await drivableAt(home, view) }, keys),
  ),
  cureFleet: task(
    { home: path, request: request<FleetCureRequest>() },
    async ({ home, request }, { view, workers, freshId }) =>
      cureFleet(workers, { ...request, freshId, folder: await drivableAt(home, view) }),
  ),
  tuneFleet: task(
    { home: path, request: request<FleetTuneRequest>() },
    async ({ home, request }, { view, workers, freshId }) =>
      tuneFleet(workers, { ...request, freshId, folder: await drivableAt(home, view) }),
  ),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]['run']>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]['run']>>;
