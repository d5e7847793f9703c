import { needs, numbered, type Inert, type Table, type ValuesOf } from './shape.ts';

export const TRANSMISSION = { manual: 0, automatic: 1 } as const;

export const MANUAL_ONLY = needs('type', TRANSMISSION.manual, 'with the automatic transmission');
export const AUTOMATIC_ONLY = needs('type', TRANSMISSION.automatic, 'with the manual transmission');
const NO_PARK: Inert = {
  when: 'on a manual transmission that has no park mode',
  holds: ({ config: { gearbox } }) =>
    gearbox.type !== TRANSMISSION.automatic && gearbox.allowParkInManual === 0,
};

const RPM = [500, 10_000] as const;
const TIME = [0, 2] as const;

// prettier-ignore
export const GEARBOX_KEYS = {
  type: { type: 'choice', default: 0, choices: numbered('Manual', 'Automatic'), meaning: 'Transmission Type. A manual passes through neutral between gears; an automatic blends one into the next.' },
  forwardGearRatios: { type: 'list', default: '3.84, 2.35, 1.53, 1.1, 0.84', range: [0.3, 15], meaning: 'Forward Gear Ratios, first gear first. Each is above 0, and smaller than the one before.' },
  reverseGearRatios: { type: 'list', default: '-3.44', range: [-15, -0.5], meaning: 'Reverse Gear Ratios, gear −1 first. Each is below 0, and nearer to 0 than the one before.' },
  auto2ndGearMinSpeed: { type: 'number', unit: 'm/s', default: 8, range: [0, 20], meaning: 'Nothing shifts up by itself below this road speed, so that wheelspin doesn’t trigger a shift.' },
  parkRequiresStopAndBrakes: { type: 'boolean', default: true, inertIf: [NO_PARK], meaning: 'Strict Park Mode: entering park needs a stopped vehicle, and entering or leaving it a hard press of the brake.' },
  automaticShiftReverseGears: { type: 'boolean', default: false, meaning: 'Auto-Shift In Reverse: the reverse gears change by themselves too.' },

  allowParkInManual: { type: 'boolean', default: false, inertIf: [MANUAL_ONLY], meaning: 'Allow Park Mode: gives the manual transmission a park lock.' },
  manualShiftTime: { type: 'number', unit: 's', default: 0.25, range: TIME, inertIf: [MANUAL_ONLY], slider: true, meaning: 'Gear Change Time, all of it spent in neutral.' },
  autoShift: { type: 'boolean', default: true, inertIf: [MANUAL_ONLY], meaning: 'Auto Shift: the manual transmission changes gear by itself. When it is off, the studio’s driver shifts at the same rpm.' },
  autoShiftNeutralRpm: { type: 'number', unit: 'rpm', default: 800, range: [0, 3000], inertIf: [MANUAL_ONLY], meaning: 'Neutral Rpm: Auto Shift selects neutral below it.' },
  autoShiftFirstGearRpm: { type: 'number', unit: 'rpm', default: 1200, range: [500, 5000], inertIf: [MANUAL_ONLY], meaning: 'First Gear Rpm: in neutral, Auto Shift selects first gear above it. Keep it above idle.' },
  autoShiftDownRevs: { type: 'number', unit: 'rpm', default: 2500, range: RPM, inertIf: [MANUAL_ONLY], meaning: 'Gear Down Rpm: Auto Shift changes down below it.' },
  autoShiftUpRevs: { type: 'number', unit: 'rpm', default: 4500, range: RPM, inertIf: [MANUAL_ONLY], tunable: true, meaning: 'Gear Up Rpm: Auto Shift changes up above it.' },
  autoShiftUpInterval: { type: 'number', unit: 's', default: 1, range: TIME, inertIf: [MANUAL_ONLY], slider: true, meaning: 'Gear Up Interval: the least time from one upshift to the next.' },
  autoShiftDownInterval: { type: 'number', unit: 's', default: 0.3, range: TIME, inertIf: [MANUAL_ONLY], slider: true, meaning: 'Gear Down Interval: the least time from one downshift to the next.' },
  autoShiftThrottleSens: { type: 'boolean', default: false, inertIf: [MANUAL_ONLY], unsimulated: true, meaning: 'The throttle moves Auto Shift’s thresholds.' },

  automaticTransitionTime: { type: 'number', unit: 's', default: 0.5, range: TIME, inertIf: [AUTOMATIC_ONLY], slider: true, meaning: 'Gear Transition Time: how long one ratio takes to blend into the next.' },
  automaticShiftInterval: { type: 'number', unit: 's', default: 1, range: TIME, inertIf: [AUTOMATIC_ONLY], slider: true, meaning: 'Shift Interval: the least time from one gear change to the next.' },
  automaticGearDownRevs: { type: 'number', unit: 'rpm', default: 2500, range: RPM, inertIf: [AUTOMATIC_ONLY], meaning: 'Gear Down Rpm: the automatic changes down below it.' },
  automaticGearUpRevs: { type: 'number', unit: 'rpm', default: 4500, range: RPM, inertIf: [AUTOMATIC_ONLY], tunable: true, meaning: 'Gear Up Rpm: the automatic changes up above it.' },
  automaticInitialGearForward: { type: 'integer', default: 1, range: [1, 6], inertIf: [AUTOMATIC_ONLY], meaning: 'Initial Gear Forward: the gear that D pulls away in.' },
  automaticInitialGearReverse: { type: 'integer', default: -1, range: [-4, -1], inertIf: [AUTOMATIC_ONLY], meaning: 'Initial Gear Reverse: the gear that R pulls away in.' },
  automaticThrottleSens: { type: 'boolean', default: false, inertIf: [AUTOMATIC_ONLY], unsimulated: true, meaning: 'The throttle moves the automatic’s thresholds.' },
  automaticGearUpRequiresThrottle: { type: 'boolean', default: false, inertIf: [AUTOMATIC_ONLY], unsimulated: true, meaning: 'The automatic changes up only while the throttle is pressed.' },
  automaticGearUpAboveMaxRpm: { type: 'boolean', default: false, inertIf: [AUTOMATIC_ONLY], unsimulated: true, meaning: 'The automatic changes up above automaticMaxRpm in any case.' },
} satisfies Table;

export type GearboxSettings = ValuesOf<typeof GEARBOX_KEYS>;

/** The keys that hold the shift thresholds of the transmission in use. */
export const thresholdKeys = ({ type }: GearboxSettings) =>
  type === TRANSMISSION.automatic
    ? ({ up: 'automaticGearUpRevs', down: 'automaticGearDownRevs' } as const)
    : ({ up: 'autoShiftUpRevs', down: 'autoShiftDownRevs' } as const);
