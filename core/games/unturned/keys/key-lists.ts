import type { FileKind } from '../../../vehicle/game.ts';
import { specOf as plainSpecOf } from '../../../vehicle/key-definition.ts';
import type { KeySpec } from '../../../vehicle/keys.ts';
import { DAT_EXTENSIONS, type Role } from '../files/asset.ts';
import { GEAR_RATIO } from './gearbox.ts';
import type { Key } from './section.ts';
import { FRICTION_BLOCKS, FRICTION_KEYS, PROFILE_KEYS } from './profile.ts';
import { VEHICLE_KEYS } from '../files/vehicle-file.ts';
import { CENTRE_BLOCK_KEYS, WHEEL_KEYS } from './vehicle.ts';

const DEFINITIONS: Record<Role, readonly Key[]> = {
  vehicle: [
    ...Object.values(VEHICLE_KEYS),
    GEAR_RATIO,
    ...Object.values(CENTRE_BLOCK_KEYS),
    ...Object.values(WHEEL_KEYS),
  ],
  profile: [PROFILE_KEYS, ...Object.values(FRICTION_KEYS)].flatMap((table) => Object.values(table)),
  redirector: [],
  other: [],
};

const IDENTITY: KeySpec[] = [
  { name: 'GUID', type: 'text', meaning: '32 hex digits that no other asset has.' },
  { name: 'Type', type: 'text', meaning: 'Which kind of asset the file is.' },
];

const kind = (role: Role, label: string, ...others: KeySpec[]): FileKind => ({
  id: `unturned-${role}`,
  label,
  syntax: 'dat',
  extensions: DAT_EXTENSIONS,
  keys: [...DEFINITIONS[role].map(plainSpecOf), ...others],
});

export const DAT_KINDS: Record<Role, FileKind> = {
  vehicle: kind(
    'vehicle',
    'Unturned vehicle',
    {
      name: 'ForwardGearRatios',
      type: 'list',
      default: 'no gearbox',
      meaning: 'The forward ratios, first gear first. With any, the vehicle has no speed cap.',
    },
    {
      name: 'WheelConfigurations',
      type: 'group',
      default: 'the prefab’s Tires: the first two steer, the last two drive',
      meaning: 'A list with one block for each wheel, in wheel-index order.',
    },
    { name: 'ID', type: 'integer', default: 0, meaning: 'A number that no other vehicle has.' },
    ...IDENTITY,
  ),
  profile: kind(
    'profile',
    'Unturned physics profile',
    {
      name: FRICTION_BLOCKS[0],
      type: 'group',
      default: 'the prefab’s curve, with stiffness 2',
      meaning: 'Grip against wheelspin and lock-up. A key missing inside the block is 0.',
    },
    {
      name: FRICTION_BLOCKS[1],
      type: 'group',
      default: 'the prefab’s curve, with stiffness 1',
      meaning: 'Grip against sliding sideways. A key missing inside the block is 0.',
    },
    ...IDENTITY,
  ),
  redirector: kind(
    'redirector',
    'Unturned vehicle redirector',
    { name: 'TargetVehicle', type: 'text', meaning: 'The GUID of the vehicle that it stands for.' },
    ...IDENTITY,
  ),
  other: kind('other', 'Other Unturned file'),
};

/** A path as the key tables have it, in lower case: `N` stands for any index. */
const pattern = (path: string): string => path.replace(/\.\d+(?=\.|$)/g, '.N').toLowerCase();

const SPECS = new Map(
  Object.entries(DAT_KINDS).flatMap(([role, { keys }]) =>
    keys.map((spec) => [`${role} ${spec.name.toLowerCase()}`, spec] as const),
  ),
);

export const specOf = (role: Role, path: string): KeySpec | undefined =>
  SPECS.get(`${role} ${pattern(path)}`);

export function definitionOf(role: Role, path: string): Key | undefined {
  const spec = specOf(role, path);
  return DEFINITIONS[role].find(({ name }) => name === spec?.name);
}

/** The keys that belong directly in a block. `block` is its path, and empty for the top. */
export function specsIn(role: Role, block: string): KeySpec[] {
  const prefix = block && `${pattern(block)}.`;
  return DAT_KINDS[role].keys.filter(
    ({ name }) => name.toLowerCase().startsWith(prefix) && !name.includes('.', prefix.length),
  );
}

/** The words that a key takes, if it takes words. */
export const wordsOf = ({ type, choices }: KeySpec): string[] =>
  type === 'boolean' ? ['true', 'false'] : (choices?.map(({ value }) => value) ?? []);

export const lastPart = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

/** A path with the letter case of the key tables. */
export function canonicalPath(role: Role, path: string): string {
  const parts = path.split('.');
  const names = specOf(role, path)?.name.split('.') ?? parts;
  return names.map((name, index) => (name === 'N' ? parts[index] : name)).join('.');
}

/** A key that both files have means the profile's, unless it begins `vehicle.`. */
export const vehicleFieldKey = (key: string): string =>
  key in PROFILE_KEYS ? `vehicle.${key}` : key;
