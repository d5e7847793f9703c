import { sameSetup } from '../../core/analysis/selection.ts';
import { choicesOf } from '../../core/games/choices.ts';
import { baseName } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import type { Scalar } from '../../core/vehicle/keys.ts';
import type { VehicleInfo } from '../../core/vehicle/vehicle.ts';
import { call, task } from './bridge.ts';
import { editsLanded } from './edits.ts';
import { packHistory } from './history-format.ts';
import { ask } from './notices.ts';
import { driveFile, resolveB } from './setups.ts';
import { isDirty, pathsOf, studio, update, useStudio, type PastRun } from './state.ts';

const MOST_RUNS = 100;
/** A tune is worth keeping once the user has paused to look at it. */
const PAUSE_MS = 1200;

export const timeOf = (run: PastRun): string =>
  new Date(run.time).toLocaleTimeString([], { timeStyle: 'medium' });

let lastInfo: VehicleInfo | undefined;

function summarise(before: VehicleInfo | undefined, now: VehicleInfo): string | undefined {
  if (before?.id !== now.id) return undefined;
  const earlier = new Map<string, Scalar>(before.fields.map(({ key, value }) => [key, value]));
  return now.fields
    .filter(({ key, value }) => earlier.has(key) && !Object.is(earlier.get(key), value))
    .map(({ key, value }) => `${key} ${earlier.get(key)}\u00A0→\u00A0${value}`)
    .join('\n');
}

/** A text that hasn't been driven, or can't be, is kept with no figures. */
function record(setup: Setup, drive: SourceFile): void {
  const { results, history } = studio();
  const { evaluation, setup: driven } = results.b;
  const isDriven = driven && sameSetup(driven, setup) && results.b.drive?.text === drive.text;
  const own = isDriven ? evaluation : undefined;
  const changes = own && summarise(lastInfo, own.info);
  lastInfo = own?.info ?? lastInfo;
  if (history.some((past) => past.drive.text === drive.text && sameSetup(past.setup, setup)))
    return;
  const fileName = baseName(setup.files[0].path);
  const past = {
    // The time tells runs apart.
    time: Math.max(Date.now(), (history.at(0)?.time ?? 0) + 1),
    name: own?.info.name ?? setup.vehicle ?? fileName,
    summary: own ? changes || fileName : `${fileName}, not driven`,
    metrics: own?.run.metrics ?? {},
  };
  update({ history: [{ ...past, setup, drive }, ...history].slice(0, MOST_RUNS) });
}

export function keepHistory(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  useStudio.subscribe(({ results: { b } }, before) => {
    const { evaluation, setup, drive } = b;
    if (evaluation === before.results.b.evaluation || !setup || !drive) return;
    clearTimeout(timer);
    timer = setTimeout(() => record(setup, drive), PAUSE_MS);
  });
}

/**
 * Comes before whatever replaces B's texts: it puts them in the history, and the history on disk, so
 * that even a kill can't lose them. Resolves to B's setup.
 */
export async function keepB(): Promise<Setup | undefined> {
  await editsLanded();
  const setup = (await resolveB())?.setup;
  if (setup) await keep(setup);
  return setup;
}

/** The same for the vehicle of an earlier setup, as it is now, if any of its texts is unsaved. */
export async function keepVehicle(earlier: Setup): Promise<void> {
  const selection = { ...choicesOf(earlier), paths: pathsOf(earlier.files) };
  const { setup, inUse } = await task('resolve', { selection });
  const { documents } = studio();
  if (inUse.some(({ path }) => documents[path] && isDirty(documents[path]))) await keep(setup);
}

async function keep(setup: Setup): Promise<void> {
  record(setup, driveFile());
  await call('store', { history: packHistory(studio().history) });
}

export async function clearHistory(): Promise<void> {
  const message = `Its ${studio().history.length} earlier tunes can’t be restored afterwards. Your files and unsaved text stay.`;
  if (await ask('Clear the history?', message, ['Clear'])) update({ history: [] });
}
