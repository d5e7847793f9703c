import { createTwoFilesPatch, OMIT_HEADERS } from 'diff';
import type { ChangeSet, FileChange } from '../core/changes/change-set.ts';
import type { Plan, Scope } from '../core/changes/plan.ts';
import { isBuiltIn } from '../core/text/built-in.ts';
import { InputError } from '../core/text/input-error.ts';
import { baseName } from '../core/text/paths.ts';
import type { SourceFile } from '../core/text/source.ts';
import { namesInWords } from '../core/vehicle/sharing.ts';
import { freshId } from '../host/fresh-id.ts';
import { folderAround } from './inputs.ts';
import { journal } from './journal.ts';
import { asTyped } from './names.ts';

export interface SharingOptions {
  root?: string;
  shared?: boolean;
}

export const scopeAround = async (
  files: readonly SourceFile[],
  { root, shared }: SharingOptions,
): Promise<Scope> => ({ folder: await folderAround(files, root), freshId: freshId(), shared });

function diffOf({ path, before, after }: FileChange): string {
  const name = asTyped(path);
  // The library's own heading would spell all but ASCII in octal, as Git does.
  const options = { context: 1, headerOptions: OMIT_HEADERS };
  const hunks = createTwoFilesPatch('', '', before ?? '', after, undefined, undefined, options);
  return `--- ${name}\n+++ ${name}\n${hunks}`.replaceAll('\r', '').trimEnd();
}

export const diffsOf = ({ files }: ChangeSet): string[] => files.map(diffOf);

/** Whom a plan changes beside the vehicle that it was asked of, and whom it keeps as they were. */
export const reachInWords = ({ others, spared }: Plan): string =>
  [
    others.length > 0 && `This also changes ${namesInWords(others)}.`,
    spared.length > 0 &&
      `A copy keeps ${namesInWords(spared)} unchanged. With --shared, all change together.`,
  ]
    .filter(Boolean)
    .join('\n');

/** Whole or not at all, and `skidpad undo` takes it back. */
export async function savePlan(plan: ChangeSet): Promise<void> {
  const builtIn = plan.files.find(({ path }) => isBuiltIn(path));
  if (builtIn)
    throw new InputError(
      `Nothing was saved: some values belong in ${baseName(builtIn.path)}, which is built in. Give a file of your own in its place`,
    );
  if (plan.files.length > 0) await journal.write(plan);
}
