import { ownersAmong } from '../games/owners.ts';
import { settingFor, type Prepared } from '../games/setup.ts';
import { BUILT_IN } from '../text/built-in.ts';
import { applyEdits } from '../text/edits.ts';
import type { SourceFile } from '../text/source.ts';
import type { Game } from '../vehicle/game.ts';
import { editSetting, EMPTY_SETTINGS, sectionFor } from '../vehicle/settings-file.ts';

/** Takes the settings of a setup that lists no file for them. */
export const NEW_SETTINGS: SourceFile = { path: `${BUILT_IN}settings.yaml`, text: EMPTY_SETTINGS };

export interface SettingValue {
  name: string;
  value: string;
  /** It is written for the whole game, and not for one vehicle. */
  isForAll: boolean;
}

export function settingsAmong(game: Game, values: Record<string, string>): SettingValue[] {
  return Object.entries(values).flatMap(([key, value]) => {
    const spec = game.settings.find(({ name }) => name === settingFor(game, key));
    return spec ? [{ name: spec.name, value, isForAll: !!spec.shared }] : [];
  });
}

export function withSettings(
  file: SourceFile,
  settings: readonly SettingValue[],
  { game, setup }: Prepared,
): SourceFile {
  let section: string | undefined;
  const ownSection = (): string => {
    const info = game.resolve(setup).describe();
    return sectionFor(file, game.id, info.id, ownersAmong(game, setup.files, info));
  };
  return settings.reduce(({ path, text }, { name, value, isForAll }) => {
    const vehicle = isForAll ? undefined : (section ??= ownSection());
    const edits = editSetting({ path, text }, { game: game.id, vehicle, name }, value);
    return { path, text: applyEdits(text, edits) };
  }, file);
}
