import { unwrap, type Problem } from '../../core/analysis/outcome.ts';
import { sameFiles, sameSetup, type FileInUse } from '../../core/analysis/selection.ts';
import { isBuiltInDrive } from '../../core/drives/built-in.ts';
import { withAssumptionsOf } from '../../core/games/assumptions.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { SpeedUnit } from '../../core/text/units.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { problemOf } from '../../electron/contract/problem.ts';
import { jobs } from './bridge.ts';
import { newestWins, type Trigger } from './newest-wins.ts';
import { driveFile, resolveB } from './setups.ts';
import { studio, update, whenChanged, type Side, type SideResult } from './state.ts';

function settle(side: Side, result: SideResult): void {
  update(({ results, running }) => ({
    results: { ...results, [side]: result },
    running: { ...running, [side]: false },
  }));
}

/** The last good charts stay, marked stale. */
function fail(side: Side, problem: Problem): void {
  const last = studio().results[side];
  settle(side, { ...last, stale: last.evaluation !== undefined, problem });
}

/** A boat has no slalom: a vehicle that is new to B starts on a drive that suits it. */
function suitDrive({ evaluation }: SideResult, before: SideResult): void {
  const { drive } = studio();
  if (!evaluation || evaluation.info.id === before.evaluation?.info.id) return;
  const { drives } = evaluation.info;
  if (isBuiltInDrive(drive) && drives.length > 0 && !drives.includes(drive))
    update({ drive: drives[0] });
}

/** A is a snapshot but for its assumed values, which are B's, so its files are seldom worked out. */
let ofA: { setup: Setup; inUse: FileInUse[] } | undefined;

async function resolveA(): Promise<typeof ofA> {
  const taken = studio().baseline?.setup;
  if (!taken) return undefined;
  // B's own rerun reports why it can't be resolved, and A is then driven as it was taken.
  const ofB = await resolveB()?.catch(() => undefined);
  const setup = ofB ? withAssumptionsOf(taken, ofB.setup) : taken;
  if (!ofA || !sameSetup(setup, ofA.setup))
    ofA = { setup, inUse: unwrap(await jobs('filesInUse', { setup })) };
  return ofA;
}

function rerunner(side: Side): Trigger {
  let answered: { setup: Setup; drive: SourceFile; speedUnit: SpeedUnit } | undefined;

  async function rerun(signal: AbortSignal): Promise<void> {
    const drive = driveFile();
    const resolved = await (side === 'a' ? resolveA() : resolveB());
    if (!resolved) return;
    const { setup, inUse } = resolved;
    const { speedUnit } = studio();
    const sameOrder =
      answered && sameFiles([answered.drive], [drive]) && answered.speedUnit === speedUnit;
    if (answered && sameOrder && sameSetup(answered.setup, setup)) return;

    answered = undefined;
    update(({ running }) => ({ running: { ...running, [side]: true } }));
    const outcome = await jobs('evaluate', { setup, drive, speedUnit }, signal);
    answered = { setup, drive, speedUnit };
    if (!outcome.ok) return fail(side, outcome.problem);

    const before = studio().results[side];
    const result = { evaluation: outcome.value, setup, inUse, drive, stale: false };
    settle(side, result);
    if (side === 'b') suitDrive(result, before);
  }

  return newestWins(rerun, (error) => {
    answered = undefined;
    fail(side, problemOf(error));
  });
}

const rerunB = rerunner('b');

/** For a change that is whole, so that B is driven while its caller does the rest of its work. */
export const driveAtOnce = rerunB.hurry;

/** From now on, each side is driven again whenever something that it rests on changes. */
export function keepResultsFresh(): void {
  whenChanged(['selection', 'documents', 'folder', 'drive', 'speedUnit'], rerunB);
  whenChanged(['baseline', 'selection', 'documents', 'drive', 'speedUnit'], rerunner('a'));
}
