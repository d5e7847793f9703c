import type { FolderEntry } from '../../vehicle/game.ts';
import { idOf } from './fleet-rows.ts';
import { fleet, type FleetRequest } from './fleet.ts';
import type { PerformanceClass } from './performance.ts';
import type { Workers } from './study.ts';

/** The vehicles of a performance class. It drives them all, as no file tells who is in it. */
export async function inPerformanceClass(
  workers: Workers,
  request: FleetRequest,
  wanted: PerformanceClass,
): Promise<FolderEntry[]> {
  // An index rests on the built-in drives, whatever else the fleet is to take.
  const rows = await fleet(workers, {
    ...request,
    drive: undefined,
    metrics: 'headline',
    figuresOnly: true,
  });
  const ids = new Set(rows.filter((row) => row.performanceClass === wanted).map(idOf));
  return request.entries.filter((entry) => ids.has(idOf(entry)));
}
