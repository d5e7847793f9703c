import type { ExportPlan } from '../core/changes/export.ts';
import { InputError } from '../core/text/input-error.ts';
import type { Setup } from '../core/vehicle/game.ts';
import { namesInWords } from '../core/vehicle/sharing.ts';
import { planExport } from '../host/export.ts';
import { freshId } from '../host/fresh-id.ts';
import { folderAround } from './inputs.ts';
import { absolute, asTyped } from './names.ts';
import { WrongCall, type SetupOptions } from './options.ts';
import { section } from './output.ts';
import { savePlan } from './planned.ts';

export interface ExportOptions extends SetupOptions {
  name?: string;
  out?: string;
  link?: boolean;
  force?: boolean;
  to?: string;
  onto?: string[];
  html?: string;
  seed?: number;
  threads?: number;
}

/** `given` is the setup as it was read, and `setup` the one to export. */
export async function planFor(
  setup: Setup,
  given: Setup,
  { name, out, link = false, root }: ExportOptions,
  converted?: string,
): Promise<ExportPlan> {
  const folder = await folderAround(given.files, root);
  const choice = { name, out: out && absolute(out), link, freshId: freshId(), converted };
  const plan = await planExport(setup, choice, { folder, saved: [...folder, ...given.files] });
  if (plan.out === undefined) throw new WrongCall('Say where to write it: --out <dir>');
  return plan;
}

export async function saveExport(plan: ExportPlan, { force }: ExportOptions): Promise<void> {
  if (plan.replaces && !force)
    throw new InputError(
      `${plan.replaces.message}. Choose another name, or add --force to replace it`,
      { file: plan.file },
    );
  await savePlan(plan);
}

export const exportAsJson = (plan: ExportPlan) => ({
  file: asTyped(plan.file),
  keys: plan.keysFile && asTyped(plan.keysFile),
  linked: plan.files.some(({ path }) => path === plan.vehicle)
    ? asTyped(plan.vehicle ?? '')
    : undefined,
  reload: plan.reloadAgain,
  commands: plan.reload,
  notes: plan.notes,
  unwritten: plan.unwritten,
  others: plan.others,
});

function vehicleInWords({ files, vehicle, isLinked, keysFile }: ExportPlan): string | undefined {
  if (keysFile) return `Wrote ${asTyped(keysFile)}: copy its keys into your vehicle`;
  if (!vehicle) return undefined;
  if (!isLinked) return `Add --link to make ${asTyped(vehicle)} use it`;
  return files.some(({ path }) => path === vehicle)
    ? `${asTyped(vehicle)} now has its keys, and uses it`
    : undefined;
}

export function exportInWords(plan: ExportPlan): string[] {
  const steps = [
    `Wrote ${asTyped(plan.file)}`,
    vehicleInWords(plan),
    plan.others.length > 0 && `This also changes ${namesInWords(plan.others)}`,
  ];
  return [
    steps.filter(Boolean).join('\n'),
    section('To load it in the game, type', plan.reload),
    section('Not exported', plan.unwritten),
    section('Notes', plan.notes),
  ];
}
