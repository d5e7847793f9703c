import type { Catalogue, QuickFix } from '../../../text/diagnostic.ts';
import type { Range } from '../../../text/source.ts';

// prettier-ignore
export const DIAGNOSTICS = {
  'vpp-syntax': { severity: 'error', summary: 'The text isn’t valid YAML, or uses an alias.' },
  'vpp-version': { severity: 'error', summary: 'The studio’s own vehicle file is of a version that this release doesn’t read.' },
  'vpp-no-vehicle': { severity: 'info', summary: 'A scene that holds no VPP vehicle.' },
  'vpp-overrides-only': { severity: 'error', summary: 'A variant or scene that needs a base prefab which is missing, or which leads in a circle.' },
  'vpp-base-missing': { severity: 'warning', summary: 'A prefab nested in a vehicle that is missing, so that its parts are left out.' },
  'vpp-bad-value': { severity: 'error', summary: 'A value that isn’t a finite number, or isn’t one that the key can take.' },
  'vpp-duplicate-key': { severity: 'error', summary: 'A key that is written twice in one block.' },
  'vpp-bad-ratio': { severity: 'error', summary: 'A gear ratio that is zero or has the wrong sign.' },
  'vpp-no-gears': { severity: 'error', summary: 'An empty list of gear ratios.' },
  'vpp-engine-speeds': { severity: 'error', summary: 'idleRpm, peakRpm and maxRpm don’t rise in that order.' },
  'vpp-axles': { severity: 'error', summary: 'Too few or too many axles, or a driven axle that is missing or named twice.' },
  'vpp-unknown-key': { severity: 'warning', summary: 'A key that is misspelt, or that the studio’s own file doesn’t have.', inert: true },
  'vpp-out-of-range': { severity: 'warning', summary: 'A value outside the range that VPP allows.' },
  'vpp-ratio-order': { severity: 'warning', summary: 'A gear that isn’t longer than the one before it.' },
  'vpp-threshold-order': { severity: 'warning', summary: 'Shift thresholds that are out of order with each other or with idle.' },
  'vpp-above-limiter': { severity: 'warning', summary: 'An upshift threshold that the engine never passes.' },
  'vpp-hunting': { severity: 'warning', summary: 'An upshift lands at or below the downshift threshold.' },
  'vpp-no-drive': { severity: 'warning', summary: 'No axle is driven.' },
  'vpp-balance': { severity: 'warning', summary: 'The centre of mass lies outside the wheels.' },
  'vpp-bottomed-out': { severity: 'warning', summary: 'A spring too soft to carry the vehicle at rest.' },
  'vpp-not-simulated': { severity: 'info', summary: 'A setting that is on in VPP, and that the studio doesn’t simulate.' },
  'vpp-no-effect': { severity: 'warning', summary: 'Keys of the studio’s own file that have no effect, given the other settings.', inert: true },
} as const satisfies Catalogue;

export type Code = keyof typeof DIAGNOSTICS;

/** A diagnostic before it is tied to a file. */
export interface Remark {
  code: Code;
  range: Range | undefined;
  message: string;
  fix?: QuickFix;
}
