import { measure } from '../../../analysis/measure.ts';
import { builtInDrive } from '../../../drives/built-in.ts';

/** An ordinary rear-drive car. Like many in packs, its entry leaves some fields out. */
const PLAIN = `<CHandlingDataMgr>
 <HandlingData>
  <Item type="CHandlingData">
   <handlingName>PLAIN</handlingName>
   <fMass value="1400.000000" />
   <fInitialDragCoeff value="9.000000" />
   <vecCentreOfMassOffset x="0" y="0" z="0" />
   <vecInertiaMultiplier x="1" y="1.3" z="1.5" />
   <fDriveBiasFront value="0.000000" />
   <nInitialDriveGears value="6" />
   <fInitialDriveForce value="0.300000" />
   <fDriveInertia value="1.000000" />
   <fClutchChangeRateScaleUpShift value="2.500000" />
   <fClutchChangeRateScaleDownShift value="2.500000" />
   <fInitialDriveMaxFlatVel value="155.000000" />
   <fBrakeForce value="0.700000" />
   <fBrakeBiasFront value="0.600000" />
   <fHandBrakeForce value="0.600000" />
   <fSteeringLock value="38.000000" />
   <fTractionCurveMax value="2.300000" />
   <fTractionCurveMin value="2.100000" />
   <fTractionCurveLateral value="22.000000" />
   <fLowSpeedTractionLossMult value="1.000000" />
   <fTractionBiasFront value="0.490000" />
   <fSuspensionForce value="2.200000" />
   <fAntiRollBarForce value="0.700000" />
   <fRollCentreHeightFront value="0.300000" />
   <fRollCentreHeightRear value="0.300000" />
  </Item>
 </HandlingData>
</CHandlingDataMgr>
`;

export const PLAIN_FILE = { path: 'car/handling.meta', text: PLAIN };

/** That car, with some fields or settings changed. */
export const plain = (set = {}) => ({
  files: [PLAIN_FILE],
  set: Object.fromEntries(Object.entries(set).map(([key, value]) => [key, `${value}`])),
});

export const metricsIn = (drive, setup) => measure(setup, { drive: builtInDrive(drive) });

export const rollCentres = (height) => ({
  fRollCentreHeightFront: height,
  fRollCentreHeightRear: height,
});
