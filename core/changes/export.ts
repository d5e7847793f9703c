import { choicesOf } from '../games/choices.ts';
import { ownersAmong } from '../games/owners.ts';
import { settingsFileOf, type Prepared } from '../games/setup.ts';
import { isBuiltIn } from '../text/built-in.ts';
import { InputError, unlessRefused } from '../text/input-error.ts';
import type { SourceFile } from '../text/source.ts';
import type { Delivery, DeliveryOrder, Exporter, ExportGround } from '../vehicle/exporter.ts';
import type { Game, Setup } from '../vehicle/game.ts';
import { lookupIn } from '../vehicle/settings-file.ts';
import { namesInWords } from '../vehicle/sharing.ts';
import type { ChangeSet } from './change-set.ts';
import { changesOf } from './plan.ts';
import { settingsAmong } from './settings.ts';

/** What the user chose. A name or a folder that is left out is chosen for them. */
export type ExportChoice = Omit<DeliveryOrder, 'name' | 'out'> & { name?: string; out?: string };

export interface ExportFolders {
  /** The mod folder as the user sees it. */
  folder: readonly SourceFile[];
  /** The same as it is on disk. */
  saved: readonly SourceFile[];
  /** Where the export of a built-in vehicle goes unless told: the open folder, or the game's. */
  home?: string;
}

/** Its `before` texts are those on disk. */
export interface ExportPlan extends ChangeSet, Omit<Delivery, 'files'> {
  name: string;
  /** Absent when there is no folder to suggest. There is then nothing to write yet. */
  out?: string;
  /** The path of the export itself. */
  file: string;
}

export function exporterOf(game: Game): Exporter {
  if (game.exporter) return game.exporter;
  throw new InputError(`${game.title} has nothing to export: it loads the file as saved`);
}

/** The settings that the user gave, and that the vehicle's figures rest on. No game reads them. */
function givenSettings(given: Setup, { game, setup }: Prepared): string[] {
  const info = unlessRefused(() => game.resolve(setup).describe());
  const file = settingsFileOf(given);
  const written = file && lookupIn(file, game.id, ownersAmong(game, setup.files));
  const options = settingsAmong(game, { ...choicesOf(given), ...given.set });
  return game.settings
    .filter(({ name, shared }) => !shared && info?.fields.some(({ key }) => key === name))
    .map(({ name }) => name)
    .filter((name) => options.some((one) => one.name === name) || written?.(name, info?.id));
}

/** An export to a place that has been chosen. */
export function planExportTo(
  given: Setup,
  prepared: Prepared,
  order: DeliveryOrder,
  ground: ExportGround,
): ExportPlan {
  const delivery = exporterOf(prepared.game).deliver(prepared.setup, order, ground);
  const settings = givenSettings(given, prepared);
  const settingsFile = settingsFileOf(given);
  const kept = settingsFile && !isBuiltIn(settingsFile.path) ? [settingsFile] : [];
  const assumed = `${namesInWords(settings)}: Skidpad’s own settings, which the game never reads.`;
  return {
    ...delivery,
    title: `Export ${order.name}`,
    files: changesOf([...delivery.files, ...kept], ground.onDisk),
    name: order.name,
    out: order.out,
    file: delivery.files[0].path,
    unwritten: [...delivery.unwritten, ...(settings.length > 0 ? [assumed] : [])],
  };
}
