import type { DrivingSpec, GearboxSpec, WheelRole } from '../driving/spec.ts';
import type { VehicleFile } from '../files/vehicle-file.ts';
import type { Assembly } from './assembly.ts';
import {
  chassisSpecOf,
  collidersOf,
  curveOf,
  fromCentreOfMass,
  pontoonsOf,
} from './chassis-spec.ts';
import { LINE } from './torque-curve.ts';

function rolesOf(assembly: Assembly): WheelRole[] {
  const isConfigured = assembly.parts.vehicle.wheels !== undefined;
  return collidersOf(assembly).map(({ parts }, i) => {
    const wheel = assembly.wheels.at(i);
    return {
      index: wheel?.index ?? -1,
      driven: wheel?.driven.value ?? false,
      braked: wheel?.braked.value ?? false,
      feedsGearbox: isConfigured && wheel?.powered.value === true,
      steering: wheel?.steering.value ?? 0,
      track: wheel?.track ?? 0,
      forwardStiffness: parts['forwardFriction.stiffness'].value,
      sideStiffness: parts['sidewaysFriction.stiffness'].value,
    };
  });
}

const rateOf = ({ value = 0 }: { value?: number }): number => (value > 0 ? value : Infinity);

function gearboxOf(vehicle: VehicleFile, torqueCurve: number[]): GearboxSpec | undefined {
  const { keys, gearRatios, wheels = [] } = vehicle;
  if (gearRatios.length === 0) return undefined;
  const window = (shift: 'Up' | 'Down') =>
    [
      keys[`EngineRpmMismatch_GearShift_${shift}MinThreshold`].value,
      keys[`EngineRpmMismatch_GearShift_${shift}MaxThreshold`].value,
    ] as const;
  return {
    ratios: gearRatios.map(({ value }) => value),
    reverseRatio: keys.ReverseGearRatio.value,
    upRpm: keys.GearShift_UpThresholdRPM.value,
    downRpm: keys.GearShift_DownThresholdRPM.value,
    shiftDuration: keys.GearShift_Duration.value,
    shiftInterval: keys.GearShift_Interval.value,
    skipsGears: keys.GearShift_AllowSkippingGears.value,
    mismatch: keys.EngineRPMMismatch_GearShift_PreventShifting.value
      ? { up: window('Up'), down: window('Down') }
      : undefined,
    idleRpm: keys.EngineIdleRPM.value,
    maxRpm: keys.EngineMaxRPM.value,
    riseRate: rateOf(keys.EngineRPM_IncreaseRate),
    fallRate: rateOf(keys.EngineRPM_DecreaseRate),
    maxTorque: keys.EngineMaxTorque.value,
    torqueCurve,
    poweredCount: Math.max(1, wheels.filter((wheel) => wheel.keys.IsColliderPowered.value).length),
    countsAirborneWheels: keys.Include_Airborn_Wheels_In_Average_RPM.value,
  };
}

/** Drops the sources, and leaves the numbers that the driving rules need. */
export function drivingSpecOf(assembly: Assembly): DrivingSpec {
  const { parts, prefab, settings } = assembly;
  const { vehicle } = parts;
  const { keys, engine } = vehicle;
  const profile = parts.profile.keys;
  return {
    engine,
    chassis: chassisSpecOf(assembly),
    colliders: collidersOf(assembly).map((collider) => ({
      mass: collider.parts.mass.value,
      dampingRate: collider.parts.dampingRate.value,
      forwardFriction: curveOf(collider.parts, 'forwardFriction'),
      sidewaysFriction: curveOf(collider.parts, 'sidewaysFriction'),
      startSlope: settings.number('tyre.startSlope'),
    })),
    roles: rolesOf(assembly),
    origin: fromCentreOfMass(assembly, [0, 0, 0]),
    waterCentre: prefab.waterCentre && fromCentreOfMass(assembly, prefab.waterCentre),
    pontoons: pontoonsOf(assembly),

    forwardTarget: vehicle.targetSpeed,
    reverseTarget: keys.Speed_Min.value,
    steerAtRest: keys.Steering_Angle_Max.value,
    steerAtSpeed: vehicle.steerAtFullSpeed.value,
    steerRate: keys.Steering_Angle_Turn_Speed.value,
    unboosted: keys.Stamina_Boost.value ?? 1,

    gearbox: gearboxOf(vehicle, prefab.torqueCurve?.value ?? LINE),
    torqueMultiplier: profile.Motor_Torque_Multiplier.value,
    torquePastTarget: profile.Motor_Torque_Clamp_Multiplier.value,
    engineForce: keys.Engine_Force_Multiplier.value,

    brakeTorque: keys.Brake.value * profile.Brake_Torque_Multiplier.value,
    parkingBrakeTorque: keys.Brake.value / 4,
    snowBrake: profile.Brake_Torque_Traction_Multiplier.value,
    snowStiffness: profile.Wheel_Stiffness_Traction_Multiplier.value,
    ignoresSnow: keys.Traction.value,
    sleds: keys.Sleds.value,

    carjackMultiplier: keys.Carjack_Force_Multiplier.value * profile.Carjack_Force_Multiplier.value,
    tracks: {
      torque: keys.CrawlerTrackSteering_Torque.value,
      sideFriction: keys.CrawlerTrackSteering_SidewaysFrictionMultiplier.value,
      maxSpeedScale: keys.CrawlerTrackSteering_MaxSpeedScale.value,
    },
    balance: {
      lean: keys.Steering_LeaningForceMultiplier.value ?? 0,
      leanExponent: keys.Steering_LeaningForce_ScaleWithSpeed.value
        ? keys.Steering_LeaningForce_SpeedExponent.value
        : 0,
      righting: keys.WheelBalancing_ForceMultiplier.value ?? 0,
      rightingExponent: keys.WheelBalancing_UprightExponent.value,
      rollDamping: keys.RollAngularVelocityDamping.value ?? 0,
    },
    flight: {
      lift: keys.Lift.value,
      responsiveness: keys.Air_Turn_Responsiveness.value,
      steerAtRest: keys.Air_Steer_Max.value,
      steerAtSpeed: keys.Air_Steer_Min.value,
      blimpAltitude: engine === 'Blimp' ? settings.number('map.blimpAltitude') : 0,
    },
  };
}
