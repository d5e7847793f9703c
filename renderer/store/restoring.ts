import { builtInDrive, isBuiltInDrive } from '../../core/drives/built-in.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import { stemOf } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { task } from './bridge.ts';
import { adopt, loadDocument, setText, showTab } from './documents.ts';
import { applyPlan, forgetSharing, inTurn, planUntilItFits } from './edits.ts';
import { keepB, keepVehicle, timeOf } from './history.ts';
import { inform } from './notices.ts';
import { resolveB } from './setups.ts';
import { pinBaseline } from './sides.ts';
import { pathsOf, studio, update, type PastRun } from './state.ts';
import { namesInWords } from '../../core/vehicle/sharing.ts';

/** If its file is gone, the document starts empty, and whatever it is given counts as unsaved. */
const loadOrBegin = ({ path, text }: SourceFile): Promise<unknown> =>
  loadDocument(path).catch(() => adopt({ path, text: isBuiltIn(path) ? text : '' }));

/** Makes B drive as this setup did, by edits to that vehicle's values that can be undone. */
async function restoreSetup(setup: Setup, shared: boolean): Promise<void> {
  await Promise.all(setup.files.map(loadOrBegin));
  // It may be another vehicle than the one in B, with unsaved values of its own.
  await keepVehicle(setup);
  const plan = await inTurn(async () => {
    const planned = await planUntilItFits(() => task('planRestore', { setup, shared }));
    forgetSharing();
    applyPlan(planned);
    return planned;
  });
  if (plan.others.length > 0) inform(`This also changed ${namesInWords(plan.others)}.`);
  const inUse = pathsOf((await resolveB())?.inUse);
  if (!inUse.includes(studio().activePath ?? '')) showTab(plan.paths[0]);
}

/** Makes B, and the drive, what they were. */
export async function restoreRun({ setup, drive }: PastRun): Promise<void> {
  await keepB();
  await restoreSetup(setup, false);
  const name = stemOf(drive.path);
  if (isBuiltInDrive(name) && builtInDrive(name).text === drive.text)
    return update({ drive: name });
  await loadOrBegin(drive);
  setText(drive.path, drive.text);
  update({ drive: drive.path });
}

export const pinRun = (run: PastRun): void => pinBaseline(run.setup, `run of ${timeOf(run)}`);

export async function swap(): Promise<void> {
  const b = await keepB();
  const { baseline } = studio();
  if (!baseline || !b) return;
  // Going back to the state before an edit of a shared file takes that edit back for all its users.
  await restoreSetup(baseline.setup, baseline.origin !== 'chosen');
  pinBaseline(b, 'swapped from B', baseline.origin === 'chosen' ? 'chosen' : 'b');
}
