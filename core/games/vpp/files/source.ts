import type { Value } from '../../../formats/unity-yaml/value.ts';
import type { Range } from '../../../text/source.ts';
import type { Remark } from '../checks/catalogue.ts';
import type { Geometry } from '../driving/layout.ts';
import type { VehicleReading } from './reading.ts';

/** Where one vehicle's values are written, in a prefab or in the studio's own file. */
export interface VehicleSource {
  /** Unique in its file. Empty when the file gives none. */
  name: string;
  text: string;
  /** Unity's files are read as Unity reads them, and never gain a key. */
  isUnity: boolean;
  /** The controller's map. */
  root: Value;
  /** Keys that are written elsewhere than below `root`. An axle's `wheel` has two places. */
  mounts: ReadonlyMap<string, readonly Value[]>;
  /** What a prefab's transforms give. */
  places?: Partial<Omit<Geometry, 'atRest'>>;
  /** Why parts of it may be missing, such as a nested prefab that wasn't found. */
  gaps?: Remark[];
  /** Where the editor should open. */
  focus?: Range;
  /** Filled in by `readingOf`. */
  reading?: VehicleReading;
}

export interface VehicleFile {
  vehicles: VehicleSource[];
  /** What keeps the file from being used at all. */
  faults: Remark[];
}
