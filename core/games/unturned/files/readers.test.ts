import { describe, expect, test } from 'vitest';
import { readAsset } from './asset.ts';
import { DAT_KINDS } from '../keys/key-lists.ts';
import { readProfile } from './profile-file.ts';
import { GEARS, guid, profile, PROFILE_TYPE, vehicle } from './testing/assets.ts';
import { readVehicle } from './vehicle-file.ts';

const assetOf = (text) => readAsset({ path: 'a.asset', text });
const car = (keys) => readVehicle(vehicle(keys));
const tune = (keys) => readProfile(profile(keys));

describe('an asset', () => {
  test('with an Asset block and no Metadata has its GUID outside and its Type inside', () => {
    const asset = assetOf(`GUID ${guid(1)}\nType Gun\nAsset\n{\nType Vehicle\n}`);
    expect(asset).toMatchObject({ guid: guid(1), role: 'vehicle', typeAccepted: true });
  });

  test.each([
    ['Type Vehicle', 'vehicle', true],
    ['Type vehicle', 'vehicle', false],
    ['Metadata\n{\nType Vehicle\n}', 'vehicle', false],
    ['Metadata\n{\nType SDG.Unturned.VehicleAsset, Assembly-CSharp\n}', 'vehicle', true],
    [`Type ${PROFILE_TYPE.toUpperCase()}`, 'profile', true],
    [`Type ${PROFILE_TYPE}, Version=0.0.0.0`, 'profile', true],
    ['Type SDG.Unturned.VehiclePhysicsProfileAsset', 'profile', false],
    ['Type VehiclePhysicsProfile', 'profile', false],
    ['Wheel_Mass 2', 'profile', false],
    ['Speed_Max 12\nCarjack_Force_Multiplier 2', 'vehicle', false],
    ['Type Vehicle_Repair_Tool', 'other', false],
    ['Name Sedan', 'other', false],
  ])('%j is a %s (accepted: %s)', (text, role, typeAccepted) => {
    expect(assetOf(text)).toMatchObject({ role, typeAccepted });
  });
});

describe('a profile', () => {
  test('has 19 keys', () => {
    const top = DAT_KINDS.profile.keys.filter(({ name }) => !/\.|^GUID$|^Type$/.test(name));
    expect(top).toHaveLength(19);
  });

  test('tells a written value, a default and an absent key apart', () => {
    const { keys } = tune('\nwheel_mass 3');
    expect(keys.Wheel_Mass).toMatchObject({ value: 3, source: { location: { line: 4 } } });
    expect(keys.Motor_Torque_Clamp_Multiplier.value).toBe(0.5);
    expect(keys.Motor_Torque_Clamp_Multiplier.source.kind).toBe('default');
    expect(keys.Root_Mass.value).toBeUndefined();
  });

  test.each([
    ['Brake_Torque_Multiplier', '1.5f', 0],
    ['Root_Mass', '', 0],
    ['Wheel_Drive_Model', 'AWD', 'Front'],
    ['Wheel_Drive_Model', '2', 'All'],
    ['Wheel_Drive_Model', '7', 'Rear'],
    ['Wheel_Brake_Model', '7', 'All'],
  ])('reads %s %s as %s', (key, text, value) => {
    expect(tune(`${key} ${text}`).keys[key].value).toBe(value);
  });

  test('takes 0 for a key that is missing inside a friction block', () => {
    const { friction } = tune('Wheel_Friction_Forward\n{\nExtremum_Slip 0.3\n}');
    expect(friction.Wheel_Friction_Forward.Extremum_Slip.value).toBe(0.3);
    expect(friction.Wheel_Friction_Forward.Stiffness.value).toBe(0);
    expect(friction.Wheel_Friction_Sideways).toBeUndefined();
  });
});

describe('a vehicle', () => {
  test.each([
    ['Car', 20, 25, 12.5, 25],
    ['Boat', 20, 25, 3.25, 25],
    ['Helicopter', 20, 31.25, 100, 100],
    ['Train', 16, 20, 100, 100],
  ])('with Engine %s has its target speed and server limits', (engine, ...speeds) => {
    const { targetSpeed, keys } = car(`Engine ${engine}\nSpeed_Max 16`);
    const limits = [keys.Valid_Speed_Horizontal, keys.Valid_Speed_Up, keys.Valid_Speed_Down];
    expect([targetSpeed, ...limits.map(({ value }) => value)]).toEqual(speeds);
  });

  test.each([
    ['', [30, 10, 150]],
    ['Steering_Angle_Max 20\nSteering_Angle_FullSpeed_Factor 0.25', [20, 5, 100]],
  ])('steers by the newer keys where it has them: %j', (newer, expected) => {
    const { keys, steerAtFullSpeed } = car(`Steer_Max 40\nSteer_Min 10\n${newer}`);
    const read = [keys.Steering_Angle_Max, steerAtFullSpeed, keys.Steering_Angle_Turn_Speed];
    expect(read.map(({ value }) => value)).toEqual(expected);
  });

  test.each([
    ['EngineMaxRPM', 7000],
    ['Wheel_Collider_Mass_Override', 1],
    ['Air_Turn_Responsiveness', 0],
    ['Valid_Speed_Horizontal', 0],
    ['Valid_Speed_Up', 12.5],
    ['Stamina_Boost', 0],
  ])('takes an unreadable %s as %s', (key, value) => {
    expect(car(`Speed_Max 10\n${key} 5f`).keys[key].value).toBe(value);
  });

  test('gives each gear its own line', () => {
    const gears = car(GEARS).gearRatios.map(({ value, source }) => [value, source.location.line]);
    expect(gears).toEqual([
      [20, 5],
      [12, 6],
    ]);
  });

  test('drops a wheel with no collider and no model, and keeps a visual one', () => {
    const { wheels } = car(
      'WheelConfigurations\n[\n{\n}\n{\nModelPath A\nSteeringMode CrawlerTrack\nIsColliderSteered true\n}\n]',
    );
    expect(wheels.map(({ keys, steering }) => [keys.ModelPath.key, steering])).toEqual([
      ['WheelConfigurations.1.ModelPath', 'SteeringAngle'],
    ]);
    expect(car('WheelConfigurations\n[\n]').wheels).toEqual([]);
    expect(car('').wheels).toBeUndefined();
  });

  test.each([
    'Center_Of_Mass 0, -1, 2',
    'Center_Of_Mass (0, -1, 2)',
    'Center_Of_Mass\n{\nY -1\nZ 2\n}',
    'Center_Of_Mass_Y -1\nCenter_Of_Mass_Z 2',
  ])('takes %j only with the override', (text) => {
    expect(car(`Override_Center_Of_Mass true\n${text}`).centreOfMass.value).toEqual([0, -1, 2]);
    expect(car(text).centreOfMass).toBeUndefined();
  });
});
