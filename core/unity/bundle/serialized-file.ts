import { CLASS } from '../scene.ts';
import { Cursor } from './cursor.ts';
import { BundleError, damaged, requireWithin } from './refusal.ts';
import { readNestedTypeTree, readTypeTree, type TypeNode } from './type-tree.ts';
import { ValueReader, type BinaryValue } from './binary-value.ts';

/** The serialized file's versions at which its layout changed. */
const UNITY_4 = 9;
const UNITY_5 = 15;
const UNITY_5_5 = 17;
const UNITY_2019_1 = 19;
const UNITY_2019_3 = 21;
const UNITY_2020 = 22;

/** Under a minute's work, and many times what the stock game's vehicles take. */
const MOST_STEPS = 200_000_000;

interface Type {
  classId: number;
  tree: TypeNode;
}

export interface BundleObject extends Type {
  id: bigint;
  /** These of its fields, as far as it has them. */
  read(fields: readonly string[]): BinaryValue;
}

/** The objects of a bundle. Only their table is read at first, and each object when it is asked for. */
export class SerializedFile {
  readonly version: number;
  readonly unityVersion: string;
  private readonly cursor: Cursor;
  private readonly dataOffset: number;
  /** By index from Unity 5.5, and by class before it. */
  private readonly types = new Map<number, Type>();
  /** Where each object's row of the table goes on after its ID. */
  private readonly rows = new Map<bigint, number>();
  private stepsLeft: number;

  constructor(private readonly bytes: Uint8Array) {
    const cursor = (this.cursor = new Cursor(bytes));
    cursor.skip(8);
    const version = (this.version = cursor.u32());
    if (version !== UNITY_4 && (version < UNITY_5 || version === 16 || version > UNITY_2020))
      throw version > 0 && version < 100
        ? new BundleError('unknown', `its objects are in an unknown format (version ${version})`)
        : new BundleError('encrypted', 'its objects are encrypted, or damaged');
    this.dataOffset = cursor.u32();
    const littleEndian = cursor.u8() === 0;
    cursor.skip(3);
    if (version >= UNITY_2020) {
      cursor.skip(12);
      this.dataOffset = cursor.size();
      cursor.skip(8);
    }
    cursor.littleEndian = littleEndian;
    this.unityVersion = cursor.name();
    cursor.skip(4);
    if (version >= UNITY_5 && cursor.u8() === 0)
      throw new BundleError('no-type-trees', 'it was built without type trees');
    this.readTypes();
    this.readRows();
    // A value takes a byte at least, and few are read twice. Only a damaged file comes near this.
    this.stepsLeft = Math.min(4 * bytes.length + 100_000, MOST_STEPS);
  }

  get isOfUnity4(): boolean {
    return this.version === UNITY_4;
  }

  get objectCount(): number {
    return this.rows.size;
  }

  private readTypes(): void {
    const { cursor, version } = this;
    const count = cursor.count(12);
    requireWithin('types', count, 'types');
    let fields = 0;
    const admit = (more: number): void =>
      requireWithin('typeFields', (fields += more), 'fields in its types');
    for (let index = 0; index < count; index++) {
      const stored = cursor.i32();
      // Before Unity 5.5, each script has a negative class of its own.
      const classId = stored < 0 ? CLASS.monoBehaviour : stored;
      if (version >= UNITY_5_5) cursor.skip(3);
      if (version >= UNITY_5) cursor.skip(classId === CLASS.monoBehaviour ? 32 : 16);
      const tree = this.isOfUnity4
        ? readNestedTypeTree(cursor, admit)
        : readTypeTree(cursor, version >= UNITY_2019_1 ? 32 : 24, admit);
      if (version >= UNITY_2019_3) cursor.skip(4 * cursor.count(4));
      this.types.set(version >= UNITY_5_5 ? index : stored, { classId, tree });
    }
  }

  private readRows(): void {
    const { cursor, version, isOfUnity4 } = this;
    const hasLongIds = !isOfUnity4 || cursor.i32() !== 0;
    const afterId =
      isOfUnity4 || version >= UNITY_2020 ? 16 : version >= UNITY_5_5 ? 12 : /* Unity 5 */ 17;
    const count = cursor.count(afterId + 4);
    requireWithin('objects', count, 'objects');
    for (let index = 0; index < count; index++) {
      if (!isOfUnity4) cursor.align();
      this.rows.set(hasLongIds ? cursor.i64() : BigInt(cursor.i32()), cursor.skip(afterId));
    }
  }

  /** Counts work against an allowance in proportion to the file, so that no file can hang a reader. */
  readonly spend = (steps: number): void => {
    if ((this.stepsLeft -= steps) < 0) throw damaged('its objects repeat without end');
  };

  object(id: bigint | undefined): BundleObject | undefined {
    const { cursor } = this;
    const row = id === undefined ? undefined : this.rows.get(id);
    if (id === undefined || row === undefined) return undefined;
    cursor.position = row;
    const start = this.dataOffset + (this.version >= UNITY_2020 ? cursor.size() : cursor.u32());
    const end = start + cursor.u32();
    const type = this.types.get(cursor.i32());
    if (!type) throw damaged('an object has no type');
    const read = (fields: readonly string[]): BinaryValue => {
      if (end > this.bytes.length) throw damaged('an object lies outside its file');
      const data = new Cursor(this.bytes.subarray(start, end));
      data.littleEndian = cursor.littleEndian;
      return new ValueReader(data, this.spend).fields(type.tree, fields);
    };
    return { id, classId: type.classId, tree: type.tree, read };
  }

  firstOfClass(classId: number): BundleObject | undefined {
    for (const id of this.rows.keys()) {
      const object = this.object(id);
      if (object?.classId === classId) return object;
    }
    return undefined;
  }
}
