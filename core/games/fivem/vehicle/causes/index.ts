import type { Run } from '../../../../drives/run.ts';
import type { Diagnosis, Symptom } from '../../../../vehicle/diagnosis.ts';
import type { Build } from '../build.ts';
import { isAboveRoof, isUnderground, whyItPitches, whyItTips } from './overturning.ts';
import { whatBalances, whyBrakesLock, whyItSpins, whyWheelsSpin } from './traction.ts';

/** The handling field behind a symptom, where one is to blame. */
export function diagnose(build: Build, run: Run, { kind, sample }: Symptom): Diagnosis | undefined {
  // A centre of mass outside the car upsets everything else, which then isn't to blame.
  if (kind !== 'tips' && (isAboveRoof(build) || isUnderground(build))) return whyItPitches(build);
  switch (kind) {
    case 'tips':
      return whyItTips(build);
    case 'pitches':
      return whyItPitches(build);
    case 'wheelspin':
      return whyWheelsSpin(build, run, sample);
    case 'locks':
      return whyBrakesLock(build, run);
    case 'spins':
      return whyItSpins(build, run, sample);
    case 'understeers':
    case 'oversteers':
      return whatBalances(build);
  }
}
