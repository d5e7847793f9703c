import { isMap, isScalar, isSeq, type Pair, type YAMLMap } from 'yaml';
import { keyOf, rangeOfNode, readStudioYaml } from '../formats/studio-yaml/read.ts';
import type { TextEdit } from '../text/edits.ts';
import { InputError } from '../text/input-error.ts';
import {
  endOf,
  lineEndOf,
  locate,
  positionAt,
  type Range,
  type SourceFile,
} from '../text/source.ts';
import { headingFor, isTiedTo, readHeading, type Owner } from './owner.ts';
import type { SettingLookup } from './settings.ts';

/** Version 1 is the same, but ties no section to one vehicle. */
const SETTINGS_VERSION = 2;

export const EMPTY_SETTINGS = `# Assumed values, switches and calibrations. A value under "vehicles" is for that vehicle alone.
skidpad: settings
version: ${SETTINGS_VERSION}
`;

/** One value of the file. Nested maps and dotted keys mean the same. */
export interface WrittenSetting {
  game: string;
  /** The heading of its section. */
  vehicle?: string;
  name: string;
  text: string;
  keyRange: Range;
  valueRange: Range;
}

const same = (a: string | undefined, b: string | undefined): boolean =>
  a?.toLowerCase() === b?.toLowerCase();
const pairIn = (map: YAMLMap, key: string): Pair | undefined =>
  map.items.find((pair) => same(keyOf(pair), key));

/** Throws `InputError` when the file isn't YAML, or isn't of a version that this release reads. */
function rootOf(file: SourceFile): YAMLMap {
  const { document, faults } = readStudioYaml(file.text);
  if (faults.length > 0) throw new InputError(faults[0].message, locate(file, faults[0].range));
  const root = document?.contents;
  if (!isMap(root)) throw new InputError('A settings file is a YAML map', locate(file));
  const version = pairIn(root, 'version')?.value;
  if (isScalar(version) && ['1', String(SETTINGS_VERSION)].includes(String(version.value)))
    return root;
  const message = `This release reads settings up to version ${SETTINGS_VERSION}, and the file has another version, or none`;
  throw new InputError(message, locate(file, rangeOfNode(version)));
}

export function readSettingsFile(file: SourceFile): WrittenSetting[] {
  const textOf = (node: unknown): string =>
    isSeq(node) ? node.items.map(textOf).join(', ') : isScalar(node) ? (node.source ?? '') : '';
  const written: WrittenSetting[] = [];
  const collect = (
    map: unknown,
    game: string,
    vehicle: string | undefined,
    prefix: string,
  ): void => {
    for (const pair of isMap(map) ? map.items : []) {
      const name = prefix + keyOf(pair);
      const keyRange = rangeOfNode(pair.key);
      const valueRange = rangeOfNode(pair.value);
      if (vehicle === undefined && same(name, 'vehicles')) {
        for (const own of isMap(pair.value) ? pair.value.items : [])
          collect(own.value, game, keyOf(own), '');
      } else if (isMap(pair.value)) {
        collect(pair.value, game, vehicle, `${name}.`);
      } else if (keyRange && valueRange) {
        written.push({ game, vehicle, name, text: textOf(pair.value), keyRange, valueRange });
      }
    }
  };
  for (const pair of rootOf(file).items)
    collect(pair.value, keyOf(pair).toLowerCase(), undefined, '');
  return written;
}

function find(
  written: readonly WrittenSetting[],
  game: string,
  vehicle: string | undefined,
  name: string,
): WrittenSetting | undefined {
  return written.findLast(
    (entry) => entry.game === game && same(entry.name, name) && same(entry.vehicle, vehicle),
  );
}

/** A section tied to one of `owners` comes first, then one for the vehicle's name, then the game's. */
export function lookupIn(file: SourceFile, game: string, owners: readonly Owner[]): SettingLookup {
  const written = readSettingsFile(file);
  return (name, id) => {
    const isOwn = (one: WrittenSetting): boolean =>
      one.game === game &&
      same(one.name, name) &&
      !!id &&
      isTiedTo(one.vehicle ?? '', id, owners, file.path);
    const entry =
      written.findLast(isOwn) ??
      find(written, game, id, name) ??
      find(written, game, undefined, name);
    return entry && { text: entry.text, location: locate(file, entry.keyRange) };
  };
}

