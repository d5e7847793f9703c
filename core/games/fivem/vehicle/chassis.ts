import { clamp01 } from '../../../physics/exact-math.ts';
import type { WheelSpec } from '../../../physics/wheel.ts';
import { GAME_GRAVITY } from '../driving/assists.ts';
import { biasAt, isFront, WHEEL_LABELS, type CarSpec } from '../driving/spec.ts';
import { STOP_DEPTH } from '../driving/suspension.ts';
import { hasFlag } from '../keys/flags.ts';
import type { Handling } from '../keys/handling.ts';
import type { Body } from './body.ts';

const GROUND_CLEARANCE = 0.2;
/** The hull's height, as a multiple of that of the model's own centre of mass. */
const HULL_HEIGHT = 2.45;
const OVERHANG = 0.8;
/** The roll radius of gyration, as a share of the track. Those of pitch and yaw are half the wheelbase. */
const ROLL_RADIUS = 1 / 3;
/** The game keeps a damper's field × this. */
export const DAMPER_SCALE = 0.1;
/** In the unit of fSuspensionForce: stiff enough that no corner at 3 g presses a stop flat. */
const STOP_RATE = 40;

/** The off-road flags raise a car's own gravity, and with it every force that is given in g. */
function gravityScaleOf(handling: Handling): number {
  const doubled =
    hasFlag(handling, 'HF_OFFROAD_ABILITIES_X2') ||
    hasFlag(handling, 'HF_OFFROAD_INCREASED_GRAVITY_NO_FOLIAGE_DRAG');
  return doubled ? 1.2 : hasFlag(handling, 'HF_OFFROAD_ABILITIES') ? 1.1 : 1;
}

/**
 * The handling's mass and suspension, on an assumed body. `frontShare` is the front axle's share of
 * the weight before the offset. GTA's y is forward and its z up; the solver's are the other way round.
 */
export function chassisOf(
  handling: Handling,
  frontShare: number,
  { wheelbase, track, modelHeight, wheelRadius: radius }: Body,
): Pick<CarSpec, 'chassis' | 'suspension' | 'massHeight' | 'weight'> {
  const { fMass: mass, fSuspensionRaise: raise } = handling;
  const gravityScale = gravityScaleOf(handling);
  const weight = mass * GAME_GRAVITY * gravityScale;
  const massHeight = modelHeight + raise + handling['vecCentreOfMassOffset.z'];
  const toRear = wheelbase * frontShare + handling['vecCentreOfMassOffset.y'];
  const toFront = wheelbase - toRear;
  const offCentre = handling['vecCentreOfMassOffset.x'];
  // With no travel at all, the tyres would still give a little.
  const compression = Math.max(STOP_DEPTH, handling.fSuspensionUpperLimit);
  const droop = Math.max(STOP_DEPTH, -handling.fSuspensionLowerLimit);
  const compressionDamper = weight * DAMPER_SCALE * handling.fSuspensionCompDamp;
  const reboundDamper = weight * DAMPER_SCALE * handling.fSuspensionReboundDamp;

  const wheels = WHEEL_LABELS.map((_, wheel): WheelSpec => {
    const front = isFront(wheel);
    const side = wheel % 2 === 0 ? -1 : 1;
    const ofAxle = clamp01((front ? toRear : toFront) / wheelbase);
    return {
      mount: [
        (side * track) / 2 - offCentre,
        radius + compression - massHeight,
        front ? toFront : -toRear,
      ],
      radius,
      compression,
      droop,
      forceHeight: front ? handling.fRollCentreHeightFront : handling.fRollCentreHeightRear,
      sprungMass: mass * ofAxle * clamp01(0.5 + (side * offCentre) / track),
      spring: weight * handling.fSuspensionForce * biasAt(handling.fSuspensionBiasFront, wheel),
      damper: (compressionDamper + reboundDamper) / 2,
    };
  });
  const barAt = (wheel: number): number =>
    weight * handling.fAntiRollBarForce * biasAt(handling.fAntiRollBarBiasFront, wheel);

  // The game keeps the body off the road wherever the suspension is, and so does this.
  const deepestDive = compression + ((compression + droop) * OVERHANG) / wheelbase;
  const clearance = Math.max(GROUND_CLEARANCE + raise, deepestDive + STOP_DEPTH);
  const hullHeight = HULL_HEIGHT * Math.max(modelHeight, GROUND_CLEARANCE);
  const lengthwise = (mass * wheelbase * wheelbase) / 4;
  const crosswise = mass * track * ROLL_RADIUS * track * ROLL_RADIUS;
  return {
    weight,
    massHeight,
    suspension: {
      compressionDamper,
      reboundDamper,
      bars: [barAt(0), barAt(2)],
      stopRate: weight * STOP_RATE,
      gravityScale,
    },
    chassis: {
      mass,
      inertia: {
        xx: lengthwise * handling['vecInertiaMultiplier.x'],
        yy: lengthwise * handling['vecInertiaMultiplier.z'],
        zz: crosswise * handling['vecInertiaMultiplier.y'],
        xy: 0,
        xz: 0,
        yz: 0,
      },
      drag: 0,
      angularDrag: 0,
      hull: [
        {
          size: [track + 0.1, hullHeight, wheelbase + 2 * OVERHANG],
          centre: [-offCentre, clearance + hullHeight / 2 - massHeight, (toFront - toRear) / 2],
        },
      ],
      wheels,
      stepping: 'continuous',
    },
  };
}
