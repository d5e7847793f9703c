import { missingControls } from '../core/analysis/missing-controls.ts';
import { attempt } from '../core/analysis/outcome.ts';
import { fleetSetup } from '../core/analysis/studies/fleet-batches.ts';
import type { FleetRequest } from '../core/analysis/studies/fleet.ts';
import { identify } from '../core/games/index.ts';
import { gameOf, resolveSetup, settingsFileOf } from '../core/games/setup.ts';
import { unusedSettings } from '../core/games/unused-settings.ts';
import { unusedIn } from '../core/games/unused.ts';
import { InputError } from '../core/text/input-error.ts';
import type { SourceFile } from '../core/text/source.ts';
import type { Setup } from '../core/vehicle/game.ts';
import { folderAround } from './inputs.ts';
import { note } from './output.ts';
import { findingLine, problemLine } from './wording.ts';

// An input that does nothing is refused: whoever gave it would take the figures for its effect.

const refusal = (name: string, setup: Setup, why: string, prefix = ''): InputError =>
  new InputError(
    `${name in (setup.set ?? {}) ? name : `--${prefix}${name}`} does nothing here. ${why}`,
  );

function judgeSettings(setup: Setup, folder: readonly SourceFile[]): void {
  const file = settingsFileOf(setup);
  if (!file) return;
  const unused = unusedSettings(file, gameOf(setup), resolveSetup(setup).describe(), folder);
  const mistake = unused.find(({ isMistake }) => isMistake);
  if (mistake) throw new InputError(mistake.message, mistake.place);
  for (const one of unused) note(problemLine(one));
}

async function unusedOf(setup: Setup, root: string | undefined): Promise<Map<string, string>> {
  const folder = await folderAround(setup.files, root);
  judgeSettings(setup, folder);
  return unusedIn(setup, resolveSetup(setup).describe(), folder);
}

/** Gives the setup back, or throws `InputError` for the first thing given that does nothing for it. */
export async function allUsed(setup: Setup, root: string | undefined): Promise<Setup> {
  for (const [name, why] of await unusedOf(setup, root)) throw refusal(name, setup, why);
  return setup;
}

/** What is given for both sides must do something for one, and what is in `ofB`, for B. */
export async function refuseUnusedByPair(
  [a, b]: [Setup, Setup],
  ofB: readonly string[],
  root: string | undefined,
): Promise<void> {
  const [byA, byB] = [await unusedOf(a, root), await unusedOf(b, root)];
  for (const [name, why] of byB) if (ofB.includes(name)) throw refusal(name, b, why, 'vs-');
  for (const [name, why] of byA)
    if (byB.has(name) || ofB.includes(name)) throw refusal(name, a, why);
}

/** For a command that lists no findings: says once which of a script's controls do nothing. */
export function noteMissingControls(setups: readonly Setup[], drive: SourceFile | undefined): void {
  if (!drive) return;
  const lines = setups.flatMap((setup) => {
    // Whatever can't be driven is reported by the drive itself.
    const found = attempt(() => missingControls(gameOf(setup), resolveSetup(setup), drive));
    return found.ok ? found.value.map(findingLine) : [];
  });
  new Set(lines).forEach((line) => note(line));
}

/** A setup of one vehicle for each game of a fleet. */
export function oneOfEachGame(request: FleetRequest): Setup[] {
  const entries = new Map(request.entries.map((entry) => [entry.game, entry]));
  return [...entries.values()].flatMap(({ file: path, vehicle }) => {
    const file = request.folder.find((one) => one.path === path);
    return file && identify(file) ? { ...fleetSetup(file, request, [vehicle]), vehicle } : [];
  });
}

/** What is given for a whole fleet must do something for one of its vehicles. */
export function refuseUnusedByFleet(request: FleetRequest): void {
  const files = new Map(request.folder.map((file) => [file.path, file]));
  let unused: Map<string, InputError> | undefined;
  for (const { file: path, vehicle } of request.entries) {
    const file = files.get(path);
    if (!file) continue;
    // A vehicle that can't be driven gets a row that says so.
    const outcome = attempt(() => {
      const setup = { ...fleetSetup(file, request, [vehicle]), vehicle };
      return { setup, info: resolveSetup(setup).describe() };
    });
    if (!outcome.ok) continue;
    const { setup, info } = outcome.value;
    const own = unusedIn(setup, info);
    if (!unused) judgeSettings(setup, request.folder);
    unused ??= new Map([...own].map(([name, why]) => [name, refusal(name, setup, why)]));
    for (const name of unused.keys()) if (!own.has(name)) unused.delete(name);
    if (unused.size === 0) return;
  }
  for (const error of unused?.values() ?? []) throw error;
}