/** The heading under which a vehicle's own values go: the one that it has, or one tied to the first of `owners`. */
export function sectionFor(
  file: SourceFile,
  game: string,
  id: string,
  owners: readonly Owner[],
): string {
  const own = readSettingsFile(file).findLast(
    (one) => one.game === game && isTiedTo(one.vehicle ?? '', id, owners, file.path),
  );
  return own?.vehicle ?? headingFor(id, owners[0], file.path);
}

/** Sets one value, for a whole game or for one vehicle, adding whatever maps it needs. */
export function editSetting(
  file: SourceFile,
  where: Pick<WrittenSetting, 'game' | 'vehicle' | 'name'>,
  text: string,
): TextEdit[] {
  const edits = valueEdits(file, where, text);
  const version = pairIn(rootOf(file), 'version')?.value;
  const range = rangeOfNode(version);
  const isOld = isScalar(version) && String(version.value) === '1';
  // An older release would pass over a tied section in silence, and this makes it refuse the file.
  if (!range || !isOld || readHeading(where.vehicle ?? '').mark === undefined) return edits;
  return [{ ...range, text: String(SETTINGS_VERSION) }, ...edits].sort(
    (a, b) => a.offset - b.offset,
  );
}

function valueEdits(
  file: SourceFile,
  { game, vehicle, name }: Pick<WrittenSetting, 'game' | 'vehicle' | 'name'>,
  text: string,
): TextEdit[] {
  const quoted = (word: string): string =>
    /^[\w.+-]*\w$/.test(word) ? word : JSON.stringify(word);
  const entry = find(readSettingsFile(file), game, vehicle, name);
  if (entry)
    return [
      { ...entry.valueRange, text: `${entry.valueRange.length === 0 ? ' ' : ''}${quoted(text)}` },
    ];

  const missing = [game, ...(vehicle === undefined ? [] : ['vehicles', vehicle]), name];
  let map = rootOf(file);
  let pair = pairIn(map, missing[0]);
  for (; pair && isMap(pair.value); pair = pairIn(map, missing[0])) {
    map = pair.value;
    missing.shift();
  }
  const inline = (keys: string[]): string =>
    keys.reduceRight(
      (inner, key, i) => `${quoted(key)}: ${i === keys.length - 1 ? inner : `{ ${inner} }`}`,
      quoted(text),
    );
  const range = rangeOfNode(pair ? pair.value : map) ?? { offset: file.text.length, length: 0 };
  // A heading with nothing under it.
  if (pair) return [{ ...range, text: ` { ${inline(missing.slice(1))} }` }];
  if (map.flow) return [{ offset: range.offset + 1, length: 0, text: ` ${inline(missing)},` }];

  const lineEnd = lineEndOf(file.text);
  const indent = positionAt(file, range.offset).column - 1;
  const lines = missing.map((key, depth) => `${' '.repeat(indent + 2 * depth)}${quoted(key)}:`);
  const offset = endOf(range);
  const opening = /[\r\n]/.test(file.text[offset - 1]) ? '' : lineEnd;
  return [
    { offset, length: 0, text: `${opening}${lines.join(lineEnd)} ${quoted(text)}${lineEnd}` },
  ];
}

/** Takes one value out, with its line if it has that to itself, or else with its comma. */
export function removeSetting(
  { text }: SourceFile,
  { keyRange, valueRange }: WrittenSetting,
): TextEdit {
  const end = endOf(valueRange);
  const indent = /(?<=^|[\r\n])[ \t]*$/.exec(text.slice(0, keyRange.offset))?.[0];
  const rest = indent === undefined ? /^[ \t]*,?[ \t]*/ : /^[ \t]*,?[ \t]*(#.*)?(\r\n?|\n)?/;
  const offset = keyRange.offset - (indent?.length ?? 0);
  return { offset, length: end + (rest.exec(text.slice(end))?.[0].length ?? 0) - offset, text: '' };
}
