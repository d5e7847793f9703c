import { prepare, settingsFileOf } from '../games/setup.ts';
import type { SourceFile } from '../text/source.ts';
import type { Setup } from '../vehicle/game.ts';
import { NEW_SETTINGS, settingsAmong, withSettings } from './settings.ts';

/** What a file holds now, and would hold. It is built in when the setup has no such file on disk yet. */
export interface PlannedEdit {
  file: SourceFile;
  text: string;
}

/**
 * What writing field values in place would do, whoever else shares the files. A setting is written for this vehicle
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
  const { text } = withSettings(file, settingsAmong(game, values), { game, setup: after });
  return text === file.text ? planned : [...planned, { file, text }];
}
