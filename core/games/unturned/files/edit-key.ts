import {
  addBlock,
  removeEntry,
  replaceValue,
  setEntry,
  type Content,
} from '../../../formats/dat/edit.ts';
import { entryIn, type DatEntry, type DatNode } from '../../../formats/dat/parser.ts';
import { readBoolean, readGuid, readNumber, readVector } from '../../../formats/dat/values.ts';
import { applyEdits, type TextEdit } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { readNumberList } from '../../../text/number-list.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import type { KeySpec } from '../../../vehicle/keys.ts';
import { readAsset, type Asset } from './asset.ts';
import { canonicalPath, DAT_KINDS, definitionOf, specOf } from '../keys/key-lists.ts';
import { isOtherVehicleKey } from '../keys/other.ts';
import { FRICTION_BLOCKS, STOCK_FRICTION } from '../keys/profile.ts';

const GUID_KEYS = ['GUID', 'Physics_Profile', 'TargetVehicle'];

const isPlainNumber = (text: string): boolean =>
  !text.includes(',') && Number.isFinite(readNumber(text));

/** None for a list that could be read in two ways. */
function wordsOf(list: string): string[] {
  const read = readNumberList(list);
  return 'words' in read ? read.words : [];
}

const isNumberList = (list: string): boolean => {
  const words = wordsOf(list);
  return words.length > 0 && words.every(isPlainNumber);
};

/** What the key takes, when the game wouldn't read `value` as written. */
function expectation(asset: Asset, spec: KeySpec, value: string): string | undefined {
  const unless = (fits: unknown, expected: string): string | undefined =>
    fits ? undefined : expected;
  switch (spec.type) {
    case 'number':
      return unless(isPlainNumber(value), 'a number, with a point for decimals');
    case 'integer':
      return unless(/^\d+$/.test(value), 'a whole number');
    case 'boolean':
    case 'flag':
      return unless(readBoolean(value) !== undefined, 'true or false');
    case 'choice':
      return unless(
        definitionOf(asset.role, spec.name)?.parse(value),
        `one of ${spec.choices?.map(({ label }) => label).join(', ')}`,
      );
    case 'list':
      return unless(isNumberList(value), 'numbers joined by commas, with a point for decimals');
    case 'group':
      return 'a block of keys, each set by its own path';
    case 'text':
      if (spec.name === 'Center_Of_Mass')
        return unless(
          readVector(value) && isNumberList(value),
          'x, y, z, with a point for decimals',
        );
      return unless(!GUID_KEYS.includes(spec.name) || readGuid(value), 'a GUID of 32 hex digits');
  }
}

const childOf = (node: DatNode | undefined, name: string): DatNode | undefined =>
  node?.type === 'list' ? node.items[Number(name)] : entryIn(node, name)?.node;

/** Where a path begins: an asset's identity may lie outside the block of its keys. */
function topOf({ document: { root }, metadata, body }: Asset, [first]: string[]): DatNode {
  if (/^(asset|metadata)$/i.test(first)) return root;
  if (/^guid$/i.test(first)) return metadata ?? root;
  return /^type$/i.test(first) ? (metadata ?? body) : body;
}

const nodeAt = (asset: Asset, path: string[], depth = path.length): DatNode | undefined =>
  path.slice(0, depth).reduce(childOf, topOf(asset, path));

/** With the entries that it beat, since the last of those would otherwise count. */
export function removeKey(text: string, entry: DatEntry | undefined): TextEdit[] {
  const edits: TextEdit[] = [];
  for (let next = entry; next; next = next.replaces) edits.push(removeEntry(text, next));
  return edits;
}

const closestTo = (key: string, keys: readonly KeySpec[]): string | undefined =>
  didYouMean(
    key,
    keys.map(({ name }) => name),
  );

export function unknownKey(key: string, owner: string, keys: readonly KeySpec[]): string {
  const meant = closestTo(key, keys);
  return `"${key}" isn’t a key of ${owner}.${meant ? ` Did you mean ${meant}?` : ''}`;
}

