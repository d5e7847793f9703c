import lz4 from 'lz4js';
import type { ByteSource } from '../blocks.ts';
import { packLzma } from './write-lzma.ts';

// Writes bundles as Unity does, for what no real sample has. An object's type tree is made from
// its value: a plain number is a float, and `int(3)` or `byte(1)` says otherwise.

class Bytes {
  parts = [];
  length = 0;

  constructor(public little = false) {}

  add(bytes) {
    this.parts.push(bytes);
    this.length += bytes.length;
    return this;
  }

  number(kind, size, value) {
    const bytes = new Uint8Array(size);
    new DataView(bytes.buffer)[`set${kind}`](0, value, this.little);
    return this.add(bytes);
  }

  u8 = (value) => this.number('Uint8', 1, value);
  u16 = (value) => this.number('Uint16', 2, value);
  u32 = (value) => this.number('Uint32', 4, value);
  i64 = (value) => this.number('BigInt64', 8, BigInt(value));
  zeros = (count) => this.add(new Uint8Array(count));
  name = (text) => this.add(Buffer.from(`${text}\0`));
  align = (multiple = 4) => this.zeros(-this.length & (multiple - 1));
  done = () => Buffer.concat(this.parts);
}

class Typed {
  constructor(
    readonly type,
    readonly size,
    readonly kind,
    readonly value,
  ) {}
}

export const int = (value) => new Typed('int', 4, 'Int32', value);
export const byte = (value) => new Typed('UInt8', 1, 'Uint8', Number(value));
export const pointer = (id, file = 0) => ({
  m_FileID: int(file),
  m_PathID: new Typed('SInt64', 8, 'BigInt64', BigInt(id)),
});

const typed = (value) =>
  typeof value === 'number' ? new Typed('float', 4, 'Float32', value) : value;
const isList = (value) =>
  typeof value === 'string' || value instanceof Uint8Array || Array.isArray(value);

function nodesOf(given, name, depth = 0) {
  const value = typed(given);
  if (value instanceof Typed) return [{ type: value.type, name, depth, size: value.size }];
  if (!isList(value)) {
    const fields = Object.entries(value).flatMap(([key, part]) => nodesOf(part, key, depth + 1));
    return [{ type: 'Record', name, depth, size: -1 }, ...fields];
  }
  return [
    { type: typeof value === 'string' ? 'string' : 'vector', name, depth, size: -1 },
    { type: 'Array', name: 'Array', depth: depth + 1, size: -1, isArray: true },
    ...nodesOf(int(0), 'size', depth + 2),
    ...nodesOf(Array.isArray(value) ? (value[0] ?? int(0)) : byte(0), 'data', depth + 2),
  ];
}

function writeValue(out, given) {
  const value = typed(given);
  if (value instanceof Typed) out.number(value.kind, value.size, value.value);
  else if (!isList(value)) for (const part of Object.values(value)) writeValue(out, part);
  else {
    const items = typeof value === 'string' ? Buffer.from(value) : value;
    out.u32(items.length);
    if (Array.isArray(items)) for (const item of items) writeValue(out, item);
    else out.add(items);
    out.align();
  }
}

const UNITY = { 15: '5.3.8f2', 17: '2018.4.12f1', 21: '2019.4.17f1', 22: '2022.3.9f1' };

function writeTree(out, nodes, version) {
  const names = new Bytes();
  const offsetOf = (text) => {
    const offset = names.length;
    names.name(text);
    return offset;
  };
  const offsets = nodes.map(({ type, name }) => [offsetOf(type), offsetOf(name)]);
  out.u32(nodes.length).u32(names.length);
  nodes.forEach(({ depth, isArray, size }, index) => {
    out.u16(1).u8(depth).u8(Number(!!isArray)).u32(offsets[index][0]).u32(offsets[index][1]);
    out.u32(size).u32(index);
    out.u32(isArray ? 0x4000 : 0).zeros(version >= 21 ? 8 : 0);
  });
  out.add(names.done());
}

