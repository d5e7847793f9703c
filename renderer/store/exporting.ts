import type { ExportPlan } from '../../core/changes/export.ts';
import { baseName } from '../../core/text/paths.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import type { CallInput } from '../../electron/contract/index.ts';
import { call } from './bridge.ts';
import { addTab, loadDocument, showTab } from './documents.ts';
import { forgetSharing } from './edits.ts';
import { keepB } from './history.ts';
import { ask } from './notices.ts';
import { discard, saveAll, write } from './saving.ts';
import { resolveB } from './setups.ts';
import { drafts, pathsOf, studio } from './state.ts';

/** The settings are left out: they save themselves, perhaps while the plan is being shown. */
export async function planExport(
  setup: Setup,
  choice: CallInput<'planExport'>['choice'],
): Promise<ExportPlan> {
  const { folder, settingsPath } = studio();
  const plan = await call('planExport', { setup, choice, home: folder.root, drafts: drafts() });
  return { ...plan, files: plan.files.filter(({ path }) => path !== settingsPath) };
}

/** Writes an export as it was shown. Resolves to whether it did. */
export async function writeExport(plan: ExportPlan): Promise<boolean> {
  const { file, replaces, superseded } = plan;
  const question = `Replace ${baseName(file)}?`;
  if (replaces && !(await ask(question, `${replaces.message} A backup is kept.`, ['Replace'])))
    return false;
  await keepB();
  const { activePath = '', settingsPath } = studio();
  if (!(await write(plan))) return false;
  if (settingsPath !== undefined) await saveAll([settingsPath]);
  forgetSharing();
  await discard(superseded.filter((path) => path in studio().documents));
  // B goes on with the export, if its vehicle now links to it.
  if (pathsOf((await resolveB())?.inUse).includes(file)) {
    await loadDocument(file);
    (superseded.includes(activePath) ? showTab : addTab)(file);
  }
  return true;
}
