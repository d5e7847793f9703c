import type { Scalar, Sourced } from '../../../../vehicle/keys.ts';
import type { EffectiveValue } from '../../../../vehicle/vehicle.ts';
import type { DrivingSpec } from '../../driving/spec.ts';
import { BODY_PARTS, WHEEL_PARTS } from '../../prefab/keys.ts';
import type { BodyPart, WheelPart } from '../../prefab/prefab.ts';
import { overDefault } from '../apply-profile.ts';
import type { Assembly } from '../assembly.ts';

type Row = [path: string, value: Sourced & { before?: Scalar }, unit?: string];

const AXES = ['x', 'y', 'z'] as const;

function bodyRows({ body, prefab, centreOfMass }: Assembly, { chassis }: DrivingSpec): Row[] {
  const massRatio = prefab.inertia ? 1 : body.mass.before / body.mass.value;
  const source = prefab.inertia?.source ?? prefab.solidsSource;
  const { xx, yy, zz } = chassis.inertia;
  return [
    ...(Object.keys(BODY_PARTS) as BodyPart[]).map((part): Row => [
      `body.${part}`,
      body[part],
      BODY_PARTS[part].unit,
    ]),
    ...AXES.map((axis, i): Row => [
      `body.centreOfMass.${axis}`,
      { value: centreOfMass.value[i], source: centreOfMass.source },
      'm',
    ]),
    ...[xx, yy, zz].map((value, i): Row => [
      `body.inertia.${AXES[i]}`,
      { value, before: value * massRatio, source },
      'kg·m²',
    ]),
  ];
}

function ruleRows({ parts: { vehicle, profile } }: Assembly, spec: DrivingSpec): Row[] {
  const { keys } = vehicle;
  const times = (base: Sourced<number>, factor: Sourced<number>): Row[1] => ({
    value: base.value * factor.value,
    before: base.value,
    source: factor.source.kind === 'file' ? factor.source : base.source,
  });
  const ungeared: Row[] = [
    ['motor.torqueMultiplier', overDefault(profile.keys.Motor_Torque_Multiplier)],
    ['motor.clampMultiplier', overDefault(profile.keys.Motor_Torque_Clamp_Multiplier)],
  ];
  const geared: Row[] = [
    ['engine.maxTorque', keys.EngineMaxTorque, 'N·m'],
    ['engine.idleRpm', keys.EngineIdleRPM, 'rpm'],
    ['engine.maxRpm', keys.EngineMaxRPM, 'rpm'],
    ...vehicle.gearRatios.map((ratio, i): Row => [`gearbox.ratios.${i}`, ratio]),
    ['gearbox.reverseRatio', keys.ReverseGearRatio],
    ['gearbox.upRpm', keys.GearShift_UpThresholdRPM, 'rpm'],
    ['gearbox.downRpm', keys.GearShift_DownThresholdRPM, 'rpm'],
    ['gearbox.shiftDuration', keys.GearShift_Duration, 's'],
    ['gearbox.shiftInterval', keys.GearShift_Interval, 's'],
  ];
  const onWheels: Row[] = [
    ...(spec.gearbox ? geared : ungeared),
    ['brake.torque', times(keys.Brake, profile.keys.Brake_Torque_Multiplier), 'N·m'],
    ['snow.brakeMultiplier', overDefault(profile.keys.Brake_Torque_Traction_Multiplier)],
    ['snow.stiffnessMultiplier', overDefault(profile.keys.Wheel_Stiffness_Traction_Multiplier)],
  ];
  return [
    ['speed.target', { value: vehicle.targetSpeed, source: keys.Speed_Max.source }, 'm/s'],
    ['speed.reverseTarget', keys.Speed_Min, 'm/s'],
    ['steering.atRest', keys.Steering_Angle_Max, '°'],
    ['steering.atFullSpeed', vehicle.steerAtFullSpeed, '°'],
    ['steering.rate', keys.Steering_Angle_Turn_Speed, '°/s'],
    ...(spec.roles.length > 0 ? onWheels : []),
    [
      'carjack.forceMultiplier',
      times(keys.Carjack_Force_Multiplier, profile.keys.Carjack_Force_Multiplier),
    ],
  ];
}

/** A wheel goes by its index in the vehicle file, so a visual wheel leaves a gap. */
const wheelRows = ({ wheels }: Assembly): Row[] =>
  wheels.flatMap(({ index, parts, driven, braked, steering, collider: { centre } }) => {
    const rows: Row[] = [
      ['driven', driven],
      ['braked', braked],
      ['steered', { value: steering.value !== 0, source: steering.source }],
      ...(Object.keys(WHEEL_PARTS) as WheelPart[]).map((part): Row => [
        part,
        parts[part],
        WHEEL_PARTS[part].unit,
      ]),
      ...AXES.map((axis, i): Row => [
        `position.${axis}`,
        { value: centre.value[i], source: centre.source },
        'm',
      ]),
    ];
    return rows.map(([path, value, unit]): Row => [`wheels.${index}.${path}`, value, unit]);
  });

/** What the game's debug log would list: each value before and after the profile. */
export function valuesOf(assembly: Assembly, spec: DrivingSpec): Record<string, EffectiveValue> {
  const rows = [...bodyRows(assembly, spec), ...ruleRows(assembly, spec), ...wheelRows(assembly)];
  return Object.fromEntries(
    rows.map(([path, { value, before = value, source }, unit]) => [
      path,
      { value, before, source, ...(unit && { unit }) },
    ]),
  );
}
