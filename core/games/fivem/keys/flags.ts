import type { KeyDefinition } from '../../../vehicle/key-definition.ts';

/**
 * The switches of handling.meta's flag words, each word's from its lowest bit up. Rockstar documents
 * none: the names and effects are those that modders have worked out.
 */
// prettier-ignore
const WORDS = {
  strModelFlags: {
    MF_IS_VAN: 'The rear doors open as a pair.',
    MF_IS_BUS: 'People get in and out as on a bus.',
    MF_IS_LOW: 'People get in and out as in a low car.',
    MF_IS_BIG: 'The game’s drivers take corners as in a large vehicle.',
    MF_ABS_STD: 'Anti-lock brakes. The studio holds a braked tyre at its best slip.',
    MF_ABS_OPTION: 'Anti-lock brakes come with the brake upgrade.',
    MF_ABS_ALT_STD: 'Anti-lock brakes that allow more slip. The studio takes them as MF_ABS_STD.',
    MF_ABS_ALT_OPTION: 'Those of MF_ABS_ALT_STD come with the brake upgrade.',
    MF_NO_DOORS: 'It has no doors to open.',
    MF_TANDEM_SEATING: 'Two share the front passenger’s seat.',
    MF_SIT_IN_BOAT: 'A boat’s driver sits.',
    MF_HAS_TRACKS: 'It runs on tracks.',
    MF_NO_EXHAUST: 'No exhaust smoke.',
    MF_DOUBLE_EXHAUST: 'The exhaust is mirrored on the other side.',
    MF_NO_1STPERSON_LOOKBEHIND: 'No looking back in the first-person view.',
    MF_CAN_ENTER_IF_NO_DOOR: 'It can be entered with no door in reach.',
    MF_AXLE_F_TORSION: 'The front wheels are drawn upright to the body.',
    MF_AXLE_F_SOLID: 'The front wheels are drawn on a beam axle.',
    MF_AXLE_F_MCPHERSON: 'The front wheels are drawn tilting as they travel.',
    MF_ATTACH_PED_TO_BODYSHELL: 'Those aboard are fixed to the body shell.',
    MF_AXLE_R_TORSION: 'The rear wheels are drawn upright to the body.',
    MF_AXLE_R_SOLID: 'The rear wheels are drawn on a beam axle.',
    MF_AXLE_R_MCPHERSON: 'The rear wheels are drawn tilting as they travel.',
    MF_DONT_FORCE_GRND_CLEARANCE: 'The floor can strike the road.',
    MF_DONT_RENDER_STEER: 'Steering isn’t animated.',
    MF_NO_WHEEL_BURST: 'The tyres can’t be shot out.',
    MF_INDESTRUCTIBLE: 'Damage never wrecks it.',
    MF_DOUBLE_FRONT_WHEELS: 'Each front wheel is drawn as a pair.',
    MF_IS_RC: 'It is radio-controlled, and hides its driver.',
    MF_DOUBLE_REAR_WHEELS: 'Each rear wheel leaves two marks.',
    MF_NO_WHEEL_BREAK: 'The wheels never come off.',
    MF_EXTRA_CAMBER: 'More camber, to clear a lowrider’s arches. Older lists call it MF_IS_HATCHBACK.',
  },
  strHandlingFlags: {
    HF_SMOOTHED_COMPRESSION: 'The springs stiffen as they compress.',
    HF_REDUCED_MOD_MASS: 'Upgrades add less mass.',
    HF_HAS_KERS: 'It can have a KERS boost, once a script allows that.',
    HF_HAS_RALLY_TYRES: 'Grip begins at fTractionCurveMin, and rises to fTractionCurveMax in a slide.',
    HF_NO_HANDBRAKE: 'It has no handbrake.',
    HF_STEER_REARWHEELS: 'The rear wheels steer, and the front ones don’t.',
    HF_HANDBRAKE_REARWHEELSTEER: 'The rear wheels steer too while the handbrake is on.',
    HF_STEER_ALL_WHEELS: 'Both axles steer.',
    HF_FREEWHEEL_NO_GAS: 'No engine braking.',
    HF_NO_REVERSE: 'It can’t reverse.',
    HF_REDUCED_RIGHTING_FORCE: 'It is harder to roll back onto its wheels.',
    HF_STEER_NO_WHEELS: 'No wheel steers, as on tracks.',
    HF_CVT: 'One fixed ratio of 0.9, whatever the count of gears. Electric cars have it.',
    HF_ALT_EXT_WHEEL_BOUNDS_BEH: 'The wheels’ extra collision shapes sit further forward.',
    HF_DONT_RAISE_BOUNDS_AT_SPEED: 'The collision shape isn’t lifted at speed.',
    HF_EXT_WHEEL_BOUNDS_COL: 'The wheels’ extra collision shapes meet other vehicles’ wheels.',
    HF_LESS_SNOW_SINK: 'It sinks less into deep snow and mud.',
    HF_TYRES_CAN_CLIP: 'The tyres may sink into the road, which smooths kerbs.',
    HF_REDUCED_DRIVE_OVER_DAMAGE: 'What it drives over takes less damage.',
    HF_ALT_EXT_WHEEL_BOUNDS_SHRINK: 'The wheels’ extra collision shapes are smaller.',
    HF_OFFROAD_ABILITIES: 'Gravity × 1.1 for this car, and with it the drive, the brakes and the grip.',
    HF_OFFROAD_ABILITIES_X2: 'Gravity × 1.2 for this car, and with it the drive, the brakes and the grip.',
    HF_TYRES_RAISE_SIDE_IMPACT_THRESHOLD: 'The tyres count in a side impact.',
    HF_OFFROAD_INCREASED_GRAVITY_NO_FOLIAGE_DRAG: 'As HF_OFFROAD_ABILITIES_X2, and bushes don’t slow it.',
    HF_ENABLE_LEAN: 'A bike or a boat leans.',
    HF_FORCE_NO_TC_OR_SC: 'A bike has none of the game’s own assists.',
    HF_HEAVYARMOUR: 'It withstands explosions.',
    HF_ARMOURED: 'It withstands bullets, and a crash opens no door.',
    HF_SELF_RIGHTING_IN_WATER: 'It turns upright in water.',
    HF_IMPROVED_RIGHTING_FORCE: 'It is easier to roll back onto its wheels.',
    HF_LOW_SPEED_WHEELIES: 'A bike lifts its front wheel at a lower speed.',
    HF_LAST_AVAILABLE_FLAG: 'No effect is known.',
  },
  strDamageFlags: {
    DF_DRIVER_SIDE_FRONT_DOOR: 'The driver’s door never comes off.',
    DF_DRIVER_SIDE_REAR_DOOR: 'The door behind the driver never comes off.',
    DF_DRIVER_PASSENGER_SIDE_FRONT_DOOR: 'The front passenger’s door never comes off.',
    DF_DRIVER_PASSENGER_SIDE_REAR_DOOR: 'The door behind the front passenger never comes off.',
    DF_BONNET: 'The bonnet never comes off.',
    DF_BOOT: 'The boot lid never comes off.',
  },
} as const;

