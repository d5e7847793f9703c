import { warningsFirst, type Finding } from '../../vehicle/vehicle.ts';
import { markIfAssumed } from './assumed.ts';
import { drifting } from './drift.ts';
import type { Evidence } from './evidence.ts';
import { gearingFaults } from './gearing.ts';
import { balance, lockedBrakes, rollover, wheelspin } from './handling.ts';
import { mishaps } from './mishaps.ts';
import { snapBacks } from './multiplayer.ts';
import { bottomingOut, chatter, damping } from './ride.ts';
import { shiftingFaults } from './shifting.ts';
import { whatLimitsSpeed } from './top-speed.ts';

const FINDERS = [
  mishaps,
  rollover,
  whatLimitsSpeed,
  snapBacks,
  shiftingFaults,
  gearingFaults,
  chatter,
  balance,
  drifting,
  wheelspin,
  lockedBrakes,
  bottomingOut,
  damping,
];

/** Warnings come first. `own` are those that only the vehicle's game can make. */
export function findingsOf(evidence: Evidence, own: readonly Finding[] = []): Finding[] {
  const all = [...FINDERS.flatMap((find) => find(evidence)), ...own].map((finding) =>
    markIfAssumed(finding, evidence),
  );
  return warningsFirst(all);
}
