import { readDocuments } from '../formats/unity-yaml/file.ts';
import { ABSENT, Value } from '../formats/unity-yaml/value.ts';
import {
  endOf,
  locate,
  rangeBetween,
  touches,
  type Location,
  type Range,
  type SourceFile,
} from '../text/source.ts';
import type { Instance } from './instance.ts';

/** An instance's changes to one field and those inside it. A list's length is its `size`. */
export interface Overrides {
  /** The entry of `m_Modifications`. */
  change?: Value;
  inner: Map<string, Overrides>;
}

/** A list is given no more items than this, whatever its override says. */
const LONGEST_LIST = 10_000;

export const changesOf = (instance: Value): Value => instance.get('m_Modification.m_Modifications');

/** As `Value.get` takes it: Unity's `list.Array.data[2]` is `list.2`. */
const pathOf = (change: Value): string =>
  (change.get('propertyPath').text ?? '').replace(/\.Array\.(?:data\[(\d+)\]|(size))/g, '.$1$2');

export const overriddenPaths = (instance: Value): string[] =>
  changesOf(instance).children.map(pathOf);

/** The override under a cursor. Its path alone says what it sets, so no base is needed. */
export function overrideAt({ text }: SourceFile, offset: number) {
  const document = readDocuments(text).findLast((candidate) => candidate.offset <= offset);
  for (const change of document ? changesOf(document.body).children : []) {
    const [keyRange, valueRange] = ['propertyPath', 'value'].map((name) => change.get(name).range);
    if (keyRange && [keyRange, valueRange].some((range) => range && touches(range, offset)))
      return { path: pathOf(change), keyRange, valueRange };
  }
  return undefined;
}

/** By the file ID, in the base, of the object that they change. */
export function readOverrides(instance: Value): Map<string, Overrides> {
  const all: Overrides = { inner: new Map() };
  for (const change of changesOf(instance).children) {
    let at = all;
    for (const name of [change.get('target.fileID').text ?? '', ...pathOf(change).split('.')]) {
      const next = at.inner.get(name) ?? { inner: new Map() };
      at.inner.set(name, next);
      at = next;
    }
    at.change = change;
  }
  return all.inner;
}

/** A field of a base prefab's object, seen through an instance. */
export class InheritedValue extends Value {
  constructor(
    /** The object, by its ID in the base. */
    readonly target: { instance: Instance; fileId: string },
    readonly path: readonly string[],
    readonly base: Value,
    private readonly overrides?: Overrides,
  ) {
    super();
  }

  /** Where this file writes it, if it does. A pointer has a field of its own in an override. */
  get override(): Value | undefined {
    const change = this.overrides?.change;
    if (!change) return undefined;
    const pointer = change.get('objectReference');
    const isPointer = this.base.get('fileID').exists || Number(pointer.get('fileID').text);
    return isPointer ? pointer : change.get('value');
  }

  get kind(): Value['kind'] {
    if (this.override) return this.override.kind;
    if (this.base.exists || !this.overrides) return this.base.kind;
    return this.overrides.inner.has('size') ? 'list' : 'map';
  }

  get key(): string {
    const name = this.path.at(-1) ?? this.base.key;
    return /^\d+$/.test(name) ? '' : name;
  }

  get text(): string | undefined {
    const { text } = this.override ?? this.base;
    return text && this.key === 'fileID' ? this.target.instance.idOf(text) : text;
  }

  get range(): Range | undefined {
    return this.override?.range;
  }

  /** The last name of the override's path. */
  get keyRange(): Range | undefined {
    const { range, text = '' } = this.overrides?.change?.get('propertyPath') ?? ABSENT;
    if (range?.length !== text.length) return range;
    return rangeBetween(range.offset + text.lastIndexOf('.') + 1, endOf(range));
  }

  /** Its place in the base that holds it. */
  get origin(): Location {
    return whereWritten(this.base, this.target.instance.base);
  }

  get children(): Value[] {
    if (this.override) return this.override.children;
    if (this.kind === 'list') return Array.from({ length: this.length }, (_, i) => this.item(i));
    const inBase = this.base.children.map(({ key }) => key);
    const added = [...(this.overrides?.inner.keys() ?? [])].filter((key) => !inBase.includes(key));
    return [...inBase, ...added].map((name) => this.child(name));
  }

  child(name: string): Value {
    if (this.override) return this.override.child(name);
    if (this.kind === 'list') return Number(name) < this.length ? this.item(Number(name)) : ABSENT;
    const base = this.base.child(name);
    // A pointer that leads to another file keeps its ID.
    if (name === 'fileID' && this.base.get('guid').exists) return base;
    // The base's root hangs from whatever the instance does.
    const isTop = name === 'm_Father' && base.get('fileID').text === '0';
    const { body } = this.target.instance.document;
    const parent = isTop ? body.get('m_Modification.m_TransformParent') : ABSENT;
    return parent.exists ? parent : this.inner(name, base);
  }

  /** Even past the list's end. An item that the base lacks starts as a copy of its last one. */
  item(index: number): InheritedValue {
    const own = this.base.child(String(index));
    return this.inner(String(index), own.exists ? own : (this.base.children.at(-1) ?? ABSENT));
  }

  /** A list's length, as a value that can be overridden. */
  get size(): InheritedValue {
    return this.inner('size', ABSENT);
  }

  private get length(): number {
    return Math.max(0, Math.min(this.size.number ?? this.base.children.length, LONGEST_LIST));
  }

  private inner(name: string, base: Value): InheritedValue {
    const path = [...this.path, name];
    return new InheritedValue(this.target, path, base, this.overrides?.inner.get(name));
  }
}

/** Its place in a base prefab, for a value that the opened file doesn't write itself. */
export const inheritedFrom = (value: Value): Location | undefined =>
  value instanceof InheritedValue && value.exists && !value.override ? value.origin : undefined;

export const whereWritten = (value: Value, file: SourceFile): Location =>
  inheritedFrom(value) ?? locate(file, value.keyRange ?? value.range);

/** An override of a field that its base doesn't have. */
export const isAdded = (value: Value): boolean =>
  value instanceof InheritedValue && !value.base.exists;
