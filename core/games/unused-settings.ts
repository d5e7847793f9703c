import { stemOf } from '../text/paths.ts';
import { locate, type Location, type SourceFile } from '../text/source.ts';
import { didYouMean } from '../text/suggest.ts';
import type { Game } from '../vehicle/game.ts';
import { readHeading } from '../vehicle/owner.ts';
import { readSettingsFile, type WrittenSetting } from '../vehicle/settings-file.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';
import { checkFile, surveyFolder } from './files.ts';
import { GAMES } from './registry.ts';
import { settingNamed } from './studio-files.ts';
import { whyUnread } from './unused.ts';

/** A line of a settings file that seems meant for a vehicle, and does nothing for it. */
export interface UnusedSetting {
  message: string;
  place: Location;
  /** It can only be a mistake. Otherwise it may be there for another vehicle, or for another day. */
  isMistake: boolean;
}

const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** One file serves many games and vehicles, so what is plainly another's is passed over. */
export function unusedSettings(
  file: SourceFile,
  game: Game,
  info: VehicleInfo,
  folder: readonly SourceFile[],
): UnusedSetting[] {
  const written = readSettingsFile(file);
  const unused: UnusedSetting[] = [];
  const add = (entry: WrittenSetting, message: string | undefined, isMistake: boolean): void => {
    if (message && !unused.some((one) => one.message === message))
      unused.push({ message, place: locate(file, entry.keyRange), isMistake });
  };

  const unknown = checkFile(file).filter(({ code }) => code === 'settings-unknown');
  const whyUnknown = ({ keyRange }: WrittenSetting): string | undefined =>
    unknown.find(({ range }) => range.offset === keyRange.offset)?.message;

  const strays: (WrittenSetting & { vehicle: string })[] = [];
  let ids: string[] | undefined;
  for (const entry of written) {
    const { vehicle, name } = entry;
    if (!GAMES.some(({ id }) => id === entry.game)) add(entry, whyUnknown(entry), true);
    if (entry.game !== game.id) continue;
    const spec = settingNamed(game, name);
    if (vehicle === undefined || same(vehicle, info.id)) {
      if (!spec) add(entry, whyUnknown(entry), true);
      else if (vehicle !== undefined) add(entry, whyUnread(spec.name, game, info), false);
    } else if (readHeading(vehicle).mark !== undefined) {
      if (!spec) add(entry, whyUnknown(entry), same(readHeading(vehicle).name, info.id));
    } else {
      ids ??= idsIn(folder, game, info);
      if (!ids.some((id) => same(id, vehicle))) strays.push({ ...entry, vehicle });
    }
  }

  for (const entry of strays) {
    const isMeant = didYouMean(entry.vehicle, [info.id, info.name]) !== undefined;
    const near = isMeant ? info.id : didYouMean(entry.vehicle, ids ?? []);
    const hint = near ? `Did you mean ${near}?` : `This one is ${info.id}.`;
    const message = `No vehicle here goes by "${entry.vehicle}" in a settings file. ${hint}`;
    add(entry, message, isMeant || strays.length === written.length);
  }
  return unused;
}

/** The names that a folder's vehicles have in a settings file. */
function idsIn(folder: readonly SourceFile[], game: Game, { choices }: VehicleInfo): string[] {
  const entries = surveyFolder(folder).filter(
    (one) => one.role === 'vehicle' && one.game === game.id,
  );
  return [
    ...entries.map(({ vehicle, file }) => vehicle ?? stemOf(file)),
    ...(choices.find(({ option }) => option === 'vehicle')?.names ?? []),
  ];
}
