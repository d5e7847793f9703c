import { createTwoFilesPatch, OMIT_HEADERS } from 'diff';
import type { ChangeSet } from '../core/changes/change-set.ts';
import { EXTENSIONS } from '../core/games/index.ts';
import { extensionOf } from '../core/text/paths.ts';
import type { SourceFile } from '../core/text/source.ts';
import { legible } from '../core/text/stray-bytes.ts';
import { journal } from './journal.ts';
import { absolute, asTyped } from './names.ts';
import { WrongCall, type CsvOptions } from './options.ts';

/** Call it before the work: `--csv car.dat`, meant as a flag and an input, must not cost the car. */
export function checkOutput(flag: string, target: string | boolean | undefined): void {
  if (typeof target === 'string' && EXTENSIONS.includes(extensionOf(target)))
    throw new WrongCall(`${flag} would write over ${target}. Put input files before ${flag}`);
}

export function checkCsv({ csv, json }: CsvOptions): void {
  checkOutput('--csv', csv);
  if (csv === true && json) throw new WrongCall('With --json, --csv needs a file to write');
}

/** To a file, or to stdout for a flag that was given no file. */
export async function writeOutput(target: string | true, text: string): Promise<void> {
  if (target === true) process.stdout.write(legible(text));
  else await journal.writeOutput(absolute(target), legible(text));
}

export function diffOf(file: SourceFile, text: string): string {
  const name = asTyped(file.path);
  // The library's own heading would spell all but ASCII in octal, as Git does.
  const options = { context: 1, headerOptions: OMIT_HEADERS };
  const hunks = createTwoFilesPatch('', '', file.text, text, undefined, undefined, options);
  return `--- ${name}\n+++ ${name}\n${hunks}`.replaceAll('\r', '').trimEnd();
}

/** Whole or not at all, and `skidpad undo` takes it back. */
export const saveChanges = (changes: Pick<ChangeSet, 'title' | 'files'>): Promise<void> =>
  journal.write(changes);
