import type { FileChange } from '../../core/changes/change-set.ts';
import { conversionTarget } from '../../core/analysis/conversion/convert.ts';
import { exportSetup } from '../../core/analysis/game-tasks.ts';
import { gameOf } from '../../core/games/setup.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import { applyEdits, type FileEdits } from '../../core/text/edits.ts';
import { InputError } from '../../core/text/input-error.ts';
import type { Game, Setup } from '../../core/vehicle/game.ts';
import { nameFault } from '../../host/paths.ts';
import { readTextFile } from '../../host/text-file.ts';
import { planExport, writeExport, type ExportOptions } from '../export-files.ts';
import { readSetup } from '../inputs.ts';
import { asTyped } from '../names.ts';
import { WrongCall } from '../options.ts';
import { printBlocks, printJson, section } from '../output.ts';
import { exportConverted } from './export-converted.ts';

async function linkChange({ file, edits }: FileEdits): Promise<FileChange> {
  const vehicle = await readTextFile(file);
  const after = applyEdits(vehicle.text, edits);
  return { path: file, before: vehicle.text, after };
}

/** The game to write for: the one named, else the one that takes other games' cars. */
function targetOf(from: Game, named: string | undefined): Game {
  const games = [conversionTarget(from) ?? [], from].flat();
  const game = games.find(({ id }) => id === (named?.toLowerCase() ?? games[0].id));
  if (game) return game;
  const ids = games.map(({ id }) => id).join(' or ');
  throw new WrongCall(`A setup of ${from.title} can be written --to ${ids}`);
}

export async function exportProfile(paths: string[], options: ExportOptions): Promise<void> {
  const fault = nameFault(options.name);
  if (fault) throw new InputError(fault);
  const setup = await readSetup(paths, options);
  const from = gameOf(setup);
  if (targetOf(from, options.to) !== from) return exportConverted(setup, options);
  if (options.onto ?? options.html)
    throw new WrongCall('--onto and --html are for converting a car to another game');

  const plan = (given: Setup) => planExport(options, (order) => exportSetup(given, order));
  const exported = await plan(setup);

  // The link's offsets must fit the vehicle on disk, which `--set` has not touched.
  const { link: offered } = await plan({ ...setup, set: undefined });
  const link =
    offered && !isBuiltIn(offered.file) && offered.edits.length > 0 ? offered : undefined;
  const linking = link && options.link ? [await linkChange(link)] : [];
  const [path] = await writeExport(options, exported, [exported.file], linking);

  const { reload, notes } = exported;
  const vehicle = link && asTyped(link.file);
  const linked = options.link ? vehicle : undefined;
  if (options.json) return printJson({ file: asTyped(path), linked, reload, notes });
  const steps = [
    `Wrote ${asTyped(path)}`,
    vehicle && (linked ? `${vehicle} now uses it` : `Add --link to make ${vehicle} use it`),
    reload && `To load it in the game, type: ${reload}`,
  ];
  printBlocks(steps.filter(Boolean).join('\n'), section('Notes', notes));
}
