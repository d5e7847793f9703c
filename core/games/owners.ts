import { isBuiltIn } from '../text/built-in.ts';
import { baseName } from '../text/paths.ts';
import type { SourceFile } from '../text/source.ts';
import type { Game } from '../vehicle/game.ts';
import { readHeading, type Owner } from '../vehicle/owner.ts';
import { readSettingsFile } from '../vehicle/settings-file.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';

/**
 * What a vehicle of these files may have its settings tied to, the surest first: its own file, then
 * the one that gives it its power. A built-in file is many vehicles', so it comes last.
 */
export function ownersAmong(game: Game, files: readonly SourceFile[], info?: VehicleInfo): Owner[] {
  const powerFile = info?.fields.find(({ key }) => key === info.levers.power)?.file;
  const rank = ({ path, id }: Owner): number =>
    (isBuiltIn(path) ? 3 : 0) + (id ? 0 : path === powerFile ? 1 : 2);
  return files
    .map((file): Owner => ({ path: file.path, ...game.ownerOf?.(file) }))
    .sort((a, b) => rank(a) - rank(b));
}

/** Says which of a vehicle's assumed numbers the settings file has replaced, if any. */
export function calibrationNotes({ fields }: VehicleInfo, file: SourceFile): string[] {
  const written = readSettingsFile(file);
  const calibrated = fields.flatMap(({ key, value, source }) => {
    const location = source.kind === 'assumed' ? source.location : undefined;
    if (typeof value !== 'number' || location?.file !== file.path) return [];
    const entry = written.find(({ keyRange }) => keyRange.offset === location.range.offset);
    return { words: `${key} ${value}`, heading: entry?.vehicle };
  });
  if (calibrated.length === 0) return [];
  const named = calibrated.find(({ heading }) => heading && !readHeading(heading).mark)?.heading;
  const reach = named ? ` What stands under "${named}" holds for every vehicle of that name.` : '';
  const values = calibrated.map(({ words }) => words).join(', ');
  return [`A calibration is in force, from ${baseName(file.path)}: ${values}.${reach}`];
}
