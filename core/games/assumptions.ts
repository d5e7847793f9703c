import { applyEdits } from '../text/edits.ts';
import type { SourceFile } from '../text/source.ts';
import type { Setup } from '../vehicle/game.ts';
import {
  editSetting,
  readSettingsFile,
  removeSetting,
  type WrittenSetting,
} from '../vehicle/settings-file.ts';
import { GAMES } from './registry.ts';
import { settingsFileOf, withFiles } from './setup.ts';
import { settingNamed } from './studio-files.ts';

/** A switch, such as traction control, is part of a tune. What is assumed of the vehicle is not. */
function isSwitch({ game, name }: WrittenSetting): boolean {
  const spec = settingNamed(
    GAMES.find(({ id }) => id === game),
    name,
  );
  return spec !== undefined && !spec.assumed && !spec.bothSides;
}

const switchesIn = (file: SourceFile | undefined): WrittenSetting[] =>
  file ? readSettingsFile(file).filter(isSwitch) : [];

/**
 * A with B's assumed values, and its own switches. If they rested on different guesses, the
 * difference between their figures would be no result of the tune.
 */
export function withAssumptionsOf(a: Setup, b: Setup): Setup {
  const [ofA, ofB] = [a, b].map(settingsFileOf);
  if (!ofB || (ofA?.path === ofB.path && ofA.text === ofB.text)) return a;
  const { path } = ofB;
  let { text } = ofB;
  for (const entry of switchesIn(ofB).reverse())
    text = applyEdits(text, [removeSetting({ path, text }, entry)]);
  for (const entry of switchesIn(ofA))
    text = applyEdits(text, editSetting({ path, text }, entry, entry.text));
  return withFiles(a, [{ path, text }]);
}
