import { prepare } from '../games/setup.ts';
import { InputError } from '../text/input-error.ts';
import type { DynoFit, Exported, ExportRequest, Game, Setup } from '../vehicle/game.ts';
import type { GearboxDraft, GearboxOrder } from '../vehicle/gearbox-draft.ts';
import type { Original, Sketch } from '../vehicle/imitation.ts';
import type { Point } from '../vehicle/plot.ts';

// What only some games can do.

/** `existing` holds the texts of files below the chosen folder, by the paths that `NewFile` uses. */
export type ExportOrder = Omit<ExportRequest, 'existing'> & { existing: Record<string, string> };

function lacking(game: Game, what: string): never {
  throw new InputError(`${game.title} has ${what}`);
}

/**
 * The export's one file, for a program that writes it itself. `looksAt` are the paths whose texts
 * belong in `existing`: to learn them, export once with none.
 */
export function exportSetup(given: Setup, order: ExportOrder): Exported & { looksAt: string[] } {
  const { game, setup } = prepare(given);
  const looked = new Set<string>();
  const existing = (path: string): string | undefined => {
    looked.add(path);
    return Object.hasOwn(order.existing, path) ? order.existing[path] : undefined;
  };
  const exported =
    game.export?.(setup, { ...order, existing }) ??
    lacking(game, 'nothing to export: it loads the file as saved');
  return { ...exported, looksAt: [...looked] };
}

export function fitDyno(given: Setup, points: readonly Point[]): DynoFit {
  const { game, setup } = prepare(given);
  return game.fitTorqueCurve?.(setup, points) ?? lacking(game, 'no torque curve to replace');
}

export function sketchImitation(onto: Setup, original: Original): Sketch {
  const { game, setup } = prepare(onto);
  return (
    game.imitator?.sketch(setup, original) ?? lacking(game, 'no way to take on another game’s car')
  );
}

export function draftGearbox(given: Setup, order: GearboxOrder): GearboxDraft {
  const { game, setup } = prepare(given);
  return game.draftGearbox?.(setup, order) ?? lacking(game, 'no gearbox to design');
}
