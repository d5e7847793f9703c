import { BUILT_IN } from '../../../text/built-in.ts';
import { applyEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import type { Carried, Original, Sketch } from '../../../vehicle/imitation.ts';
import type { VehicleInfo } from '../../../vehicle/vehicle.ts';
import { editKey } from '../files/edit-key.ts';
import { specOf } from '../keys/key-lists.ts';
import { partsOf } from '../files/parts.ts';
import { lacksWheelMass } from '../files/assemble.ts';
import { resolveVehicle } from '../vehicle/resolve.ts';
import { fitPlan } from './fit-plan.ts';
import { gearboxLike } from './gearbox.ts';
import { lostFrom } from './lost.ts';

// An Unturned car weighs a kilogram or two, and its wheels outweigh it, so no force carries over.
// What does is kinematic: the rpm that each gear turns at each speed, and so where it shifts.
// Torque, resistance, brakes and grip are then fitted to the original's figures.

type Keys = Record<string, string>;

/** Enough that the driven wheels don't spin, which in Unturned traps a car at a low speed. */
const FORWARD_STIFFNESS = '4';

const withKeys = (file: SourceFile, keys: Keys): SourceFile =>
  Object.entries(keys).reduce(
    (edited, [key, value]) => ({
      path: file.path,
      text: applyEdits(edited.text, editKey(edited, key, value)),
    }),
    file,
  );

/** The setup with each key in its profile if a profile has such a key, and else in its vehicle. */
function written(setup: GameSetup, keys: Keys): GameSetup {
  const { vehicle, profile, prefab } = partsOf(setup);
  const own = (inProfile: boolean): Keys =>
    Object.fromEntries(
      Object.entries(keys).filter(([key]) => !!specOf('profile', key) === inProfile),
    );
  const copy = { path: `${BUILT_IN}unturned/Converted.asset`, text: profile.asset.file.text };
  const files = [withKeys(vehicle.asset.file, own(false)), withKeys(copy, own(true))];
  return { ...setup, files: prefab ? [...files, prefab] : files };
}

const keysOf = (carried: readonly Carried[]): Keys =>
  Object.fromEntries(carried.map(({ key, value }) => [key, value]));

export function sketch(onto: GameSetup, original: Original): Sketch {
  const { vehicle, profile, prefab } = partsOf(onto);
  if (vehicle.engine !== 'Car' || !vehicle.wheels?.length)
    throw new InputError(
      'Only a car with WheelConfigurations can take a conversion: without them a gearbox never shifts',
      { file: vehicle.asset.file.path },
    );
  const plain = written(onto, {
    ForwardGearRatios: '1',
    Wheel_Drive_Model: '',
    Brake_Torque_Multiplier: '',
    Root_Drag_Multiplier: '0',
    'Wheel_Friction_Forward.Stiffness': FORWARD_STIFFNESS,
    ...(lacksWheelMass(vehicle, profile) && { Wheel_Mass_Multiplier: '2' }),
  });
  const driven = drivenWheels(resolveVehicle(plain).describe(), original);
  const chassis = written(plain, driven.keys);
  const info = resolveVehicle(chassis).describe();
  const gearbox = gearboxLike(original, info.gearing?.gears[0].rpmPerSpeed ?? 1);
  const steeringKey = vehicle.keys.Steering_Angle_Max.entry ? 'Steering_Angle_Max' : 'Steer_Max';
  const { guesses, stages } = fitPlan(info, original, gearbox, steeringKey);
  const guessed = written(chassis, { ...keysOf(gearbox.converted), ...guesses });

  // A new friction block comes with asymptote keys, which the game would only ignore.
  const ignored = resolveVehicle(guessed)
    .describe()
    .fields.filter(({ key, inert }) => inert && key.includes('.Asymptote_'));
  return {
    files: [...written(guessed, Object.fromEntries(ignored.map(({ key }) => [key, '']))).files],
    converted: [...gearbox.converted, driven.carried],
    stages,
    lost: lostFrom(original, gearbox, prefab !== undefined),
  };
}

/** Whether each wheel is a front one: clearly ahead of the middle between the first axle and the last. */
function areFront(places: readonly number[]): boolean[] {
  const [rear, front] = [Math.min(...places), Math.max(...places)];
  return places.map((z) => z > rear + 0.6 * (front - rear));
}

/** Powered in the vehicle's file, as a profile's drive model would change the total torque. */
function drivenWheels(
  { values }: VehicleInfo,
  { info }: Original,
): { keys: Keys; carried: Carried } {
  const ends = new Set(
    areFront(info.wheels.map(({ z }) => z)).filter((_, i) => info.wheels[i].driven),
  );
  const indices = Object.keys(values).flatMap(
    (path) => /^wheels\.(\d+)\.driven$/.exec(path)?.[1] ?? [],
  );
  const fronts = areFront(indices.map((i) => Number(values[`wheels.${i}.position.z`].value)));
  const keys = Object.fromEntries(
    indices.map((i, n) => [
      `WheelConfigurations.${i}.IsColliderPowered`,
      String(ends.has(fronts[n])),
    ]),
  );
  const value = ends.size > 1 ? 'all' : ends.has(true) ? 'front' : 'rear';
  return { keys, carried: { key: 'IsColliderPowered', value, from: 'the driven wheels' } };
}
