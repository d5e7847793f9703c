import { NO_GEARBOX, NO_MISMATCH } from './conditions.ts';
import { section, type Row } from './section.ts';

const rpm = { unit: 'rpm', range: [500, 10000] } as const;
const rate = { unit: 'rpm/s', range: [500, 20000] } as const;

// prettier-ignore
const mismatch = (bound: string, shift: string) =>
  ({ type: 'number', unit: 'rpm', default: 0, range: [-3000, 3000], inertIf: [NO_MISMATCH],
    meaning: `The ${bound} that the wheels’ rpm may exceed the engine’s for ${shift}.` }) as const satisfies Row;

/** One entry of `ForwardGearRatios`. */
// prettier-ignore
export const { N: GEAR_RATIO } = section(
  'Gearbox',
  { N: { type: 'number', default: 0, range: [1, 40], meaning: 'Engine turns for each turn of the wheels in this gear.' } },
  { prefix: 'ForwardGearRatios.' },
);

// prettier-ignore
export const GEARBOX_KEYS = {
  ...section('Engine', {
    EngineMaxTorque: { type: 'number', unit: 'N·m', default: 1, range: [0.2, 20], tunable: true,
      meaning: 'Torque at the top of the prefab’s torque curve.' },
    EngineIdleRPM: { type: 'number', unit: 'rpm', default: 1000, range: [300, 3000],
      meaning: 'The least engine speed, where the torque curve begins.' },
    EngineMaxRPM: { type: 'number', default: 7000, ...rpm,
      meaning: 'Where the torque curve ends. It is not a rev limiter.' },
    EngineRPM_IncreaseRate: { type: 'number', default: 'at once', ...rate, meaning: 'How fast engine speed may rise.' },
    EngineRPM_DecreaseRate: { type: 'number', default: 'at once', ...rate, meaning: 'How fast engine speed may fall.' },
    Include_Airborn_Wheels_In_Average_RPM: { type: 'boolean', default: true,
      meaning: 'Wheels off the ground count towards engine speed.' },
  }, { inertIf: [NO_GEARBOX] }),
  ...section('Gearbox', {
    ReverseGearRatio: { type: 'number', default: 1, range: [1, 40], meaning: 'The ratio in reverse. It is positive.' },
    GearShift_UpThresholdRPM: { type: 'number', default: 5500, ...rpm,
      meaning: 'The gearbox shifts up above this engine speed.' },
    GearShift_DownThresholdRPM: { type: 'number', default: 1500, ...rpm,
      meaning: 'It shifts down below this engine speed.' },
    GearShift_Duration: { type: 'number', unit: 's', default: 0.5, range: [0, 2],
      meaning: 'How long a shift cuts the torque.' },
    GearShift_Interval: { type: 'number', unit: 's', default: 1, range: [0, 4],
      meaning: 'The least time between two shifts.' },
    GearShift_AllowSkippingGears: { type: 'boolean', default: true, meaning: 'A shift may pass over gears.' },
    EngineRPMMismatch_GearShift_PreventShifting: { type: 'boolean', default: false,
      meaning: 'Shifts only while the wheels’ rpm and the engine’s differ by no more than the thresholds.' },
    EngineRpmMismatch_GearShift_UpMinThreshold: mismatch('least', 'an upshift'),
    EngineRpmMismatch_GearShift_UpMaxThreshold: mismatch('most', 'an upshift'),
    EngineRpmMismatch_GearShift_DownMinThreshold: mismatch('least', 'a downshift'),
    EngineRpmMismatch_GearShift_DownMaxThreshold: mismatch('most', 'a downshift'),
  }, { inertIf: [NO_GEARBOX] }),
};
