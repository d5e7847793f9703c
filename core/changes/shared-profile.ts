import { prepare } from '../games/setup.ts';
import { applyEdits } from '../text/edits.ts';
import { InputError } from '../text/input-error.ts';
import { freeName } from '../text/names.ts';
import { foldedPath, folderOf, pathIn, stemOf } from '../text/paths.ts';
import type { Setup } from '../vehicle/game.ts';
import type { Scope } from '../vehicle/sharing.ts';
import { changesOf, viewOf, type Plan } from './plan.ts';

export interface SharedProfilePlan extends Plan {
  /** The new profile's path. */
  file: string;
  notes: string[];
}

/**
 * A new profile, and the links that give it to these vehicles. It lies below the first vehicle's
 * folder, where the game loads it whenever it loads that vehicle.
 */
export function planSharedProfile(
  given: readonly Setup[],
  choice: { name?: string },
  { folder, freshId }: Scope,
): SharedProfilePlan {
  const prepared = given.map(prepare);
  const [{ game, setup: first }] = prepared;
  if (!game.newProfile) throw new InputError(`${game.title} has no shared profiles`);
  const setups = prepared.filter((one) => one.game === game).map(({ setup }) => setup);
  const out = folderOf(first.files[0].path);
  const isTaken = (name: string): boolean =>
    folder.some(({ path }) => foldedPath(path).startsWith(foldedPath(pathIn(out, name, ''))));
  const stem = setups.length > 1 ? 'Shared' : stemOf(first.files[0].path);
  const name = choice.name ?? freeName(`${stem}_Profile`, isTaken);
  if (isTaken(name)) throw new InputError(`There is a folder named ${name} already`, { file: out });

  const { exported, links } = game.newProfile(setups, { name, freshId, existing: () => undefined });
  const present = viewOf(folder, ...setups.map(({ files }) => files));
  const file = pathIn(out, ...exported.file.path.split('/'));
  const linked = links.map(({ file: path, edits }) => ({
    path,
    text: applyEdits(present(path)?.text ?? '', edits),
  }));
  return {
    title: `New profile ${name}`,
    files: changesOf([{ path: file, text: exported.file.text }, ...linked], present),
    others: [],
    spared: [],
    file,
    notes: exported.notes,
  };
}
