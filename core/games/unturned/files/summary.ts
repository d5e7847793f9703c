import { entryIn, textOf, type DatNode } from '../../../formats/dat/parser.ts';
import { readBoolean, readNumber } from '../../../formats/dat/values.ts';
import { rememberByFile } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import { guidIn, readAsset, type Asset, type Role } from './asset.ts';
import { fatalKeysOf } from './spawning.ts';
import { brokenFrictionEntries } from './profile-file.ts';
import { GENERAL_KEYS, type Engine } from '../keys/vehicle.ts';

/** The little of an asset that its neighbours need, so that a large folder keeps no trees. */
export interface Summary {
  file: SourceFile;
  role: Role;
  hasType: boolean;
  guid?: string;
  /** The `ID` of a vehicle or a redirector, which share one table, when it isn't 0. */
  id?: number;
  /** A vehicle's profile, or a redirector's target. */
  link?: string;
  engine: Engine;
  /** Vehicles with equal traits draw the same diagnostics on a profile. */
  traits: string;
  /** Why the game refuses the file for its own content. */
  refusal?: string;
}

const LINK_KEYS: Partial<Record<Role, string>> = {
  vehicle: 'Physics_Profile',
  redirector: 'TargetVehicle',
};

const TRAIT_KEYS = ['Wheel_Collider_Mass_Override', 'Traction', 'Sleds'];

function traitsOfWheel(wheel: DatNode): string {
  const written = (key: string): string | undefined => textOf(entryIn(wheel, key)?.node);
  const kind = written('WheelColliderPath') ? 'collider' : written('ModelPath') ? 'visual' : '';
  return readBoolean(written('IsColliderPowered')) ? `${kind}+` : kind;
}

function refusalOf(asset: Asset): string | undefined {
  if (!asset.guid && (asset.guidEntry ?? asset.metadata)) return 'its GUID isn’t valid';
  if (!asset.typeEntry) return 'it has no Type';
  if (asset.role === 'other') return undefined;
  if (!asset.typeAccepted) return 'its Type isn’t one that the game knows';
  if (asset.role === 'vehicle') return fatalKeysOf(asset).at(0)?.reason;
  const broken = asset.role === 'profile' ? brokenFrictionEntries(asset).at(0) : undefined;
  return broken && `${broken.key.text} isn’t a block`;
}

function summarise(asset: Asset): Summary {
  const { file, role, guid, body } = asset;
  const written = (key: string): string | undefined => textOf(entryIn(body, key)?.node);
  const itemsOf = (key: string): DatNode[] => {
    const list = entryIn(body, key)?.node;
    return list?.type === 'list' ? list.items : [];
  };
  const engine = GENERAL_KEYS.Engine.parse(written('Engine')) ?? 'Car';
  const linkKey = LINK_KEYS[role];
  return {
    file,
    role,
    hasType: !!asset.typeEntry,
    guid,
    id: ((role === 'vehicle' || role === 'redirector') && Number(written('ID'))) || undefined,
    link: linkKey && guidIn(entryIn(body, linkKey)),
    engine,
    traits: [
      engine,
      itemsOf('ForwardGearRatios').some((item) => readNumber(textOf(item)) !== undefined),
      itemsOf('WheelConfigurations').map(traitsOfWheel).join(' '),
      ...TRAIT_KEYS.filter((key) => entryIn(body, key)),
    ].join(),
    refusal: refusalOf(asset),
  };
}

export const summaryOf = rememberByFile((file) => summarise(readAsset(file)));
