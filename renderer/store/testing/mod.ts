import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluate } from '../../../core/analysis/evaluate.ts';
import { builtInDrive } from '../../../core/drives/built-in.ts';
import { scratch } from '../../../host/testing/scratch.ts';

export const textOf = (path) => readFileSync(path, 'utf8');

/** A copy of a game's examples with more files in it, and a data folder beside it. */
export function exampleMod(game, extra = {}) {
  const named = Object.entries(extra).map(([name, text]) => [join('Bundles', name), text]);
  const top = scratch(Object.fromEntries(named));
  const examples = join(import.meta.dirname, '../../../resources/examples', game);
  cpSync(examples, top('Bundles'), { recursive: true, force: false });
  return { at: (...parts) => top('Bundles', ...parts), data: top('data') };
}

export const filesOnDisk = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => ({ path, text: textOf(path) }));

/** The disk, read afresh, under whatever is unsaved in the window. */
export function filesInView(root, { documents }) {
  const unsaved = Object.values(documents).filter(({ text, savedText }) => text !== savedText);
  const all = [...filesOnDisk(root), ...unsaved.map(({ path, text }) => ({ path, text }))];
  return [...new Map(all.map((file) => [file.path, file])).values()];
}

export const launchOf = (setup) => evaluate(setup, builtInDrive('launch')).run.metrics;

/** A fresh drive of a vehicle that follows only its own links, as the game would. */
export const figuresAmong = (files, path, vehicle) =>
  launchOf({ files: files.filter((file) => file.path === path), neighbours: files, vehicle });
