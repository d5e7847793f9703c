import { omit } from 'es-toolkit';
import type { ResolvedSelection, Selection } from '../../core/analysis/selection.ts';
import type { FileChange } from '../../core/changes/change-set.ts';
import type { Plan, VehiclePlan } from '../../core/changes/plan.ts';
import { choicesOf, sameChoices } from '../../core/games/choices.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { task } from './bridge.ts';
import {
  adopt,
  applyChanges,
  fitsDocuments,
  putDocument,
  removeTab,
  showTab,
} from './documents.ts';
import { tryAction } from './notices.ts';
import { resolveB } from './setups.ts';
import {
  isDirty,
  isNew,
  pathsOf,
  sourceOf,
  studio,
  update,
  useStudio,
  whenChanged,
} from './state.ts';
import type { Document } from './state.ts';

// Edits that main plans: a slider, a drag, a cure, a tune, and the first keystroke in a default.

let queue: Promise<unknown> = Promise.resolve();

/** Edits land in the order in which they were asked for. */
export function inTurn<Result>(edit: () => Promise<Result>): Promise<Result> {
  const done = queue.then(edit);
  queue = done.catch(() => undefined);
  return done;
}

/** Whatever saves, replaces or leaves B waits for this, so that no edit is still on its way. */
export async function editsLanded(): Promise<void> {
  for (let awaited; awaited !== queue;) await (awaited = queue);
}

/** A keystroke can come between a plan and its edit, and the plan is then made again. */
export async function planUntilItFits<Planned extends Pick<Plan, 'files'> | undefined>(
  plan: () => Promise<Planned>,
): Promise<Planned> {
  for (let tries = 0; tries < 100; tries++) {
    const planned = await plan();
    if (!planned || fitsDocuments(planned.files)) return planned;
  }
  throw new Error('The files keep changing, so nothing was edited');
}

/** Makes a plan's edits, and lists in B the files that the plan leaves it with. */
export function applyPlan({ files, setup }: VehiclePlan, gesture?: Document['gesture']): void {
  applyChanges(files, gesture);
  const paths = pathsOf(setup.files.map(adopt));
  const { selection } = studio();
  if (!selection || !sameChoices(selection, setup) || selection.paths.join() !== paths.join())
    update({ selection: { ...choicesOf(setup), paths } });
}

type Values = Record<string, string>;

/** The own copy that sliders last made: what it replaced, and all that has been set in it since. */
let ownCopy: { files: FileChange[]; values: Values; selection?: Selection } | undefined;

function noteOwnCopy({ files, spared, others }: Plan, values: Values): void {
  if (spared.length > 0) {
    ownCopy = { files: [], values: {}, selection: studio().selection };
    update({ sharing: { others: spared, forAll: false } });
  } else if (others.length > 0) {
    update({ sharing: { others, forAll: true } });
  }
  if (!ownCopy) return;
  const byPath = new Map(ownCopy.files.map((file) => [file.path, file]));
  for (const file of files)
    byPath.set(file.path, { ...(byPath.get(file.path) ?? file), after: file.after });
  ownCopy = { ...ownCopy, files: [...byPath.values()], values: { ...ownCopy.values, ...values } };
}

/** What `setFields` would do. */
export const planFields = (setup: Setup, values: Values): Promise<VehiclePlan> =>
  task('planValues', { setup, values, shared: studio().sharing?.forAll });

async function writeValues(
  values: Values,
  gesture?: Document['gesture'],
  shown?: VehiclePlan,
): Promise<void> {
  const plan = await planUntilItFits(async () => {
    if (shown && fitsDocuments(shown.files)) return shown;
    const setup = (await resolveB())?.setup;
    return setup && planFields(setup, values);
  });
  if (!plan) return;
  noteOwnCopy(plan, values);
  applyPlan(plan, gesture);
  const edited = plan.files
    .map(({ path }) => path)
    .filter((path) => path !== studio().settingsPath);
  if (edited.length > 0 && !edited.includes(studio().activePath ?? '')) showTab(edited[0]);
}

