import { damaged, type BundleError } from './refusal.ts';

/** No name in a header is longer, and a search for the end of one stops here. */
const LONGEST_NAME = 4096;

const decoder = new TextDecoder();

export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);

/** Reads numbers and names in turn, and refuses to pass the end of its bytes. */
export class Cursor {
  position = 0;
  littleEndian = false;
  private readonly view: DataView;

  constructor(
    private readonly data: Uint8Array,
    private readonly overrun = (): BundleError => damaged('a record runs past its end'),
  ) {
    this.view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  }

  get left(): number {
    return this.data.length - this.position;
  }

  /** Returns where the skipped bytes began. */
  skip(length: number): number {
    if (!(length >= 0 && length <= this.left)) throw this.overrun();
    return (this.position += length) - length;
  }

  /** The padding after a last field may be left out. */
  align(multiple = 4): void {
    this.position = Math.min(this.data.length, Math.ceil(this.position / multiple) * multiple);
  }

  /** A view, not a copy. */
  bytes(length: number): Uint8Array {
    return this.data.subarray(this.skip(length), this.position);
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), this.littleEndian);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), this.littleEndian);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), this.littleEndian);
  }

  i64(): bigint {
    return this.view.getBigInt64(this.skip(8), this.littleEndian);
  }

  f32(): number {
    return this.view.getFloat32(this.skip(4), this.littleEndian);
  }

  f64(): number {
    return this.view.getFloat64(this.skip(8), this.littleEndian);
  }

  /** A 64-bit size or offset. */
  size(): number {
    const size = Number(this.i64());
    if (size < 0) throw damaged('a size is negative');
    return size;
  }

  /** The count before items of at least `itemBytes` each, which must all fit in what is left. */
  count(itemBytes: number): number {
    const count = this.u32();
    if (count * itemBytes > this.left) throw this.overrun();
    return count;
  }

  /** Text that ends in a zero byte. */
  name(): string {
    const length = this.data.subarray(this.position, this.position + LONGEST_NAME).indexOf(0);
    if (length < 0) throw this.left < LONGEST_NAME ? this.overrun() : damaged('a name has no end');
    return textOf(this.bytes(length + 1).subarray(0, length));
  }
}
