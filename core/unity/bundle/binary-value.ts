import { textOf, type Cursor } from './cursor.ts';
import { damaged, requireWithin } from './refusal.ts';
import type { TypeNode } from './type-tree.ts';

/** A flag is 0 or 1, as in a text prefab, and a 64-bit integer is a `bigint`. */
export type Raw = number | bigint | string | Uint8Array | Raw[] | Map<string, Raw>;

/** An object's data, or a part of it. Fields vary with Unity's version, so any may be absent. */
export class BinaryValue {
  constructor(readonly raw: Raw | undefined) {}

  get exists(): boolean {
    return this.raw !== undefined;
  }

  /** `path` is field names joined by dots. */
  get(path: string): BinaryValue {
    let { raw } = this;
    for (const name of path.split('.')) raw = raw instanceof Map ? raw.get(name) : undefined;
    return new BinaryValue(raw);
  }

  /** 0 when absent. */
  get number(): number {
    return typeof this.raw === 'number' || typeof this.raw === 'bigint' ? Number(this.raw) : 0;
  }

  get text(): string {
    return typeof this.raw === 'string' ? this.raw : '';
  }

  get bytes(): Uint8Array {
    return this.raw instanceof Uint8Array ? this.raw : new Uint8Array(0);
  }

  get items(): BinaryValue[] {
    return Array.isArray(this.raw) ? this.raw.map((item) => new BinaryValue(item)) : [];
  }

  /** The ID that a pointer names, unless it is null or leads out of this file. */
  get target(): bigint | undefined {
    const id = this.get('m_PathID').raw;
    const whole = typeof id === 'bigint' ? id : Number.isInteger(id) && BigInt(Number(id));
    return whole && this.get('m_FileID').number === 0 ? whole : undefined;
  }
}

/** 0.6 is stored as 0.60000002. This gives the shortest decimal that is stored the same way. */
export function asTyped(float: number): number {
  if (Number.isInteger(float) && Math.abs(float) < 1e7) return float + 0;
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(float.toPrecision(digits));
    if (Math.fround(short) === float) return short;
  }
  return Number(float.toPrecision(9));
}

function readNumber(cursor: Cursor, { type, size }: TypeNode): Raw {
  if (type === 'float') return asTyped(cursor.f32());
  if (type === 'double') return cursor.f64();
  const unsigned = /^(UInt|unsigned|bool|char)/.test(type);
  if (size === 1) return unsigned ? cursor.u8() : (cursor.u8() << 24) >> 24;
  if (size === 2) return unsigned ? cursor.u16() : (cursor.u16() << 16) >> 16;
  if (size === 4) return unsigned ? cursor.u32() : cursor.i32();
  if (size === 8) return unsigned ? BigInt.asUintN(64, cursor.i64()) : cursor.i64();
  return cursor.bytes(Math.max(0, size));
}

function itemOf(array: TypeNode): TypeNode {
  if (array.children.length !== 2) throw damaged('an array has no type');
  return array.children[1];
}

const isNumber = ({ children, isArray }: TypeNode): boolean => children.length === 0 && !isArray;

/** Reads objects by walking their type trees. `spend` is called at each step, and may refuse it. */
export class ValueReader {
  constructor(
    private readonly cursor: Cursor,
    private readonly spend: (steps: number) => void,
  ) {}

  /** Stops after the last wanted field: a script may end in data that its tree doesn't describe. */
  fields({ children }: TypeNode, wanted: readonly string[]): BinaryValue {
    this.spend(children.length);
    const fields = new Map<string, Raw>();
    const last = children.findLastIndex(({ name }) => wanted.includes(name));
    for (const field of children.slice(0, last + 1))
      if (wanted.includes(field.name)) fields.set(field.name, this.read(field));
      else this.skip(field);
    return new BinaryValue(fields);
  }

  private read(node: TypeNode): Raw {
    this.spend(1);
    const raw = this.readUnaligned(node);
    if (node.aligned) this.cursor.align();
    return raw;
  }

  private readUnaligned(node: TypeNode): Raw {
    const { cursor } = this;
    const { children } = node;
    if (isNumber(node)) return readNumber(cursor, node);
    if (node.isArray) {
      const [item, length] = [itemOf(node), cursor.count(1)];
      if (isNumber(item) && item.size === 1) return cursor.bytes(length);
      requireWithin('arrayItems', length, 'items in one array');
      return Array.from({ length }, () => this.read(item));
    }
    if (children.length > 1 || !children[0].isArray)
      return new Map(children.map((child) => [child.name, this.read(child)]));
    const array = this.read(children[0]);
    if (node.type !== 'string' || !(array instanceof Uint8Array)) return array;
    this.spend(array.length >> 2);
    return textOf(array);
  }

  private skip(node: TypeNode): void {
    const { cursor } = this;
    this.spend(1);
    if (isNumber(node)) cursor.skip(Math.max(0, node.size));
    else if (node.isArray) {
      const [item, length] = [itemOf(node), cursor.count(1)];
      if (isNumber(item)) cursor.skip(length * item.size);
      else for (let index = 0; index < length; index++) this.skip(item);
    } else for (const child of node.children) this.skip(child);
    if (node.aligned) cursor.align();
  }
}
