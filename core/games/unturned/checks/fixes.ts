import { replaceValue } from '../../../formats/dat/edit.ts';
import type { DatEntry } from '../../../formats/dat/parser.ts';
import type { QuickFix } from '../../../text/diagnostic.ts';
import { InputError } from '../../../text/input-error.ts';
import { endOf, type Range, type SourceFile } from '../../../text/source.ts';
import { editKey, removeKey } from '../files/edit-key.ts';
import type { Member } from '../files/walk.ts';

/** The value where there is one on the key's line, and otherwise the key. */
export const valueRangeOf = ({ key, node }: DatEntry): Range =>
  node?.type === 'value' ? node.range : key.range;

export const removal = ({ text }: SourceFile, entry: DatEntry): QuickFix => ({
  title: `Remove ${entry.key.text}`,
  edits: removeKey(text, entry),
});

export const renaming = ({ key }: DatEntry, name: string): QuickFix => ({
  title: `Change to ${name}`,
  edits: [{ ...key.range, text: key.quoted ? `"${name}"` : name }],
});

export function replacement(file: SourceFile, { entry, node }: Member, value: string): QuickFix[] {
  const title = `Change to ${value}`;
  if (node?.type === 'value') return [{ title, edits: [replaceValue(file.text, node, value)] }];
  if (node || !entry) return [];
  return [{ title, edits: [{ offset: endOf(entry.key.range), length: 0, text: ` ${value}` }] }];
}

/** None when the file is too broken to take the edit. */
export function setting(file: SourceFile, key: string, value: string, title?: string): QuickFix[] {
  try {
    return [{ title: title ?? `Set ${key} to ${value}`, edits: editKey(file, key, value) }];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** A check has no source of randomness, so the GUID is four FNV-1a hashes of the path and text. */
export function newGuid(file: SourceFile): QuickFix[] {
  const input = file.path + file.text;
  let hash = 0x811c9dc5;
  const words = Array.from({ length: 4 }, () => {
    for (let i = 0; i < input.length; i++) hash = Math.imul(hash ^ input.charCodeAt(i), 0x01000193);
    hash ^= hash >>> 15;
    return (hash >>> 0).toString(16).padStart(8, '0');
  });
  return setting(file, 'GUID', words.join(''), 'Give it a new GUID');
}
