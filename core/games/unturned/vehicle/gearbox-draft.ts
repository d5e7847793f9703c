import { InputError } from '../../../text/input-error.ts';
import { tidy } from '../../../text/units.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import type { GearboxDraft, GearboxOrder } from '../../../vehicle/gearbox-draft.ts';
import { TARGET_FACTOR } from '../imitate/gearbox.ts';
import { assemblyOf, type Assembly } from './assembly.ts';
import { resolveVehicle } from './resolve.ts';

/** The designer finds the torque and the ratios. The game's own half-second shift would spoil a launch. */
const NEW_ENGINE = {
  EngineMaxTorque: '1',
  EngineIdleRPM: '800',
  EngineMaxRPM: '5000',
  ForwardGearRatios: '10',
  ReverseGearRatio: '10',
  GearShift_UpThresholdRPM: '4500',
  GearShift_DownThresholdRPM: '1500',
  GearShift_Duration: '0.1',
  GearShift_Interval: '0.3',
};

/** What the game makes of the wheels by their numbers, as a list: a gearbox reads its speed from no other. */
const wheelConfigurations = ({ wheels }: Assembly): [string, string][] =>
  wheels.flatMap(({ collider, index, steering, powered }, at) =>
    Object.entries({
      WheelColliderPath: collider.path,
      ModelPath: `Wheels/Wheel_${index}`,
      IsColliderSteered: steering.value !== 0,
      IsModelSteered: steering.value !== 0,
      IsColliderPowered: powered.value,
    }).map(([key, value]): [string, string] => [`WheelConfigurations.${at}.${key}`, String(value)]),
  );

const FRICTION = 'Wheel_Friction_Forward';

function gripsOf(setup: GameSetup): Record<string, string>[] {
  const { fields } = resolveVehicle(setup).describe();
  const stiffness = fields.find(({ key }) => key === `${FRICTION}.Stiffness`);
  if (!stiffness) return [];
  // A new friction block comes with asymptote keys, which the game would only ignore.
  const ignored = fields
    .filter(({ key, inert }) => inert && key.startsWith(`${FRICTION}.Asymptote_`))
    .filter(({ source }) => source.kind !== 'file')
    .map(({ key }): [string, string] => [key, '']);
  return [2, 4].map((by) => ({
    [stiffness.key]: tidy(by * Number(stiffness.value), 3),
    ...Object.fromEntries(ignored),
  }));
}

export function draftGearbox(setup: GameSetup, { topSpeed }: GearboxOrder): GearboxDraft {
  const assembly = assemblyOf(setup);
  const { engine, gearRatios, wheels, asset } = assembly.parts.vehicle;
  if (engine !== 'Car' || !assembly.wheels.some(({ powered }) => powered.value))
    throw new InputError('Only a car with a powered wheel can have a gearbox', {
      file: asset.file.path,
    });
  const isNew = gearRatios.length === 0;
  return {
    values: {
      // A server snaps back a vehicle that goes much faster than its target speed.
      ...(topSpeed && { Speed_Max: tidy(topSpeed / TARGET_FACTOR, 3) }),
      ...(isNew && NEW_ENGINE),
      ...(!wheels && Object.fromEntries(wheelConfigurations(assembly))),
    },
    ratiosKey: 'ForwardGearRatios',
    paceKey: 'EngineMaxTorque',
    grips: gripsOf(setup),
    ...(isNew && { isNew, reverseKey: 'ReverseGearRatio' }),
    notes: [
      isNew &&
        'With a gearbox, Speed_Max is no cap: top speed is where top gear’s pull meets the resistance.',
      !wheels &&
        `WheelConfigurations lists the ${assembly.wheels.length} wheels ${assembly.estimated ? 'that were assumed, so check it against your prefab' : 'of the prefab'}. Add any wheel that is only a model.`,
    ].filter((note) => note !== false),
  };
}
