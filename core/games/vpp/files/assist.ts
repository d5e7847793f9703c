import type { Value } from '../../../formats/unity-yaml/value.ts';
import { endOf, touches, type Range, type SourceFile } from '../../../text/source.ts';
import { overrideAt } from '../../../unity/overrides.ts';
import type { Completion, KeyUse } from '../../../vehicle/keys.ts';
import { specAt, VEHICLE_KEYS } from '../keys/index.ts';
import { defaultOf, Each, isKey, type Key, type Table } from '../keys/shape.ts';
import { isUnityFile, openFile } from './open.ts';
import { readingOf, type Entry } from './reading.ts';

const isAt = (range: Range | undefined, offset: number): boolean =>
  !!range && touches(range, offset);

function useOf(key: string, entry: Entry, place: Value): KeyUse | undefined {
  const keyRange = place.keyRange ?? place.range;
  const readAs = entry.key.choices?.[Number(entry.value)]?.label;
  return keyRange && { key, spec: specAt(key), keyRange, valueRange: place.range, readAs };
}

export function keyAt(file: SourceFile, offset: number): KeyUse | undefined {
  for (const source of openFile(file).vehicles) {
    for (const [key, entry] of readingOf(source).entries) {
      const place = entry.places.find(
        (at) => isAt(at.keyRange, offset) || (at.kind === 'scalar' && isAt(at.range, offset)),
      );
      if (place) return useOf(key, entry, place);
    }
  }
  const override = isUnityFile(file) ? overrideAt(file, offset) : undefined;
  const spec = override && specAt(override.path);
  if (!override || !spec) return undefined;
  return { key: override.path, spec, keyRange: override.keyRange, valueRange: override.valueRange };
}

/** By indentation rather than by the tree, because the line being typed isn't YAML yet. */
function blocksAbove(before: string): string[] {
  const names: string[] = [];
  let depth = Infinity;
  for (const line of before.split(/\r\n?|\n/).reverse()) {
    const [, indent = '', name] = /^([ -]*)(?:(\w+)\s*:\s*(?:#.*)?$)?/.exec(line) ?? [];
    if (depth === Infinity) depth = indent.length;
    if (!name || indent.length >= depth) continue;
    depth = indent.length;
    names.unshift(name);
  }
  return names;
}

function snippetOf(name: string, key: Key | Each | Table): string {
  if (key instanceof Each) return `${name}:\n  - `;
  if (!isKey(key)) return `${name}:\n  `;
  const value = `\${1:${[defaultOf(key)].flat().join(', ')}}`;
  return `${name}: ${key.type === 'list' ? `[${value}]` : value}`;
}

/** A key's choices after its colon. Elsewhere the block's keys, but only in the studio's own file. */
export function complete(file: SourceFile, offset: number): Completion[] {
  const before = file.text.slice(Math.max(0, offset - 20_000), offset);
  const typed = /(\w+): *\w*$/.exec(before.slice(-200));
  if (typed) {
    const use = keyAt(file, offset - typed[0].length);
    if (!use || endOf(use.keyRange) > offset) return [];
    const choices = use.spec?.choices ?? [];
    return choices.map(({ value, label }) => ({ label: `${value} ${label}`, snippet: value }));
  }
  if (isUnityFile(file) || /#[^\r\n]*$/.test(before.slice(-200))) return [];

  let table: Table = VEHICLE_KEYS;
  let prefix = '';
  for (const name of blocksAbove(before)) {
    const inner = Object.hasOwn(table, name) ? table[name] : undefined;
    if (!inner || isKey(inner)) return [];
    table = inner instanceof Each ? inner.keys : inner;
    prefix += inner instanceof Each ? `${name}.N.` : `${name}.`;
  }
  return Object.entries(table).map(([label, key]) => ({
    label,
    snippet: snippetOf(label, key),
    spec: specAt(prefix + label),
  }));
}
