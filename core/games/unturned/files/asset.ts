import {
  entryIn,
  parseDat,
  textOf,
  type DatDictionary,
  type DatDocument,
  type DatEntry,
} from '../../../formats/dat/parser.ts';
import { readGuid } from '../../../formats/dat/values.ts';
import { extensionOf } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import { GEARBOX_KEYS } from '../keys/gearbox.ts';
import { FRICTION_BLOCKS, PROFILE_KEYS } from '../keys/profile.ts';
import { STEERING_KEYS } from '../keys/vehicle.ts';

export type Role = 'vehicle' | 'profile' | 'redirector' | 'other';

/** What every asset has, whichever of the two layouts it is written in. */
export interface Asset {
  file: SourceFile;
  document: DatDocument;
  /** What its author meant it to be, even when the game refuses its `Type`. */
  role: Role;
  metadata?: DatDictionary;
  /** Where its keys are: the `Asset` dictionary if there is one, else the root. */
  body: DatDictionary;
  guidEntry?: DatEntry;
  /** Absent when it is missing, malformed or all zeros. */
  guid?: string;
  typeEntry?: DatEntry;
  typeAccepted: boolean;
}

export const DAT_EXTENSIONS = ['.dat', '.asset'];

/** Unity's own `.asset` files are YAML. */
export const isDatFile = ({ path, text }: SourceFile): boolean =>
  DAT_EXTENSIONS.includes(extensionOf(path)) && !/^\s*%YAML/.test(text);

const CLASSES = {
  vehicle: 'VehicleAsset',
  profile: 'VehiclePhysicsProfileAsset',
  redirector: 'VehicleRedirectorAsset',
};

/** As the stock files write it. */
export const fullTypeOf = (role: keyof typeof CLASSES): string =>
  `SDG.Unturned.${CLASSES[role]}, Assembly-CSharp, Version=0.0.0.0, Culture=neutral, PublicKeyToken=null`;

const FULL_TYPE = /^\s*SDG\.Unturned\.\w+Asset\s*,\s*Assembly-CSharp\s*(,(?!.*\/\/).*)?$/i;
const MEANT_TYPE = /^\s*(?:SDG\.Unturned\.)?Vehicle(PhysicsProfile|Redirector)?(?:Asset)?\b/i;

/** The game takes an all-zero GUID for none. */
export function guidIn(entry: DatEntry | undefined): string | undefined {
  const guid = readGuid(textOf(entry?.node));
  return guid && /[^0]/.test(guid) ? guid : undefined;
}

function dictionaryIn(parent: DatDictionary, key: string): DatDictionary | undefined {
  const node = entryIn(parent, key)?.node;
  return node?.type === 'dictionary' ? node : undefined;
}

function roleOfType(type: string): Role | undefined {
  const match = MEANT_TYPE.exec(type);
  if (!match) return undefined;
  return !match[1] ? 'vehicle' : /^p/i.test(match[1]) ? 'profile' : 'redirector';
}

const lowerCased = (names: string[]): Set<string> =>
  new Set(names.map((name) => name.toLowerCase()));
const PROFILE_SIGNS = lowerCased([...Object.keys(PROFILE_KEYS), ...FRICTION_BLOCKS]);
const VEHICLE_SIGNS = lowerCased([
  ...Object.keys({ ...GEARBOX_KEYS, ...STEERING_KEYS }),
  ...['Engine', 'Speed_Max', 'Physics_Profile', 'WheelConfigurations', 'ForwardGearRatios'],
]);

/** For a file whose `Type` is missing, misspelt or half typed. */
function roleOfKeys({ entries }: DatDocument): Role {
  const has = (signs: Set<string>): boolean =>
    entries.some(({ key }) => signs.has(key.text.toLowerCase()));
  return has(VEHICLE_SIGNS) ? 'vehicle' : has(PROFILE_SIGNS) ? 'profile' : 'other';
}

export function readAsset(file: SourceFile): Asset {
  const document = parseDat(file.text);
  const metadata = dictionaryIn(document.root, 'Metadata');
  const body = dictionaryIn(document.root, 'Asset') ?? document.root;
  const guidEntry = entryIn(metadata ?? document.root, 'GUID');
  const typeEntry = entryIn(metadata ?? body, 'Type');
  const type = textOf(typeEntry?.node) ?? '';
  const meant = roleOfType(type);
  return {
    file,
    document,
    role: meant ?? roleOfKeys(document),
    metadata,
    body,
    guidEntry,
    guid: guidIn(guidEntry),
    typeEntry,
    typeAccepted: !!meant && (FULL_TYPE.test(type) || (!metadata && type === 'Vehicle')),
  };
}
