import { applyEdits, type TextEdit } from '../text/edits.ts';
import { InputError } from '../text/input-error.ts';
import type { SourceFile } from '../text/source.ts';
import type { Setup } from '../vehicle/game.ts';
import { identify } from './index.ts';
import { prepare, settingFor } from './setup.ts';

export interface SetForAll {
  /** With the edited texts, and what of `set` is still to be applied to every car. */
  setup: Setup;
  /** For each car, the part of `set` that is still to be applied when it is driven. */
  left: Record<string, string>[];
}

function withText(setup: Setup, edited: SourceFile): Setup {
  const latest = (file: SourceFile): SourceFile => (file.path === edited.path ? edited : file);
  return { ...setup, files: setup.files.map(latest), neighbours: setup.neighbours?.map(latest) };
}

/**
 * Writes `set` for many cars of one file at once, so that the file is read once for each key, and
 * not once for each car. A car that can't take a key here keeps it and all later ones, in order.
 */
export function setForAll(given: Setup, names: readonly (string | undefined)[]): SetForAll {
  const values = Object.entries(given.set ?? {});
  const game = given.files.map((file) => identify(file)?.game).find(Boolean);
  if (!game || names.length < 2) return { setup: given, left: names.map(() => ({})) };
  const settings = Object.fromEntries(values.filter(([key]) => settingFor(game, key)));
  const paths = new Set([...given.files, ...(given.neighbours ?? [])].map(({ path }) => path));
  const left = names.map((): Record<string, string> => ({}));
  const behind = new Set<number>();
  let setup: Setup = { ...given, set: settings };

  for (const [key, value] of values.filter(([name]) => !(name in settings))) {
    // By offset, as cars that share a table or a compound ask for the same edit.
    const planned = new Map<string, { file: SourceFile; edits: Map<number, TextEdit> }>();
    const plan = (vehicle: string | undefined): boolean => {
      try {
        const { file, key: inFile } = game.route(prepare({ ...setup, vehicle }).setup, key);
        // A built-in stand-in is no file of the setup, so its edit has nowhere to stay.
        if (!paths.has(file.path)) return false;
        const own = planned.get(file.path) ?? { file, edits: new Map<number, TextEdit>() };
        for (const edit of game.edit(file, inFile, value, setup.neighbours ?? []))
          own.edits.set(edit.offset, edit);
        planned.set(file.path, own);
        return true;
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    };
    for (const [car, name] of names.entries()) {
      if (!behind.has(car) && plan(name)) continue;
      behind.add(car);
      left[car][key] = value;
    }
    for (const [path, { file, edits }] of planned)
      setup = withText(setup, { path, text: applyEdits(file.text, [...edits.values()]) });
  }
  return { setup, left };
}