/** A vehicle has many keys that aren't physics, so there only a near miss is taken for a mistake. */
function refuseUnknown(asset: Asset, key: string): void {
  const { label, keys } = DAT_KINDS[asset.role];
  const mistaken =
    asset.role === 'profile' ||
    !/^[\w.]+$/.test(key) ||
    (!isOtherVehicleKey(key) && closestTo(key, keys));
  if (mistaken && !hasKey(asset, key))
    throw new InputError(unknownKey(key, `an ${label}`, keys), { file: asset.file.path });
}

export const hasKey = (asset: Asset, key: string): boolean => {
  const path = key.split('.');
  return !!(nodeAt(asset, path) ?? entryIn(nodeAt(asset, path, -1), path[path.length - 1]));
};

/** The collider of the entry after the last one begins a new wheel. */
function beginsWheel(asset: Asset, path: string[]): boolean {
  const list = nodeAt(asset, path, 1);
  const count = list?.type === 'list' ? list.items.length : 0;
  return path.join('.') === `WheelConfigurations.${count}.WheelColliderPath`;
}

function write(asset: Asset, path: string[], content: Content | undefined): TextEdit[] {
  const { file, body } = asset;
  const name = path[path.length - 1];
  const parent = nodeAt(asset, path, -1);
  if (parent?.type === 'dictionary')
    return content === undefined
      ? removeKey(file.text, entryIn(parent, name))
      : setEntry(file.text, parent, name, content);

  const friction = FRICTION_BLOCKS.find((block) => block === path[0]);
  if (friction && content === undefined) return [];
  if (typeof content === 'string') {
    const item = childOf(parent, name);
    if (item?.type === 'value') return [replaceValue(file.text, item, content)];
    if (beginsWheel(asset, path)) return addBlock(file.text, body, path[0], { [name]: content });
    if (friction) {
      const stock = Object.entries(STOCK_FRICTION[friction]);
      const block = Object.fromEntries(stock.map(([key, value]) => [key, String(value)]));
      return setEntry(file.text, body, friction, { ...block, [name]: content });
    }
  }
  const missing = parent?.type === 'list' ? path : path.slice(0, -1);
  throw new InputError(`The file has no ${missing.join('.')} to set`, { file: file.path });
}

/** `undefined` takes the key out. */
function contentFor(spec: KeySpec | undefined, value: string): Content | undefined {
  if (spec?.type === 'flag') return readBoolean(value) === false ? undefined : null;
  if (value === '') return undefined;
  return spec?.type === 'list' ? wordsOf(value) : value;
}

/** An unclosed quote or bracket can swallow a new line, or put it in another block. */
function confirm({ file, document }: Asset, path: string[], edits: TextEdit[]): void {
  const after = readAsset({ path: file.path, text: applyEdits(file.text, edits) });
  if (hasKey(after, path.join('.'))) return;
  throw new InputError(
    `${path.join('.')} can’t be set until the file’s brackets and quotes are mended`,
    locate(file, document.faults.at(0)?.range),
  );
}

/**
 * Sets one key by its path, and refuses a value that the game would misread. An empty value takes
 * the key out; `false` does that for a flag.
 */
export function editKey(file: SourceFile, key: string, given: string): TextEdit[] {
  const asset = readAsset(file);
  const value = given.trim();
  const spec = specOf(asset.role, key);
  if (!spec) refuseUnknown(asset, key);
  const expected = spec && value !== '' && expectation(asset, spec, value);
  if (expected)
    throw new InputError(`${key} takes ${expected}, not "${given}"`, { file: file.path });

  const path = canonicalPath(asset.role, key).split('.');
  const content = contentFor(spec, value);
  const edits = write(asset, path, content);
  if (content !== undefined) confirm(asset, path, edits);
  return edits;
}
