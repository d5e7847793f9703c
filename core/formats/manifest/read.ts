import type { Range } from '../../text/source.ts';
import { readLua } from '../lua/read.ts';
import type { Fault } from '../lua/scanner.ts';
import { LuaTable, type Slot } from '../lua/values.ts';

/** A path below the resource’s folder, perhaps with `*` and `**`. */
interface ManifestPath {
  pattern: string;
  range: Range;
}

export interface DataFile extends ManifestPath {
  /** Such as `HANDLING_FILE`. */
  type: string;
  /** Where its `data_file` begins. */
  offset: number;
}

/** What a FiveM resource’s manifest says of its files. */
export interface Manifest {
  dataFiles: DataFile[];
  /** Those that are sent to players. */
  files: ManifestPath[];
  /** The first code that may list more. */
  code?: Range;
  fault?: Fault;
}

const itemsOf = (slot: Slot): readonly Slot[] =>
  slot.value instanceof LuaTable ? slot.value.slots : [slot];

/** Never throws, and runs nothing. */
export function readManifest(text: string): Manifest {
  const { calls, skipped, fault } = readLua(text);
  const understood = new Set(calls.map(({ offset }) => offset));
  const code = skipped.filter(({ offset }) => !understood.has(offset));
  const pathsIn = (given: readonly Slot[]): ManifestPath[] =>
    given.flatMap(itemsOf).flatMap(({ value, range }) => {
      if (typeof value === 'string') return { pattern: value, range };
      if (value !== undefined) code.push(range);
      return [];
    });

  const files = calls.flatMap(({ name, given }) => (/^files?$/.test(name) ? pathsIn(given) : []));
  const dataFiles = calls.flatMap(({ name, given, offset }) => {
    const [type, ...paths] = name === 'data_file' ? pathsIn(given) : [];
    return paths.map((path) => ({ ...path, type: type.pattern, offset }));
  });
  return { dataFiles, files, code: code.at(0), fault };
}
