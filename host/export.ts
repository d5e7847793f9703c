import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  exporterOf,
  planExportTo,
  type ExportChoice,
  type ExportFolders,
  type ExportPlan,
} from '../core/changes/export.ts';
import { prepare } from '../core/games/setup.ts';
import { isBuiltIn } from '../core/text/built-in.ts';
import { InputError } from '../core/text/input-error.ts';
import { foldedPath } from '../core/text/paths.ts';
import type { SourceFile } from '../core/text/source.ts';
import type { ExportGround } from '../core/vehicle/exporter.ts';
import type { Setup } from '../core/vehicle/game.ts';
import { isWithin, nameFault } from './paths.ts';
import { readTextFile } from './text-file.ts';
import { wayTo } from './workspace/surroundings.ts';

/** Runs pure work that looks at the disk: again and again, until it has every file that it asks for. */
function groundOf({ folder, saved }: ExportFolders) {
  const exact = new Map<string, SourceFile | undefined>(saved.map((file) => [file.path, file]));
  const folded = new Map(saved.map((file) => [foldedPath(file.path), file]));
  return async <Result>(work: (ground: ExportGround) => Result): Promise<Result> => {
    for (;;) {
      const unread = new Set<string>();
      const onDisk = (path: string): SourceFile | undefined => {
        const file = exact.get(path) ?? folded.get(foldedPath(path));
        if (!file && !exact.has(path) && !isBuiltIn(path)) unread.add(path);
        return file;
      };
      const result = work({ folder, onDisk });
      if (unread.size === 0) return result;
      for (const path of unread)
        exact.set(path, existsSync(path) ? await readTextFile(path) : undefined);
    }
  };
}

/** A default name gives way to so many other files before the user is asked. */
const MOST_NAMES = 50;

const NOTHING_YET = {
  ...{ files: [], others: [], file: '', isLinked: false },
  ...{ reload: [], notes: [], unwritten: [], superseded: [] },
};

/** All that exporting a setup would write, for the window and the command line alike. */
export async function planExport(
  setup: Setup,
  choice: ExportChoice,
  folders: ExportFolders,
): Promise<ExportPlan> {
  const fault = choice.name !== undefined && nameFault(choice.name);
  if (fault) throw new InputError(fault);
  const prepared = prepare(setup);
  const exporter = exporterOf(prepared.game);
  const onGround = groundOf(folders);
  const suggested = await onGround((ground) => exporter.suggest(prepared.setup, ground));
  const stem = choice.name ?? choice.converted ?? suggested.name;
  const name = nameFault(stem) ? stem.replace(/[^\p{L}\p{N}]+/gu, '_') + '_' : stem;

  const given = choice.out === undefined ? undefined : resolve(choice.out);
  // With no name, a folder that already holds the vehicle's place doesn't move it.
  const holdsPlace =
    given && choice.name === undefined && suggested.out && isWithin(given, suggested.out);
  const wanted = (holdsPlace ? suggested.out : given) ?? suggested.out ?? folders.home;
  if (wanted === undefined) return { ...NOTHING_YET, title: `Export ${name}`, name };
  const places = exporter.placesInstead?.(await wayTo(join(wanted, name)));
  if (places && given)
    throw new InputError(
      `The game never loads a profile from this folder. It searches ${places.join(', ')}`,
      { file: wanted },
    );
  const out = places?.[0] ?? wanted;

  const planAs = (candidate: string): Promise<ExportPlan> =>
    onGround((ground) =>
      planExportTo(setup, prepared, { ...choice, name: candidate, out }, ground),
    );
  let plan = await planAs(name);
  for (let n = 2; plan.replaces && choice.name === undefined && n <= MOST_NAMES; n++)
    plan = await planAs(`${name}_${n}`);
  return plan;
}
