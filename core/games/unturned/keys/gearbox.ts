import { boolean, number, section } from './key-table.ts';

const rpm = { unit: 'rpm', range: [500, 10000] } as const;
const rate = { unit: 'rpm/s', range: [500, 20000] } as const;

const mismatch = (bound: string, shift: string) =>
  number(0, `The ${bound} that the wheels’ rpm may exceed the engine’s for ${shift}.`, {
    unit: 'rpm',
    range: [-3000, 3000],
    noEffect: 'without EngineRPMMismatch_GearShift_PreventShifting true',
  });

/** One entry of `ForwardGearRatios`. */
export const { N: GEAR_RATIO } = section(
  'Gearbox',
  { N: number(0, 'Engine turns for each turn of the wheels in this gear.', { range: [1, 40] }) },
  'ForwardGearRatios.',
);

/** None of these has any effect without `ForwardGearRatios`. */
export const GEARBOX_KEYS = {
  ...section('Engine', {
    EngineMaxTorque: number(1, 'Torque at the top of the prefab’s torque curve.', {
      unit: 'N·m',
      range: [0.2, 20],
      tunable: true,
    }),
    EngineIdleRPM: number(1000, 'The least engine speed, where the torque curve begins.', {
      unit: 'rpm',
      range: [300, 3000],
    }),
    EngineMaxRPM: number(7000, 'Where the torque curve ends. It is not a rev limiter.', rpm),
    EngineRPM_IncreaseRate: number('at once', 'How fast engine speed may rise.', rate),
    EngineRPM_DecreaseRate: number('at once', 'How fast engine speed may fall.', rate),
    Include_Airborn_Wheels_In_Average_RPM: boolean(
      true,
      'Wheels off the ground count towards engine speed.',
    ),
  }),
  ...section('Gearbox', {
    ReverseGearRatio: number(1, 'The ratio in reverse. It is positive.', { range: [1, 40] }),
    GearShift_UpThresholdRPM: number(5500, 'The gearbox shifts up above this engine speed.', rpm),
    GearShift_DownThresholdRPM: number(1500, 'It shifts down below this engine speed.', rpm),
    GearShift_Duration: number(0.5, 'How long a shift cuts the torque.', {
      unit: 's',
      range: [0, 2],
    }),
    GearShift_Interval: number(1, 'The least time between two shifts.', {
      unit: 's',
      range: [0, 4],
    }),
    GearShift_AllowSkippingGears: boolean(true, 'A shift may pass over gears.'),
    EngineRPMMismatch_GearShift_PreventShifting: boolean(
      false,
      'Shifts only while the wheels’ rpm and the engine’s differ by no more than the thresholds.',
    ),
    EngineRpmMismatch_GearShift_UpMinThreshold: mismatch('least', 'an upshift'),
    EngineRpmMismatch_GearShift_UpMaxThreshold: mismatch('most', 'an upshift'),
    EngineRpmMismatch_GearShift_DownMinThreshold: mismatch('least', 'a downshift'),
    EngineRpmMismatch_GearShift_DownMaxThreshold: mismatch('most', 'a downshift'),
  }),
};
