import { appendMaps, replaceList, replaceValue } from '../formats/unity-yaml/edit.ts';
import { readNumber, type Value } from '../formats/unity-yaml/value.ts';
import type { TextEdit } from '../text/edits.ts';
import { InputError } from '../text/input-error.ts';
import type { Instance } from './instance.ts';
import { changesOf, InheritedValue } from './overrides.ts';

// An edit never reaches a base prefab, which others share: an inherited value gains an override.

function propertyPathOf({ path }: InheritedValue, isSize: boolean): string {
  const names = path.map((name) => (/^\d+$/.test(name) ? `Array.data[${name}]` : name));
  return (isSize ? names.with(-1, 'Array.size') : names).join('.');
}

interface Change {
  value: Value;
  written: string;
  isSize?: boolean;
}

function write(text: string, changes: readonly Change[]): TextEdit[] {
  const edits: TextEdit[] = [];
  const added = new Map<Instance, Map<string, string[]>>();
  for (const { value, written, isSize = false } of changes) {
    if (!(value instanceof InheritedValue) || value.override) {
      // An axle may name one wheel as both its left and its right.
      const fresh = replaceValue(text, value, written);
      edits.push(...fresh.filter((edit) => edits.every(({ offset }) => offset !== edit.offset)));
    } else if (value.number !== readNumber(written)) {
      const { instance, fileId } = value.target;
      const entry = [
        `target: {fileID: ${fileId}, guid: ${instance.guid}, type: 3}`,
        `propertyPath: ${propertyPathOf(value, isSize)}`,
        `value: ${written}`,
        'objectReference: {fileID: 0}',
      ];
      const entries = added.get(instance) ?? new Map<string, string[]>();
      added.set(instance, entries.set(entry.join(), entry));
    }
  }
  for (const [{ document }, entries] of added) {
    const list = changesOf(document.body);
    if (!list.exists)
      throw new InputError('The prefab has no m_Modifications to add an override to');
    edits.push(...appendMaps(text, list, [...entries.values()]));
  }
  return edits;
}

/** Gives each of these values the same number. */
export const setValues = (text: string, values: readonly Value[], written: string): TextEdit[] =>
  write(
    text,
    values.map((value) => ({ value, written })),
  );

export function setList(text: string, list: Value, items: readonly string[]): TextEdit[] {
  if (!(list instanceof InheritedValue)) return replaceList(text, list, items);
  const size = { value: list.size, written: String(items.length), isSize: true };
  return write(text, [
    ...(items.length === list.children.length ? [] : [size]),
    ...items.map((written, i) => ({ value: list.item(i), written })),
  ]);
}