/** `objects` are `{ id, classId, fields }`. In version 15, those of one class must have one shape. */
export function serialize(objects, { version = 22, typeTrees = true } = {}) {
  const data = new Bytes(true);
  const types = new Map();
  const rows = objects.map(({ id, classId, fields }) => {
    const nodes = nodesOf(fields, 'Base');
    const shape = JSON.stringify([classId, nodes]);
    if (!types.has(shape)) types.set(shape, { index: types.size, classId, nodes });
    const start = data.align(8).length;
    writeValue(data, fields);
    return { id, start, size: data.length - start, ...types.get(shape) };
  });

  const table = new Bytes(true).name(UNITY[version]).u32(19).u8(Number(typeTrees)).u32(types.size);
  for (const { classId, nodes } of types.values()) {
    table.u32(classId).zeros((version >= 17 ? 3 : 0) + (classId === 114 ? 32 : 16));
    if (typeTrees) writeTree(table, nodes, version);
    if (typeTrees && version >= 21) table.u32(0);
  }
  table.u32(rows.length);
  for (const { id, start, size, index, classId } of rows) {
    table.align().i64(id)[version >= 22 ? 'i64' : 'u32'](start).u32(size);
    if (version >= 17) table.u32(index);
    else table.u32(classId).zeros(5);
  }
  table.u32(0).u32(0);

  const dataOffset = Math.ceil(((version >= 22 ? 48 : 20) + table.length) / 16) * 16;
  const total = dataOffset + data.length;
  const file = new Bytes();
  if (version < 22) file.u32(table.length).u32(total).u32(version).u32(dataOffset).u32(0);
  else file.zeros(8).u32(version).zeros(8).u32(table.length).i64(total).i64(dataOffset).zeros(8);
  return file.add(table.done()).align(16).add(data.done()).done();
}

function packLz4(bytes) {
  const packed = new Uint8Array(lz4.compressBound(bytes.length));
  const length = lz4.compressBlock(bytes, packed, 0, bytes.length, new Uint32Array(1 << 16));
  if (length > 0) return packed.subarray(0, length);
  // It found no match, and wrote nothing: the block is one run of literals.
  const more = bytes.length - 15;
  const lengths = more < 0 ? [] : [...Array(Math.floor(more / 255)).fill(255), more % 255];
  return Buffer.concat([Buffer.from([Math.min(15, bytes.length) << 4, ...lengths]), bytes]);
}

const PACKERS = { none: (bytes) => bytes, lzma: packLzma, lz4: packLz4 };
const flagOf = (compression) => Object.keys(PACKERS).indexOf(compression);

/** `entries` are `{ name, bytes }`, the serialized file first. */
export function unityFs(entries, options = {}) {
  const { format = 8, compression = 'lz4', directoryCompression = 'lz4', flags = 0x240 } = options;
  const data = Buffer.concat(entries.map(({ bytes }) => bytes));
  const { blockSize = compression === 'lzma' ? data.length : 1 << 17 } = options;
  const blocks = new Bytes();
  const list = new Bytes().zeros(16).u32(Math.ceil(data.length / blockSize));
  for (let start = 0; start < data.length; start += blockSize) {
    const plain = data.subarray(start, start + blockSize);
    const packed = PACKERS[compression](plain);
    list.u32(options.claimedSize ?? plain.length).u32(packed.length);
    list.u16(flagOf(compression));
    blocks.add(packed);
  }
  list.u32(entries.length);
  let offset = 0;
  for (const [index, { name, bytes, claimedSize = bytes.length }] of entries.entries()) {
    list.i64(offset).i64(claimedSize);
    list.u32(index === 0 ? 4 : 0).name(name);
    offset += bytes.length;
  }
  const directory = PACKERS[directoryCompression](list.done());

  const layOut = (total) => {
    const file = new Bytes().name('UnityFS').u32(format).name('5.x.x').name('2022.3.9f1');
    file.i64(total).u32(directory.length).u32(list.length);
    file.u32(flags | flagOf(directoryCompression)).align(format >= 7 ? 16 : 1);
    if (!(flags & 0x80)) file.add(directory);
    file.align(flags & 0x200 ? 16 : 1).add(blocks.done());
    return flags & 0x80 ? file.add(directory) : file;
  };
  return layOut(layOut(0).length).done();
}

export function unityRaw([{ name, bytes }]) {
  const file = new Bytes().name('UnityRaw').u32(3).name('5.x.x').name('5.2.4f1').u32(0).u32(64);
  file.align(64).u32(1).name(name).u32(64).u32(bytes.length);
  return file.align(64).add(bytes).done();
}

export const sourceOfBytes = (bytes: Uint8Array): ByteSource => ({
  size: bytes.length,
  read: (offset, length) => bytes.subarray(offset, offset + length),
});
