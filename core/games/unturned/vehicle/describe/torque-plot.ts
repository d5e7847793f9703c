import { GRAVITY, RPM_PER_RADIAN_A_SECOND } from '../../../../physics/constants.ts';
import { clamp01, exp } from '../../../../physics/exact-math.ts';
import type { Curve, Handle, Marker, Plot, Point } from '../../../../vehicle/plot.ts';
import { engineTorqueAt } from '../../driving/gearbox.ts';
import { ENGINE_RULES } from '../../driving/propulsion.ts';
import { STEPS_A_TICK, type DrivingSpec, type GearboxSpec } from '../../driving/spec.ts';
import type { Assembly } from '../assembly.ts';
import { bodyDragOf, ungearedTorques, wheelRpmPerSpeed } from './gearing.ts';
import { sample } from './sample.ts';

const ID = 'torque';

/** Dragging it up or down sets `key`, which its height is `scale` times. */
const liftable = (label: string, at: Point, key: string, scale: number): Handle[] =>
  scale === 0 ? [] : [{ label, at, y: { key, scale } }];

function enginePlot({ prefab }: Assembly, gearbox: GearboxSpec): Plot {
  const { idleRpm, maxRpm, torqueCurve, maxTorque } = gearbox;
  const torque = sample(idleRpm, maxRpm, (rpm) => engineTorqueAt(gearbox, rpm), 60);
  const peak = torque.reduce((best, point) => (point[1] > best[1] ? point : best));
  const share = maxTorque === 0 ? Math.max(...torqueCurve) : peak[1] / maxTorque;
  const marker = (label: string, x: number, key: string): Marker => ({
    label,
    x,
    key: { key, scale: 1 },
  });
  const source = prefab.torqueCurve?.source.kind;
  return {
    id: ID,
    title: 'Torque against RPM',
    x: { label: 'Engine speed', unit: 'rpm' },
    y: { label: 'Torque', unit: 'N·m' },
    y2: { label: 'Power', unit: 'kW' },
    curves: [
      {
        id: 'torque',
        label: 'Torque',
        points: torque,
        handles: liftable('Peak torque', peak, 'EngineMaxTorque', share),
      },
      {
        id: 'power',
        label: 'Power',
        points: torque.map(([rpm, value]) => [rpm, (rpm * value) / RPM_PER_RADIAN_A_SECOND / 1000]),
        secondary: true,
      },
    ],
    markers:
      gearbox.ratios.length > 1
        ? [
            marker('Shift down', gearbox.downRpm, 'GearShift_DownThresholdRPM'),
            marker('Shift up', gearbox.upRpm, 'GearShift_UpThresholdRPM'),
          ]
        : [],
    usedChannels: ['engineRpm'],
    note:
      source === 'assumed'
        ? 'The curve’s shape lives in the prefab, so it is assumed. The setting engine.torqueCurve changes it.'
        : undefined,
  };
}

function wheelPlot(spec: DrivingSpec): Plot {
  const { forwardTarget, unboosted, torqueMultiplier } = spec;
  const perSpeed = wheelRpmPerSpeed(spec);
  const driven = spec.roles.filter((role) => role.driven).length;
  const points = ungearedTorques(spec, 1.4 * forwardTarget).map(([speed, torque]): Point => [
    speed * perSpeed,
    torque * driven,
  ]);
  const [[, full], [step], , [, cut]] = points;
  const base = forwardTarget * unboosted * driven;
  return {
    id: ID,
    title: 'Wheel torque against wheel RPM',
    x: { label: 'Wheel speed', unit: 'rpm' },
    y: { label: 'Torque on all driven wheels', unit: 'N·m' },
    curves: [
      {
        id: 'torque',
        label: 'Torque',
        points,
        handles: [
          ...liftable('Torque', [step / 2, full], 'Motor_Torque_Multiplier', base),
          ...liftable(
            'Past the target',
            [1.2 * step, cut],
            'Motor_Torque_Clamp_Multiplier',
            base * torqueMultiplier,
          ),
        ],
      },
    ],
    markers: [
      { label: 'Target speed', x: step, key: { key: 'Speed_Max', scale: 1.25 * perSpeed } },
    ],
    usedChannels: ['engineRpm'],
    note: 'With no gearbox, each driven wheel gets the target speed in m/s as its torque in N·m.',
  };
}

/** For what is pushed rather than driven through wheels. Forces are means over a tick. */
function thrustPlot(spec: DrivingSpec): Plot {
  const { engine, forwardTarget, unboosted, engineForce, chassis, flight } = spec;
  const scale = engine === 'Helicopter' || engine === 'Blimp' ? 1 : engineForce;
  const thrust = (ENGINE_RULES[engine].thrust * forwardTarget * unboosted * scale) / STEPS_A_TICK;
  const end = Math.max(1, 1.4 * forwardTarget);
  const curve = (id: string, label: string, of: (speed: number) => number): Curve => ({
    id,
    label,
    points: sample(0, end, of, 28),
  });
  const weight = { ...curve('weight', 'Weight', () => chassis.mass * GRAVITY), aside: true };
  const lift = curve(
    'lift',
    'Lift',
    (speed) => (GRAVITY * flight.lift * clamp01(speed / forwardTarget || 0)) / STEPS_A_TICK,
  );
  return {
    id: ID,
    title: 'Thrust against speed',
    x: { label: 'Speed', unit: 'm/s' },
    y: { label: 'Force', unit: 'N' },
    curves: [
      curve('thrust', 'Thrust', () => thrust),
      { ...curve('drag', 'Body drag', (speed) => bodyDragOf(spec) * speed), aside: true },
      ...(engine === 'Plane' ? [lift, weight] : engine === 'Helicopter' ? [weight] : []),
    ],
    markers: [{ label: 'Target speed', x: forwardTarget, key: { key: 'Speed_Max', scale: 1.25 } }],
    usedChannels: ['speed'],
    note: spec.pontoons.length > 0 ? 'Floating pontoons add a drag of their own.' : undefined,
  };
}

function trainPlot({ forwardTarget, unboosted }: DrivingSpec): Plot {
  const [lag] = ENGINE_RULES.Train.lag;
  const points = sample(0, 5 * lag, (time) => forwardTarget * unboosted * (1 - exp(-time / lag)));
  return {
    id: ID,
    title: 'Speed against time',
    x: { label: 'Time at full throttle', unit: 's' },
    y: { label: 'Speed', unit: 'm/s' },
    curves: [{ id: 'speed', label: 'Speed', points }],
    note: 'A train has no torque: it moves along its track at a speed that closes on the target.',
  };
}

export function torquePlotOf(assembly: Assembly, spec: DrivingSpec): Plot {
  if (spec.engine === 'Train') return trainPlot(spec);
  if (spec.engine !== 'Car' || spec.roles.length === 0) return thrustPlot(spec);
  return spec.gearbox ? enginePlot(assembly, spec.gearbox) : wheelPlot(spec);
}
