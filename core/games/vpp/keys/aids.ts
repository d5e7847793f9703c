import { needs, numbered, type Inert, type Table, type ValuesOf } from './shape.ts';

export const ABS_MODE = { simple: 0, multiPosition: 1, continuous: 2 } as const;
export const ABS_TRIGGER = { peakOffset: 0, custom: 1 } as const;

const ABS_OFF = needs('enabled', 1, 'while ABS is off');
const OFFSET_ONLY = needs('trigger', ABS_TRIGGER.peakOffset, 'with a custom trigger');
const CUSTOM_ONLY = needs('trigger', ABS_TRIGGER.custom, 'unless the trigger is custom');
const SIMPLE_ABS: Inert = {
  when: 'in the simple mode',
  holds: ({ sibling }) => sibling('mode') === ABS_MODE.simple,
};

// prettier-ignore
export const ABS_KEYS = {
  enabled: { type: 'boolean', default: false, meaning: 'ABS: eases the brake of a wheel that slips.' },
  mode: { type: 'choice', default: 0, choices: numbered('Simple', 'Multi-position', 'Continuous'), inertIf: [ABS_OFF], meaning: 'How the pressure falls with slip: all at once, in steps, or smoothly.' },
  trigger: { type: 'choice', default: 0, choices: numbered('Peak slip offset', 'Custom slip'), inertIf: [ABS_OFF], meaning: 'Whether its slips count from the tyre’s peak, or from 0.' },
  minSlipOffset: { type: 'number', unit: 'm/s', default: 0.3, range: [0, 5], inertIf: [ABS_OFF, OFFSET_ONLY], meaning: 'It begins this far past the tyre’s peak.' },
  maxSlipOffset: { type: 'number', unit: 'm/s', default: 1.5, range: [0, 10], inertIf: [ABS_OFF, OFFSET_ONLY, SIMPLE_ABS], meaning: 'It is fully applied this far past the peak.' },
  minSlip: { type: 'number', unit: 'm/s', default: 0.5, range: [0, 5], inertIf: [ABS_OFF, CUSTOM_ONLY], meaning: 'It begins at this slip.' },
  maxSlip: { type: 'number', unit: 'm/s', default: 5, range: [0, 10], inertIf: [ABS_OFF, CUSTOM_ONLY, SIMPLE_ABS], meaning: 'It is fully applied at this slip.' },
  minPressureRatio: { type: 'number', default: 0.25, range: [0, 1], inertIf: [ABS_OFF], slider: true, meaning: 'The share of the brake torque that is left when it is fully applied.' },
  valvePositions: { type: 'integer', default: 2, range: [1, 8], inertIf: [ABS_OFF, needs('mode', ABS_MODE.multiPosition, 'unless the mode is multi-position')], bound: 'positive', meaning: 'The number of steps.' },
} satisfies Table;

export const TCS_MODE = { street: 0, sport: 1, custom: 2 } as const;

// prettier-ignore
export const TCS_KEYS = {
  enabled: { type: 'boolean', default: false, meaning: 'Traction control: cuts the throttle while a driven wheel spins. A drive script’s tcs overrides this.' },
  mode: { type: 'choice', default: 0, choices: numbered('Street', 'Sport', 'Custom slip'), assumed: true, meaning: 'The slip that it allows: 0.5 m/s, the tyre’s peak, or customSlip.' },
  ratio: { type: 'number', default: 1, range: [0, 1], slider: true, meaning: 'The share of the throttle that it may take away.' },
  customSlip: { type: 'number', unit: 'm/s', default: 2, range: [0, 10], inertIf: [needs('mode', TCS_MODE.custom, 'unless the mode is custom slip')], assumed: true, meaning: 'The slip that it allows.' },
} satisfies Table;

// prettier-ignore
export const UNSIMULATED_AID_KEYS = {
  stabilityControl: { enabled: { type: 'boolean', default: false, unsimulated: true, meaning: 'Stability control: brakes single wheels against understeer and oversteer.' } },
  antiSpin: { enabled: { type: 'boolean', default: false, unsimulated: true, meaning: 'Anti-spin: brakes the faster wheel of a driven axle at low speed.' } },
  steeringAids: {
    helpMode: { type: 'integer', default: 0, range: [0, 2], unsimulated: true, meaning: 'Steering help: steers towards the direction of travel. 0 is off.' },
    limitMode: { type: 'integer', default: 0, range: [0, 3], unsimulated: true, meaning: 'The steering limit: reduces the lock with speed. 0 is off.' },
  },
  speedControl: {
    cruiseControl: { type: 'boolean', default: false, unsimulated: true, meaning: 'Cruise control.' },
    speedLimiter: { type: 'boolean', default: false, unsimulated: true, meaning: 'The speed limiter.' },
  },
} satisfies Table;

export type AbsSettings = ValuesOf<typeof ABS_KEYS>;
export type TcsSettings = ValuesOf<typeof TCS_KEYS>;
