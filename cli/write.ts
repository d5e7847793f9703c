import { EXTENSIONS } from '../core/games/index.ts';
import { extensionOf } from '../core/text/paths.ts';
import { legible } from '../core/text/stray-bytes.ts';
import { journal } from './journal.ts';
import { absolute } from './names.ts';
import { WrongCall, type CsvOptions } from './options.ts';

// Tables and reports. A change to the user's files goes through `planned.ts`.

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