export type FlagWord = keyof typeof WORDS;
export type Flags = Record<FlagWord, number>;

const SIMULATED = [
  'MF_ABS_STD',
  'MF_ABS_ALT_STD',
  'HF_NO_HANDBRAKE',
  'HF_CVT',
  'HF_OFFROAD_ABILITIES',
  'HF_OFFROAD_ABILITIES_X2',
  'HF_OFFROAD_INCREASED_GRAVITY_NO_FOLIAGE_DRAG',
] as const satisfies { [Word in FlagWord]: keyof (typeof WORDS)[Word] }[FlagWord][];

/** Its key is `strHandlingFlags.HF_CVT`; `flag` is the last part, which serves as well. */
export interface Switch extends KeyDefinition<unknown> {
  word: FlagWord;
  flag: string;
  mask: number;
}

export const FLAG_WORDS = Object.keys(WORDS) as FlagWord[];

export const SWITCHES: readonly Switch[] = FLAG_WORDS.flatMap((word) =>
  Object.entries(WORDS[word]).map(([flag, meaning], bit): Switch => ({
    name: `${word}.${flag}`,
    type: 'boolean',
    default: false,
    meaning,
    ...(!SIMULATED.some((own) => own === flag) && { unsimulated: true }),
    word,
    flag,
    mask: 1 << bit,
  })),
);

const BY_NAME = new Map(
  SWITCHES.flatMap((own) => [own.name, own.flag].map((name) => [name.toLowerCase(), own] as const)),
);

export const switchNamed = (key: string): Switch | undefined => BY_NAME.get(key.toLowerCase());

export const isOn = (flags: Flags, { word, mask }: Switch): boolean => (flags[word] & mask) !== 0;

export function hasFlag(flags: Flags, flag: (typeof SIMULATED)[number]): boolean {
  const own = switchNamed(flag);
  return own !== undefined && isOn(flags, own);
}

/** The switches that are on in one word, for a reader. */
export function flagsInWords(word: string, value: number): string {
  const on = SWITCHES.filter((own) => own.word === word && (value & own.mask) !== 0);
  const names = on.map(({ flag, unsimulated }) => flag + (unsimulated ? ' (not simulated)' : ''));
  return names.join(', ') || 'no switch is on';
}

export const hasAbs = (flags: Flags): boolean =>
  hasFlag(flags, 'MF_ABS_STD') || hasFlag(flags, 'MF_ABS_ALT_STD');