let waiting: { values: Values; gesture: Document['gesture']; landed: Promise<void> } | undefined;

/**
 * Writes field values into B's files, as text edits that can be undone. Steps of one gesture that
 * come faster than they can be planned are planned together. A plan that the user was
 * `shown` is kept to, since a new one would give an own copy another GUID.
 */
export function setFields(
  values: Values,
  gesture?: Document['gesture'],
  shown?: VehiclePlan,
): Promise<void> {
  if (waiting && gesture !== undefined && waiting.gesture === gesture) {
    Object.assign(waiting.values, values);
    return waiting.landed;
  }
  const own = { ...values };
  const landed = inTurn(() => {
    if (waiting?.values === own) waiting = undefined;
    return writeValues(own, gesture, shown);
  });
  tryAction(() => landed);
  waiting = { values: own, gesture, landed: landed.catch(() => undefined) };
  return waiting.landed;
}

/** Takes the own copy back, and makes its changes for every vehicle that shared the values. */
export async function changeOthersToo(): Promise<void> {
  await editsLanded();
  const { sharing } = studio();
  if (!ownCopy || !sharing) return;
  const { files, values, selection } = ownCopy;
  ownCopy = undefined;
  const gesture = `for all ${Date.now()}`;
  applyChanges(takenBack(files), gesture);
  for (const { path, before } of files) if (before === null) removeTab(path);
  update({ selection, sharing: { ...sharing, forAll: true } });
  await setFields(values, gesture);
}

const takenBack = (files: readonly FileChange[]): FileChange[] =>
  files.map(({ path, before, after }) => ({ path, before: after, after: before ?? '' }));

export const changeOnlyThisVehicle = (): void => update({ sharing: undefined });

/** A default isn't a file of the user's, so what was typed in one moves to a profile of the vehicle's own. */
async function adoptTypedDefault({ inUse }: ResolvedSelection): Promise<void> {
  for (const { path } of inUse.filter((file) => isTypedBuiltIn(file.path))) {
    let typed = studio().documents[path];
    const plan = await planUntilItFits(async () => {
      const setup = (await resolveB())?.setup;
      typed = studio().documents[path];
      const planned = setup && (await task('planTyping', { setup, typed: sourceOf(typed) }));
      const unchanged = { path, before: typed.text, after: typed.text };
      return planned && { ...planned, files: [...planned.files, unchanged] };
    });
    if (!plan) continue;
    const [own] = plan.files;
    putDocument({ path: own.path, text: '', savedText: '', continues: path });
    applyPlan(plan);
    if (studio().activePath === path) showTab(own.path);
    removeTab(path);
    update(({ documents }) => ({ documents: omit(documents, [path]) }));
  }
}

function isTypedBuiltIn(path: string): boolean {
  const document = studio().documents[path];
  return !!document && isBuiltIn(path) && isDirty(document) && !isNew(document);
}

export function watchEdits(): void {
  whenChanged(['documents', 'selection'], () => {
    if (!Object.keys(studio().documents).some(isTypedBuiltIn)) return;
    tryAction(() => inTurn(async () => resolveB()?.then(adoptTypedDefault)));
  });
  // The offer to change the others holds only while the copy is as the sliders left it.
  useStudio.subscribe(({ documents }, before) => {
    if (documents === before.documents || !ownCopy) return;
    void editsLanded().then(() => {
      const isUntouched = ({ path, before }: FileChange): boolean =>
        before !== null || isNew(studio().documents[path]);
      if (!ownCopy || (fitsDocuments(takenBack(ownCopy.files)) && ownCopy.files.every(isUntouched)))
        return;
      forgetSharing();
    });
  });
}

export function forgetSharing(): void {
  ownCopy = undefined;
  update({ sharing: undefined });
}
