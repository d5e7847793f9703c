import { ABS_MODE, ABS_TRIGGER, TCS_MODE } from '../keys/aids.ts';
import { BAR_MODE, INERTIA, STEERING_MODE, TYRE_MODEL } from '../keys/chassis.ts';
import { TRANSMISSION } from '../keys/gearbox.ts';
import type { Config } from '../keys/index.ts';
import { DIFFERENTIAL } from '../keys/powertrain.ts';
import { NEEDS, type Need } from '../keys/table.ts';
import type { Reading } from '../files/reading.ts';
import { hasTorqueLimit, isConverter } from '../driving/clutch.ts';
import { planDriveline } from '../driving/driveline-plan.ts';

/** `sibling` gives the value of another key in the same block. */
type Test = (config: Config, sibling: (name: string) => unknown) => boolean;

const beside =
  (name: string, value: number): Test =>
  (_, sibling) =>
    sibling(name) === value;
/** Dozens of keys ask, at every keystroke. */
const partsInUse = new WeakMap<Config, string[]>();
const uses =
  (part: string): Test =>
  (config) => {
    const parts = partsInUse.get(config) ?? planDriveline(config).joints.map(({ part }) => part);
    partsInUse.set(config, parts);
    return parts.includes(part);
  };
const drives =
  (count: number): Test =>
  (config) =>
    config.driveline.drivenAxles >= count;

const IS_MET: Record<Need, Test> = {
  manual: beside('type', TRANSMISSION.manual),
  automatic: beside('type', TRANSMISSION.automatic),
  park: ({ gearbox }) => gearbox.type === TRANSMISSION.automatic || gearbox.allowParkInManual !== 0,
  torqueCap: beside('torqueCap', 1),
  limiter: beside('rpmLimiter', 1),
  cutLimiter: beside('rpmLimiterMode', 0),
  stall: beside('canStall', 1),
  converter: ({ clutch }) => isConverter(clutch),
  clutchCap: ({ clutch }) => hasTorqueLimit(clutch),
  viscous: beside('type', DIFFERENTIAL.viscous),
  clutchPack: beside('type', DIFFERENTIAL.clutchPack),
  torqueBias: beside('type', DIFFERENTIAL.torqueBias),
  centre: uses('centerDifferential'),
  interAxle: uses('interAxleDifferential'),
  splitter: uses('torqueSplitter'),
  twoDriven: drives(2),
  threeDriven: drives(3),
  fourDriven: drives(4),
  exactlyTwo: beside('drivenAxles', 2),
  exactlyThree: beside('drivenAxles', 3),
  exactlyFour: beside('drivenAxles', 4),
  steerRatio: beside('steeringMode', STEERING_MODE.ratio),
  tyreCurve: ({ tireFriction }) => tireFriction.model !== TYRE_MODEL.flat,
  parametric: ({ inertia }) => inertia.mode === INERTIA.parametric,
  explicit: ({ inertia }) => inertia.mode === INERTIA.explicit,
  barStiffness: beside('mode', BAR_MODE.stiffness),
  barSpring: beside('mode', BAR_MODE.spring),
  barLegacy: beside('mode', BAR_MODE.legacy),
  abs: beside('enabled', 1),
  absOffset: beside('trigger', ABS_TRIGGER.peakOffset),
  absCustom: beside('trigger', ABS_TRIGGER.custom),
  absRange: ({ antiLock }) => antiLock.mode !== ABS_MODE.simple,
  absValve: beside('mode', ABS_MODE.multiPosition),
  tcsCustom: beside('mode', TCS_MODE.custom),
};

/** Why a key changes nothing for this vehicle, if it doesn't, as the end of "No effect …". */
export function whyNoEffect({ config, entries }: Reading, path: string): string | undefined {
  const sibling = (name: string): unknown => entries.get(path.replace(/[^.]+$/, name))?.value;
  const unmet = entries.get(path)?.key.traits.needs?.find((need) => !IS_MET[need](config, sibling));
  return unmet && NEEDS[unmet];
}
