import { createTwoFilesPatch, OMIT_HEADERS } from 'diff';
import type { ChangeSet } from '../core/changes/change-set.ts';
import type { Plan, Scope } from '../core/changes/plan.ts';
import { isBuiltIn } from '../core/text/built-in.ts';
import { InputError } from '../core/text/input-error.ts';
import { baseName } from '../core/text/paths.ts';
import type { SourceFile } from '../core/text/source.ts';
import { namesInWords } from '../core/vehicle/sharing.ts';
import { freshId } from '../host/fresh-id.ts';
import { folderAround } from './inputs.ts';
import { diffOf, saveChanges } from './write.ts';

export interface SharingOptions {
  root?: string;
  shared?: boolean;
}

export { freshId };

export const scopeAround = async (
  files: readonly SourceFile[],
  { root, shared }: SharingOptions,
): Promise<Scope> => ({ folder: await folderAround(files, root), freshId: freshId(), shared });

export const diffsOf = ({ files }: ChangeSet): string[] =>
  files.map(({ path, before, after }) => diffOf({ path, text: before ?? '' }, after));

/** Whom a plan changes beside the vehicle that it was asked of, and whom it keeps as they were. */
export const reachInWords = ({ others, spared }: Plan): string =>
  [
    others.length > 0 && `This also changes ${namesInWords(others)}.`,
    spared.length > 0 &&
      `A copy keeps ${namesInWords(spared)} unchanged. With --shared, all change together.`,
  ]
    .filter(Boolean)
    .join('\n');

export async function savePlan(plan: ChangeSet): Promise<void> {
  const builtIn = plan.files.find(({ path }) => isBuiltIn(path));
  if (builtIn)
    throw new InputError(
      `Nothing was saved: some values belong in ${baseName(builtIn.path)}, which is built in. Give a file of your own in its place`,
    );
  if (plan.files.length > 0) await saveChanges(plan);
}
