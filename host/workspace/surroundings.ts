import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { GAMES } from '../../core/games/index.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Listing } from '../../core/vehicle/exporter.ts';
import type { Layout, Place } from '../../core/vehicle/roots.ts';
import { isWithin } from '../paths.ts';
import { holdAtMost } from '../scan.ts';

/** Files and folders that are read in a fraction of a second. An installed game has ten times as many. */
const QUICKLY_READ = 3000;

/** The folders from the top of the disk down to this one, with what each holds. */
export async function wayTo(folder: string): Promise<Listing[]> {
  const way: Listing[] = [];
  for (let path = folder; path !== way[0]?.path; path = dirname(path))
    way.unshift({ path, names: await readdir(path).catch(() => []) });
  return way;
}

export async function layoutOf(folder: string): Promise<Layout | undefined> {
  const way = await wayTo(folder);
  return GAMES.map(({ roots }) => roots?.layoutOf(way)).find(Boolean);
}

/** Names are case-blind, as on Windows. */
async function foldersAt({ folder, below }: Place): Promise<string[]> {
  if (below.length === 0) return [folder];
  const wanted = below[0].toLowerCase();
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const inner = entries
    .filter((entry) => !entry.isFile() && ['*', entry.name.toLowerCase()].includes(wanted))
    .map(({ name }) => foldersAt({ folder: join(folder, name), below: below.slice(1) }));
  return (await Promise.all(inner)).flat();
}

/** The other mods that a game loads along with one. */
export interface Surroundings {
  marks: readonly SourceFile[];
  /** The folders to read with the mod. */
  near: string[];
  /** Those that would make it slow to open, and wait until a link leads out of it. */
  far: string[];
}

export async function surroundingsOf(mod: string): Promise<Surroundings> {
  const { marks = [], overriding = [], others = [], isWhole } = (await layoutOf(mod)) ?? {};
  const outside = async (places: Place[]): Promise<string[]> =>
    (await Promise.all(places.map(foldersAt))).flat().filter((root) => !isWithin(mod, root));
  const [near, far] = [await outside(overriding), await outside(others)];
  return isWhole || (await holdAtMost(far, QUICKLY_READ))
    ? { marks, near: [...near, ...far], far: [] }
    : { marks, near, far };
}
