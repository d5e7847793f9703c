import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ExportOrder, Looked } from '../core/analysis/game-tasks.ts';
import type { FileChange } from '../core/changes/change-set.ts';
import { InputError } from '../core/text/input-error.ts';
import type { Exported, NewFile } from '../core/vehicle/game.ts';
import { readTextFile } from '../host/text-file.ts';
import { absolute } from './names.ts';
import type { SetupOptions } from './options.ts';
import { saveChanges } from './write.ts';

export interface ExportOptions extends SetupOptions {
  name: string;
  out: string;
  link?: boolean;
  force?: boolean;
  to?: string;
  onto?: string[];
  html?: string;
  seed?: number;
  threads?: number;
}

/** One for the call, so that a profile and its link agree however often they are planned. */
const freshId = randomBytes(16).toString('hex');

/** A first export tells which paths it would look at; what is there decides the GUID. */
export async function planExport<Made extends Exported & Looked>(
  { name, out }: ExportOptions,
  make: (order: ExportOrder) => Made,
): Promise<Made> {
  const order: ExportOrder = { name, freshId, existing: {} };
  for (const below of make(order).looksAt) {
    const path = join(absolute(out), below);
    if (existsSync(path)) order.existing[below] = (await readTextFile(path)).text;
  }
  return make(order);
}

/** Resolves to the paths written. A file that is replaced keeps its encoding. */
export async function writeExport(
  { name, out, force }: ExportOptions,
  { replacesAnother }: Exported,
  files: readonly NewFile[],
  alongside: readonly FileChange[] = [],
): Promise<string[]> {
  const paths = files.map(({ path }) => join(absolute(out), path));
  if (replacesAnother && !force)
    throw new InputError(
      'A different file is already there. Choose another name, or add --force to replace it',
      { file: paths.find((path) => existsSync(path)) ?? paths[0] },
    );
  const changes = [];
  for (const [index, path] of paths.entries()) {
    const before = existsSync(path) ? (await readTextFile(path)).text : null;
    changes.push({ path, before, after: files[index].text });
  }
  await saveChanges({ title: `Export ${name}`, files: [...changes, ...alongside] });
  return paths;
}
