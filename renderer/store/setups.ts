import { sameFiles, type ResolvedSelection } from '../../core/analysis/selection.ts';
import { builtInDrive, isBuiltInDrive } from '../../core/drives/built-in.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { task } from './bridge.ts';
import { drafts, sourceOf, studio, update, type StudioState } from './state.ts';

// From the state to the plain setups that core takes.

/** All that B rests on. */
interface Inputs extends Pick<StudioState, 'selection'> {
  drafts: readonly SourceFile[];
  revision: number;
}

function inputsNow(): Inputs {
  const { selection, folder } = studio();
  return { selection, drafts: drafts(), revision: folder.revision };
}

const sameInputs = (a: Inputs, b: Inputs): boolean =>
  a.selection === b.selection && a.revision === b.revision && sameFiles(a.drafts, b.drafts);

let latest: { inputs: Inputs; resolving: Promise<ResolvedSelection> } | undefined;
/** What `StudioState.resolved` was made from. */
let published: Inputs | undefined;

async function resolve(inputs: Inputs, selection: ResolvedSelection['selection']) {
  const linkedBefore = published?.selection === selection ? studio().resolved?.linked : undefined;
  const resolved = await task('resolve', { selection, linkedBefore }, { drafts: inputs.drafts });
  if (studio().selection !== selection || latest?.inputs !== inputs) return resolved;
  if (resolved.selection.paths.length < selection.paths.length)
    inputs.selection = resolved.selection;
  published = inputs;
  update({ resolved, selection: inputs.selection });
  return resolved;
}

/** B as the texts stand at this moment. Main is asked once for each state of them. */
export function resolveB(): Promise<ResolvedSelection> | undefined {
  const inputs = inputsNow();
  if (!inputs.selection) return undefined;
  if (!latest || !sameInputs(latest.inputs, inputs))
    latest = { inputs, resolving: resolve(inputs, inputs.selection) };
  return latest.resolving;
}

/** Whether `StudioState.resolved` is of the texts as they stand. */
export const isResolved = (): boolean => !!published && sameInputs(published, inputsNow());

export function driveFile(): SourceFile {
  const { drive, documents } = studio();
  return isBuiltInDrive(drive) ? builtInDrive(drive) : sourceOf(documents[drive]);
}

export function settingsFile(): SourceFile | undefined {
  const { settingsPath, documents } = studio();
  return settingsPath === undefined ? undefined : sourceOf(documents[settingsPath]);
}
