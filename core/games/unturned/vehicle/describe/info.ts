import { driftCaveats } from '../../../../drives/metrics.ts';
import type { ChannelSpec } from '../../../../drives/channels.ts';
import { boundsOf, cornersOf } from '../../../../physics/boxes.ts';
import { dampingRatio } from '../../../../physics/sprung-masses.ts';
import type { Field, Sourced } from '../../../../vehicle/keys.ts';
import type { Choice, SpeedLimit, VehicleInfo, WheelInfo } from '../../../../vehicle/vehicle.ts';
import type { DrivingSpec } from '../../driving/spec.ts';
import { isDefaultProfile, NO_PROFILE } from '../../files/default-profiles.ts';
import type { VehicleFile } from '../../files/vehicle-file.ts';
import type { WheelPart } from '../../prefab/prefab.ts';
import { prefabFields } from '../../prefab/services.ts';
import { FRICTION_AXES, FRICTION_BLOCK, frictionKeysUnder } from '../apply-profile.ts';
import type { Assembly } from '../assembly.ts';
import { collidersOf } from '../chassis-spec.ts';
import { PRESET_NAMES } from '../presets.ts';
import { RULE_SETS } from '../../keys/settings.ts';
import { drivesFor } from './drives.ts';
import { fieldsOf, ignoredKeys } from './fields.ts';
import { frictionPlotsOf } from './friction-plots.ts';
import { gearingOf } from './gearing.ts';
import { torquePlotOf } from './torque-plot.ts';
import { valuesOf } from './values.ts';

/** The wheel's value that each key would replace. */
const REPLACED_PARTS = new Map<string, WheelPart>([
  ['Wheel_Mass', 'mass'],
  ['Wheel_Collider_Mass_Override', 'mass'],
  ['Wheel_Damping_Rate', 'dampingRate'],
  ['Wheel_Suspension_Force', 'suspension.spring'],
  ['Wheel_Suspension_Damper', 'suspension.damper'],
  ...FRICTION_AXES.flatMap((axis) =>
    frictionKeysUnder('intended').map(
      ([part, key]) => [`${FRICTION_BLOCK[axis]}.${key}`, `${axis}.${part}`] as const,
    ),
  ),
]);

function allFields({ parts, imported, rules, settings, body, wheels }: Assembly): Field[] {
  const whileAbsent = (key: string): Sourced | undefined => {
    const part = REPLACED_PARTS.get(key);
    return key === 'Root_Mass' ? body.mass : part && wheels.at(0)?.parts[part];
  };
  return [
    ...fieldsOf(parts, rules, whileAbsent),
    ...(imported ? prefabFields(imported) : []),
    ...settings.fields(),
  ];
}

function leversOf(
  { parts }: Assembly,
  { engine, roles, gearbox }: DrivingSpec,
): VehicleInfo['levers'] {
  if (engine === 'Train') return { speedCap: 'Speed_Max' };
  const drag = 'Root_Drag_Multiplier';
  const { file } = parts.profile.asset;
  // With no profile of its own, one line in the vehicle file is the least change.
  const isVehicles =
    parts.vehicle.keys.Wheel_Collider_Mass_Override.entry ||
    isDefaultProfile(file) ||
    file.path === NO_PROFILE.path;
  const ofWheels = roles.length > 0 && {
    wheelDamping: 'Wheel_Damping_Rate',
    forwardGrip: 'Wheel_Friction_Forward.Stiffness',
    sideGrip: 'Wheel_Friction_Sideways.Stiffness',
    slideGrip: 'Wheel_Friction_Sideways.Stiffness',
    steeringLock: 'Steer_Min',
    brake: 'Brake_Torque_Multiplier',
    spring: 'Wheel_Suspension_Force',
    damper: 'Wheel_Suspension_Damper',
    wheelMass: isVehicles ? 'Wheel_Collider_Mass_Override' : 'Wheel_Mass',
  };
  if (engine === 'Car' && gearbox) {
    const shifts = { upshift: 'GearShift_UpThresholdRPM', downshift: 'GearShift_DownThresholdRPM' };
    return { ...ofWheels, ...shifts, drag, power: 'EngineMaxTorque' };
  }
  const pushed = engine === 'Plane' || engine === 'Boat' ? 'Engine_Force_Multiplier' : 'Speed_Max';
  const power = engine === 'Car' ? 'Motor_Torque_Multiplier' : pushed;
  return { ...ofWheels, drag, power, speedCap: 'Speed_Max' };
}

