import { CommanderError } from 'commander';
import { InputError } from '../core/text/input-error.ts';
import { WrongCall } from './options.ts';
import { note } from './output.ts';
import { program } from './program.ts';
import { problemLine } from './wording.ts';
import { journal } from './journal.ts';

const UNUSABLE_INPUT = 1;
const WRONG_CALL = 2;

/** Says what went wrong, and gives the exit code. */
function explain(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  if (error instanceof WrongCall) {
    note(`error: ${error.message}`);
    return WRONG_CALL;
  }
  if (error instanceof InputError) {
    note(problemLine(error));
    return UNUSABLE_INPUT;
  }
  if (process.env.SKIDPAD_DEBUG) throw error;
  const cause = error instanceof Error ? error.message : String(error);
  note(`This is a fault in Skidpad: ${cause}\nSet SKIDPAD_DEBUG=1 for details to report.`);
  return UNUSABLE_INPUT;
}

// Whoever read the output, such as `head`, has had enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') note(`The output could not be written: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : UNUSABLE_INPUT);
});

program.hook('preAction', async (_, command) => {
  // The window does this itself, and shows what it found.
  if (command.name() !== 'studio') (await journal.recover()).forEach(note);
});

program.parseAsync(process.argv.slice(2), { from: 'user' }).catch((error: unknown) => {
  process.exitCode = explain(error);
});
