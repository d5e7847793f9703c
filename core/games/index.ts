import { rememberByFile } from '../text/remember.ts';
import type { SourceFile } from '../text/source.ts';
import type { FileKind, Game } from '../vehicle/game.ts';
import { GAMES } from './registry.ts';
import {
  DRIVE_KIND,
  recogniseStudioFile,
  SETTINGS_KIND,
  studioServices,
  type FileServices,
} from './studio-files.ts';

export { DRIVE_KIND, GAMES, SETTINGS_KIND };

export const FILE_KINDS: readonly FileKind[] = [
  ...GAMES.flatMap((game) => game.kinds),
  DRIVE_KIND,
  SETTINGS_KIND,
];

/** Every extension that the studio opens, in lower case and with its dot. */
export const EXTENSIONS: readonly string[] = [
  ...new Set(FILE_KINDS.flatMap((kind) => kind.extensions)),
];

export interface Identity {
  kind: FileKind;
  /** Absent for the studio's own files: settings and drive scripts. */
  game?: Game;
  services: FileServices;
}

function recognise(file: SourceFile, neighbours?: readonly SourceFile[]): Identity | undefined {
  const own = recogniseStudioFile(file);
  if (own) return { kind: own, services: studioServices(own) };
  for (const game of GAMES) {
    const kind = game.recognise(file, neighbours);
    if (kind) return { kind, game, services: game };
  }
  return undefined;
}

export const identify = rememberByFile(recognise);

/** Alone, a prefab variant goes by its name and its overrides. Among its neighbours, by its base. */
export function identifyAmong(
  file: SourceFile,
  neighbours?: readonly SourceFile[],
): Identity | undefined {
  const alone = identify(file);
  return (neighbours && alone?.kind.inherits && recognise(file, neighbours)) || alone;
}
