import { BUILT_IN } from '../text/built-in.ts';
import { applyEdits } from '../text/edits.ts';
import type { SourceFile } from '../text/source.ts';
import type { Setup } from '../vehicle/game.ts';
import { editSetting, EMPTY_SETTINGS, sectionFor } from '../vehicle/settings-file.ts';
import { ownersAmong } from './owners.ts';
import { prepare, settingFor, settingsFileOf } from './setup.ts';

/** What a file holds now, and would hold. It is built in when the setup has no such file on disk yet. */
export interface PlannedEdit {
  file: SourceFile;
  text: string;
}

const NEW_SETTINGS: SourceFile = { path: `${BUILT_IN}settings.yaml`, text: EMPTY_SETTINGS };

/**
 * What writing field values into a setup's files would do. A setting is written for this vehicle
 * alone. The files then give the same results as the setup with `values` as its `set`.
 */
export function planEdits(given: Setup, values: Record<string, string>): PlannedEdit[] {
  const unset = { ...given, set: undefined };
  const { game, setup: before } = prepare(unset);
  const { setup: after } = prepare({ ...unset, set: values });

  const planned = before.files.flatMap((file): PlannedEdit[] => {
    const text = after.files.find(({ path }) => path === file.path)?.text ?? file.text;
    return text === file.text ? [] : [{ file, text }];
  });

  const file = settingsFileOf(given) ?? NEW_SETTINGS;
  let { text } = file;
  for (const [key, value] of Object.entries(values)) {
    const name = settingFor(game, key);
    if (!name) continue;
    const shared = game.settings.some((spec) => spec.name === name && spec.shared);
    const info = shared ? undefined : game.resolve(after).describe();
    const vehicle =
      info &&
      sectionFor({ path: file.path, text }, game.id, info.id, ownersAmong(game, after.files, info));
    text = applyEdits(
      text,
      editSetting({ path: file.path, text }, { game: game.id, vehicle, name }, value),
    );
  }
  return text === file.text ? planned : [...planned, { file, text }];
}
