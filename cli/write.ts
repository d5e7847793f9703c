import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { EXTENSIONS } from '../core/games/index.ts';
import { InputError } from '../core/text/input-error.ts';
import { extensionOf } from '../core/text/paths.ts';
import type { SourceFile } from '../core/text/source.ts';
import { saveTextFile, writeTextFile, type TextFile } from '../host/text-file.ts';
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
  if (target === true) process.stdout.write(text);
  else await writeTextFile(absolute(target), text);
}

export function diffOf(file: SourceFile, text: string): string {
  const name = asTyped(file.path);
  const options = { context: 1, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(name, name, file.text, text, undefined, undefined, options)
    .replaceAll('\r', '')
    .trimEnd();
}

export async function saveEdited(file: TextFile, text: string, force?: boolean): Promise<void> {
  try {
    await saveTextFile(file, text, force);
  } catch (error) {
    if (file.lossless || force || !(error instanceof InputError)) throw error;
    throw new InputError(`${error.message}. Add --force to save it anyway`, error.place);
  }
}
