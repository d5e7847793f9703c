import { folderOf } from '../text/paths.ts';

// A section of a settings file is headed "NAME @ MARK", and is for one vehicle. The mark is its GUID
// where the game has them, and else the path of its file. A heading with no mark is for every vehicle
// of that name.

const BETWEEN = ' @ ';

/** A file that a vehicle's settings may be tied to. */
export interface Owner {
  path: string;
  /** `VehicleInfo.id`, when the file is one vehicle's own. */
  id?: string;
  guid?: string;
}

/** A settings file may lie this many folders deeper than its vehicles, and still move about with them. */
const MOST_UP = 2;

const partsOf = (path: string): string[] => path.split(/[\\/]/);

/** `path` as seen from the settings file if that is near, and else whole. */
function pathFrom(settingsPath: string, path: string): string {
  const [from, to] = [partsOf(folderOf(settingsPath)), partsOf(path)];
  const parted = from.findIndex((part, i) => part !== to[i]);
  const shared = parted < 0 ? from.length : parted;
  const up = from.length - shared;
  // The root alone is in common between any two paths.
  if (up > MOST_UP || shared < 2) return to.join('/');
  return [...Array<string>(up).fill('..'), ...to.slice(shared)].join('/');
}

export const headingFor = (id: string, { guid, path }: Owner, settingsPath: string): string =>
  `${id}${BETWEEN}${guid ?? pathFrom(settingsPath, path)}`;

export function readHeading(heading: string): { name: string; mark?: string } {
  const at = heading.indexOf(BETWEEN);
  if (at < 0) return { name: heading };
  return { name: heading.slice(0, at), mark: heading.slice(at + BETWEEN.length) };
}

const same = (a: string, b = ''): boolean => a.toLowerCase() === b.toLowerCase();

/** Whether a section is tied to the vehicle `id` of these files. A GUID holds though the file is renamed. */
export function isTiedTo(
  heading: string,
  id: string,
  owners: readonly Owner[],
  settingsPath: string,
): boolean {
  const { name, mark } = readHeading(heading);
  if (mark === undefined) return false;
  return owners.some(({ guid, path, id: own }) =>
    guid && same(mark, guid)
      ? same(id, own)
      : same(name, id) &&
        (same(mark, pathFrom(settingsPath, path)) || same(mark, partsOf(path).join('/'))),
  );
}
