import type { GameOption } from '../../../vehicle/choices.ts';
import type { SettingSpec } from '../../../vehicle/keys.ts';
import { BODY_PARTS, specOfPart, WHEEL_PARTS, type PartSpec } from '../prefab/keys.ts';
import { DEFAULT_START_SLOPE } from '../wheel-collider/friction-curve.ts';
import { PRESET_NAMES } from '../vehicle/presets.ts';

export const RULE_SETS = ['game', 'documented', 'intended'] as const;

const choicesOf = (names: readonly string[]): SettingSpec['choices'] =>
  names.map((value) => ({ value, label: value }));

const WITH_PREFAB = 'when a prefab is given';

const fromPrefab = (group: string, parts: Record<string, PartSpec>): SettingSpec[] =>
  Object.entries(parts)
    .filter(([name]) => !name.endsWith('.stiffness'))
    .map(([name, part]) => ({
      ...specOfPart(`${group}.${name}`, part),
      default: part.stock,
      noEffect: WITH_PREFAB,
      assumed: true,
    }));

/** Its default is the preset's, and 0 in a preset that lacks the part. */
const length = (name: string, range: [number, number], meaning: string): SettingSpec => ({
  name,
  type: 'number',
  unit: 'm',
  default: 'the preset’s',
  range,
  meaning,
  noEffect: WITH_PREFAB,
  assumed: true,
});

const box = (name: string, what: string): SettingSpec[] => [
  length(`${name}.width`, [0, 12], `The width of ${what}.`),
  length(`${name}.height`, [0, 4], `The height of ${what}.`),
  length(`${name}.length`, [0, 14], `The length of ${what}.`),
  length(`${name}.y`, [-1, 4], `How far above the origin the middle of ${what} is.`),
];

export const SETTINGS: readonly SettingSpec[] = [
  {
    name: 'chassis',
    type: 'choice',
    default: 'chosen from the vehicle file',
    choices: choicesOf(PRESET_NAMES),
    meaning: 'The preset that stands in for the prefab.',
    noEffect: WITH_PREFAB,
    assumed: false,
    bothSides: true,
  },
  {
    name: 'rules',
    type: 'choice',
    default: 'game',
    choices: choicesOf(RULE_SETS),
    meaning:
      'Which of a profile’s asymptote keys are applied: neither (game), only Asymptote_Value (documented), or both (intended).',
    assumed: false,
    bothSides: true,
  },
  ...fromPrefab('body', BODY_PARTS),
  ...fromPrefab('wheel', WHEEL_PARTS),
  {
    name: 'axles.wheels',
    type: 'integer',
    default: 'the preset’s',
    range: [0, 12],
    meaning: 'How many wheel colliders there are.',
    noEffect: `${WITH_PREFAB}, or on a vehicle with WheelConfigurations`,
    assumed: false,
  },
  length('axles.track', [0.5, 5], 'The distance between the two wheels of an axle.'),
  length('axles.y', [-0.5, 1.5], 'How far above the origin a fully compressed wheel’s centre is.'),
  length('axles.front', [0.3, 5], 'How far ahead of the origin the first axle is.'),
  length('axles.rear', [-5, -0.3], 'The same for the last axle, so it is negative.'),
  ...box('hull', 'the body’s main box'),
  length('hull.z', [-2, 2], 'How far ahead of the origin the middle of the main box is.'),
  ...box('top', 'a second box, such as a roof or a wing'),
  length('top.z', [-3, 3], 'How far ahead of the origin the middle of the second box is.'),
  ...box('pontoon', 'the pontoon'),
  {
    name: 'engine.torqueCurve',
    type: 'text',
    default: 'line',
    meaning:
      'Shares of EngineMaxTorque, evenly spaced from idle to maximum rpm and joined by commas. Or line, the game’s own 0.5 to 1; or fitted, a hump fitted to the stock cars’ target speeds, and the default for a vehicle like them.',
    noEffect: WITH_PREFAB,
    assumed: true,
  },
  {
    name: 'tyre.startSlope',
    type: 'number',
    default: DEFAULT_START_SLOPE,
    range: [0, 3],
    meaning:
      'The friction curves’ slope at no slip, against the straight line to their peak. Unity doesn’t publish it.',
    assumed: true,
  },
  {
    name: 'map.blimpAltitude',
    type: 'number',
    unit: 'm',
    default: 150,
    range: [20, 400],
    meaning: 'How high above the ground the map lets a blimp float.',
    assumed: false,
  },
];

declare module '../../../vehicle/choices.ts' {
  interface GameOptions {
    /** Unturned: short for the settings of the same names. */
    chassis?: string;
    rules?: string;
  }
}

// prettier-ignore
export const OPTIONS: readonly GameOption[] = [
  { name: 'chassis', argument: 'preset', isSetting: true, help: 'the chassis to assume where no prefab gives one' },
  { name: 'rules', argument: 'rules', isSetting: true, help: 'how friction keys are applied', values: RULE_SETS },
];
