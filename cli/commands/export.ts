import { conversionTarget } from '../../core/analysis/conversion/convert.ts';
import { gameOf } from '../../core/games/setup.ts';
import { InputError } from '../../core/text/input-error.ts';
import type { Game } from '../../core/vehicle/game.ts';
import { nameFault } from '../../host/paths.ts';
import {
  exportAsJson,
  exportInWords,
  planFor,
  saveExport,
  type ExportOptions,
} from '../export-files.ts';
import { readSetup } from '../inputs.ts';
import { WrongCall } from '../options.ts';
import { printBlocks, printJson } from '../output.ts';
import { exportConverted } from './export-converted.ts';
import { allUsed } from '../unused.ts';

/** The game to write for: the one named, else the one that takes other games' cars. */
function targetOf(from: Game, named: string | undefined): Game {
  const games = [conversionTarget(from) ?? [], from].flat();
  const game = games.find(({ id }) => id === (named?.toLowerCase() ?? games[0].id));
  if (game) return game;
  const ids = games.map(({ id }) => id).join(' or ');
  throw new WrongCall(`A setup of ${from.title} can be written --to ${ids}`);
}

export async function exportProfile(paths: string[], options: ExportOptions): Promise<void> {
  const fault = options.name !== undefined && nameFault(options.name);
  if (fault) throw new InputError(fault);
  const setup = await readSetup(paths, options);
  const from = gameOf(setup);
  if (targetOf(from, options.to) !== from) return exportConverted(setup, options);
  await allUsed(setup, options.root);
  if (options.onto ?? options.html)
    throw new WrongCall('--onto and --html are for converting a car to another game');

  const plan = await planFor(setup, setup, options);
  if (plan.needsLink && !options.force)
    throw new InputError(
      `Nothing was written: ${plan.needsLink}. Add --link to write them too, or --force to export the profile alone`,
      { file: plan.vehicle ?? plan.file },
    );
  await saveExport(plan, options);
  if (options.json) printJson(exportAsJson(plan));
  else printBlocks(...exportInWords(plan));
}
