import { isBuiltInDrive } from '../../../../drives/built-in.ts';
import type { DrivingSpec, EngineKind } from '../../driving/spec.ts';

/** The first of each is the one to open with. */
const BY_ENGINE: Record<EngineKind, string[]> = {
  Car: [
    ...['launch', 'top-speed', 'brake', 'skidpad', 'slalom', 'lane-change', 'lap', 'turn'],
    ...['turning-circle', 'drift', 'hill', 'bump', 'snow', 'reverse-and-park', 'carjack'],
  ],
  Boat: ['launch', 'top-speed', 'turn', 'turning-circle'],
  Plane: ['take-off', 'top-speed', 'climb', 'stall'],
  Helicopter: ['climb', 'hover', 'top-speed'],
  Blimp: ['top-speed', 'climb', 'turn'],
  Train: ['launch', 'top-speed'],
};

/** The built-in drives that suit a vehicle. */
export function drivesFor({ engine, gearbox, pontoons, unboosted }: DrivingSpec): string[] {
  const drives = [...BY_ENGINE[engine]];
  if (engine === 'Car' && gearbox) drives.push('kick-down', 'city');
  if (engine === 'Car' && pontoons.length > 0) drives.push('swim');
  if (unboosted < 1) drives.push('boost');
  return drives.filter(isBuiltInDrive);
}
