import type { Run } from '../drives/run.ts';
import { runDrive } from '../drives/runner.ts';
import { gameOf, resolveSetup } from '../games/setup.ts';
import type { SourceFile } from '../text/source.ts';
import type { SpeedUnit } from '../text/units.ts';
import type { Setup } from '../vehicle/game.ts';
import type { Finding, VehicleInfo } from '../vehicle/vehicle.ts';
import { namingDivergence } from './divergence.ts';
import { Evidence } from './findings/evidence.ts';
import { findingsOf } from './findings/index.ts';
import { missingControls } from './missing-controls.ts';
import { shiftsOf, type Shift } from './shifts.ts';

/** One setup through one drive: all that the views draw of one side. */
export interface Evaluation {
  info: VehicleInfo;
  run: Run;
  shifts: Shift[];
  findings: Finding[];
}

/** `speedUnit` is for the words of the findings. */
export function evaluate(setup: Setup, drive: SourceFile, speedUnit?: SpeedUnit): Evaluation {
  const vehicle = resolveSetup(setup);
  const run = namingDivergence(vehicle, () => runDrive(vehicle, drive));
  const info = vehicle.describe();
  const shifts = shiftsOf(run);
  const evidence = new Evidence(info, run, shifts, speedUnit, (symptom) =>
    vehicle.diagnose?.(run, symptom),
  );
  const findings = [
    ...missingControls(gameOf(setup), vehicle, drive),
    ...findingsOf(evidence, vehicle.findings?.(run)),
  ];
  return { info, run, shifts, findings };
}
