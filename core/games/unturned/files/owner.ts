import { isBuiltIn } from '../../../text/built-in.ts';
import type { SourceFile } from '../../../text/source.ts';
import { STAND_IN } from './examples.ts';
import { assetNameOf } from './folder-names.ts';
import type { Parts } from './parts.ts';

/** Whose tune an export is. The file says so itself, as nothing else does until a vehicle links it. */
export interface Owner {
  name: string;
  guid?: string;
}

export const OWNER_LINE = /^\/\/ The tune of (.*?)(?: \(([\da-f]{32})\))?\r?$/m;

export const ownerLine = ({ name, guid }: Owner): string =>
  `// The tune of ${name}${guid ? ` (${guid})` : ''}`;

export function ownerIn({ text }: SourceFile): Owner | undefined {
  const match = OWNER_LINE.exec(text);
  return match ? { name: match[1], guid: match.at(2) } : undefined;
}

/** With only a stand-in to drive it, a tune is its profile's. */
export function ownerOf({ vehicle, profile, name }: Parts, converted?: string): Owner {
  const { file, guid } = vehicle.asset;
  if (converted !== undefined && isBuiltIn(file.path)) return { name: converted };
  if (file.path !== STAND_IN.path) return { name: name.replace(/\s+/g, ' '), guid };
  const source = profile.asset.file;
  return ownerIn(source) ?? { name: assetNameOf(source), guid: profile.asset.guid };
}

/** A vehicle that was copied may still have its model's GUID, so the names must agree too. */
export const isSameOwner = (a: Owner, b: Owner): boolean => a.guid === b.guid && a.name === b.name;
