import { BUILT_IN } from '../../../text/built-in.ts';
import type { SourceFile } from '../../../text/source.ts';
import { fullTypeOf } from './asset.ts';
import type { Engine } from '../keys/vehicle.ts';

/** A profile in the layout of the stock ones. `lines` are those of its `Asset` block. */
export const profileText = (guid: string, lines: readonly string[]): string =>
  [
    '"Metadata"',
    '{',
    `\t"GUID" "${guid}"`,
    `\t"Type" "${fullTypeOf('profile')}"`,
    '}',
    '"Asset"',
    '{',
    ...lines.map((line) => line && `\t${line}`),
    '}',
    '',
  ].join('\n');

const DEFAULTS = [
  { engine: 'Car', guid: '6b91a94f01b6472eaca31d9420ec2367', lines: ['"Wheel_Mass" "2"'] },
  { engine: 'Boat', guid: '47258d0dcad14cb8be26e24c1ef3449e', lines: [] },
  { engine: 'Helicopter', guid: 'bb9f9f0204c4462ca7d976b87d1336d4', lines: [] },
  { engine: 'Plane', guid: '93a47d6d40454335b4784e803628ac54', lines: [] },
].map(({ engine, guid, lines }) => ({
  engine,
  guid,
  file: {
    path: `${BUILT_IN}unturned/DefaultProfile_${engine}.asset`,
    text: profileText(guid, lines),
  },
}));

/** The names of the profiles that ship with the game, by GUID. */
export const STOCK_PROFILES: ReadonlyMap<string, string> = new Map([
  ...DEFAULTS.map(({ engine, guid }) => [guid, `DefaultProfile_${engine}`] as const),
  ['bb4625d972b342f382b2074aa5dc56e5', 'CarExperimentation'],
]);

/** Stands where a vehicle has no profile, so that a profile key has somewhere to be written. */
export const NO_PROFILE: SourceFile = {
  path: `${BUILT_IN}unturned/New_Profile.asset`,
  text: profileText('5c1d9ad0e3b74f0c8a6e21f47b903d55', []),
};

/** Blimps and trains have none. */
export const defaultProfileOf = (engine: Engine): SourceFile | undefined =>
  DEFAULTS.find((profile) => profile.engine === engine)?.file;

export const defaultProfileWith = (guid: string): SourceFile | undefined =>
  DEFAULTS.find((profile) => profile.guid === guid)?.file;

export const isDefaultProfile = ({ path }: SourceFile): boolean =>
  DEFAULTS.some(({ file }) => file.path === path);

/** A default or the empty stand-in, as it ships. */
export const shippedProfileAt = (path: string): SourceFile | undefined =>
  [NO_PROFILE, ...DEFAULTS.map(({ file }) => file)].find((file) => file.path === path);

/** The game assigns a default only when the prefab's body and its colliders under `Tires` all weigh 1. */
export const earnsDefaultProfile = (masses: readonly number[]): boolean =>
  masses.every((mass) => Math.abs(mass - 1) <= 0.01);