function wheelsOf(assembly: Assembly, { chassis, roles }: DrivingSpec): WheelInfo[] {
  const colliders = collidersOf(assembly);
  return chassis.wheels.map(({ mount, radius, compression, spring, damper, sprungMass }, i) => ({
    label: colliders[i].path.split('/').at(-1) ?? '',
    x: mount[0],
    y: mount[1] - compression,
    z: mount[2],
    radius,
    driven: roles[i].driven,
    steered: roles[i].steering !== 0,
    braked: roles[i].braked,
    dampingRatio: dampingRatio(damper, spring, sprungMass),
  }));
}

function speedLimitsOf({ engine, keys }: VehicleFile): SpeedLimit[] {
  if (engine === 'Train') return [];
  const limits = [
    ['level', keys.Valid_Speed_Horizontal],
    ['up', keys.Valid_Speed_Up],
    ['down', keys.Valid_Speed_Down],
  ] as const;
  return limits
    .map(([direction, { key, value }]) => ({ direction, speed: value, key }))
    .filter(({ speed }) => Number.isFinite(speed));
}

function choicesOf({ preset, rules, wheels }: Assembly): Choice[] {
  const choices: Choice[] = [];
  if (preset)
    choices.push({ option: 'chassis', label: 'Chassis', chosen: preset, names: [...PRESET_NAMES] });
  if (wheels.length > 0)
    choices.push({
      option: 'rules',
      label: 'Friction rules',
      chosen: rules,
      names: [...RULE_SETS],
    });
  return choices;
}

function notesOn(assembly: Assembly, spec: DrivingSpec): string[] {
  const { parts, notes, unlisted, rules, imported, settings } = assembly;
  const all = [...parts.notes, ...notes];
  const replaced = imported ? settings.unread().filter(({ noEffect }) => noEffect) : [];
  if (replaced.length > 0)
    all.push(
      `The vehicle’s own prefab is driven, so these settings have no effect: ${replaced.map(({ name }) => name).join(', ')}.`,
    );
  if (rules !== 'game')
    all.push(`Friction follows the "${rules}" rules, which are not what the game does.`);
  if (unlisted.length > 0) {
    const paths = unlisted.map(({ path }) => path).sort();
    all.push(
      `The vehicle file doesn’t list ${paths.join(', ')}: they roll freely, and no profile reaches them.`,
    );
  }
  if (spec.engine === 'Boat' && spec.pontoons.length === 0)
    all.push('This boat has no pontoon, so it sinks.');
  if (spec.engine === 'Car' && spec.roles.length === 2 && spec.balance.righting <= 0)
    all.push('Without WheelBalancing_ForceMultiplier, nothing keeps two wheels upright.');
  return all;
}

const UNKNOWN_SIDE_FORCE =
  'Unity doesn’t publish how its tyre shares grip between driving and turning';
const CAR_CAVEATS = {
  maxLateralG: `${UNKNOWN_SIDE_FORCE}, so cornering figures compare tunes rather than predict the game.`,
  ...driftCaveats(UNKNOWN_SIDE_FORCE),
};

export function infoOf(
  assembly: Assembly,
  spec: DrivingSpec,
  channels: readonly ChannelSpec[],
): VehicleInfo {
  const { parts, rules } = assembly;
  const { size, centre } = boundsOf(spec.chassis.hull.flatMap(cornersOf));
  return {
    game: 'unturned',
    name: parts.name,
    id: parts.id,
    estimated: assembly.estimated,
    notes: notesOn(assembly, spec),
    caveats: spec.engine === 'Car' ? CAR_CAVEATS : {},
    choices: choicesOf(assembly),
    values: valuesOf(assembly, spec),
    ignored: ignoredKeys(parts, rules),
    fields: allFields(assembly),
    levers: leversOf(assembly, spec),
    drives: drivesFor(spec),
    channels,
    frictionPlots: frictionPlotsOf(assembly, spec),
    torquePlot: torquePlotOf(assembly, spec),
    gearing: gearingOf(
      spec,
      parts.vehicle.gearRatios.map(({ key }) => key),
    ),
    wheels: wheelsOf(assembly, spec),
    outline: { width: size[0], height: size[1], length: size[2], y: centre[1], z: centre[2] },
    panels: [],
    speedLimits: speedLimitsOf(parts.vehicle),
  };
}
