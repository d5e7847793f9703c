import { builtInFiles } from '../text/built-in.ts';
import { InputError } from '../text/input-error.ts';
import { stemOf } from '../text/paths.ts';
import type { SourceFile } from '../text/source.ts';

export const BUILT_IN_DRIVES: readonly SourceFile[] = builtInFiles('drives');

const byName = new Map(BUILT_IN_DRIVES.map((file) => [stemOf(file.path), file]));

export const isBuiltInDrive = (name: string): boolean => byName.has(name.toLowerCase());

export function builtInDrive(name: string): SourceFile {
  const file = byName.get(name.toLowerCase());
  if (file) return file;
  throw new InputError(
    `No built-in drive is named "${name}". There are: ${[...byName.keys()].join(', ')}`,
  );
}
