import { compressionOf, unpack, type Block, type ByteSource, type Stretch } from './blocks.ts';
import { Cursor, textOf } from './cursor.ts';
import { BundleError, damaged, requireWithin } from './refusal.ts';

/** A file inside a bundle. Its stretch is of the blocks' joined data. */
interface Entry extends Stretch {
  name: string;
  /** It holds objects. The others hold vertices, pixels and sound. */
  serialized: boolean;
}

/** A bundle's outer layer: an archive of a few files, compressed in blocks. */
export interface Container {
  signature: string;
  format: number;
  unityVersion: string;
  blocks: Block[];
  entries: Entry[];
}

const FLAGS = { directoryAtEnd: 0x80, paddedBlocks: 0x200, encrypted: 0x1400 };
const SERIALIZED_ENTRY = 4;
/** More than any header, and than the list of entries of a UnityRaw file. */
const HEAD_BYTES = 65_536;

const cutOff = (sign = 'it ends inside its header'): BundleError =>
  new BundleError('cut-off', `it is cut off (${sign})`);

function requireLength({ size }: ByteSource, needed: number): void {
  const [has, of] = [size, needed].map((bytes) => bytes.toLocaleString('en-US'));
  if (needed > size) throw cutOff(`it has ${has} of its ${of} bytes`);
}

const padded = (offset: number): number => Math.ceil(offset / 16) * 16;

function readDirectory(bytes: Uint8Array, start: number): Pick<Container, 'blocks' | 'entries'> {
  const cursor = new Cursor(bytes);
  cursor.skip(16);
  let [inFile, inData] = [start, 0];
  const blocks = Array.from({ length: cursor.count(10) }, (): Block => {
    const unpacked = { offset: inData, size: cursor.u32() };
    const packed = { offset: inFile, size: cursor.u32() };
    const compression = compressionOf(cursor.u16());
    if (compression === 'none' && packed.size !== unpacked.size)
      throw damaged('a block has two sizes');
    [inFile, inData] = [inFile + packed.size, inData + unpacked.size];
    return { compression, packed, unpacked };
  });
  requireWithin('unpackedBytes', inData, 'bytes when unpacked');

  const count = cursor.count(21);
  requireWithin('entries', count, 'entries');
  const entries = Array.from({ length: count }, (): Entry => {
    const [offset, size] = [cursor.size(), cursor.size()];
    if (offset + size > inData) throw damaged('an entry lies outside its data');
    const serialized = (cursor.u32() & SERIALIZED_ENTRY) !== 0;
    return { offset, size, serialized, name: cursor.name() };
  });
  return { blocks, entries };
}

function readUnityFs(source: ByteSource, head: Cursor, format: number) {
  const fileSize = head.size();
  const [packedSize, unpackedSize, flags] = [head.u32(), head.u32(), head.u32()];
  if (flags & FLAGS.encrypted) throw new BundleError('encrypted', 'it is encrypted');
  requireLength(source, fileSize);
  requireWithin('directoryBytes', Math.max(packedSize, unpackedSize), 'bytes of directory');

  const headEnd = format >= 7 ? padded(head.position) : head.position;
  const atEnd = flags & FLAGS.directoryAtEnd;
  const packed = { offset: atEnd ? fileSize - packedSize : headEnd, size: packedSize };
  const unpacked = { offset: 0, size: unpackedSize };
  const compression = compressionOf(flags);
  if (packed.offset < headEnd || (compression === 'none' && packedSize !== unpackedSize))
    throw damaged('its directory is out of place');
  requireLength(source, packed.offset + packedSize);
  const [bytes] = unpack(source, [{ compression, packed, unpacked }], [unpacked]);

  const start = atEnd ? headEnd : headEnd + packedSize;
  const directory = readDirectory(bytes, flags & FLAGS.paddedBlocks ? padded(start) : start);
  const last = directory.blocks.at(-1)?.packed;
  if (last) requireLength(source, last.offset + last.size);
  return directory;
}

/** Unity 5.2 and older: one uncompressed block, which begins with its list of entries. */
function readUnityRaw(source: ByteSource, head: Cursor): Pick<Container, 'blocks' | 'entries'> {
  head.skip(4);
  const start = head.u32();
  head.skip(start - head.position);
  const count = head.count(9);
  const entries = Array.from({ length: count }, (_, index): Entry => {
    const [name, offset, size] = [head.name(), head.u32(), head.u32()];
    requireLength(source, start + offset + size);
    return { name, offset, size, serialized: index === 0 };
  });
  const size = source.size - start;
  const packed = { offset: start, size };
  return { blocks: [{ compression: 'none', packed, unpacked: { offset: 0, size } }], entries };
}

const KINDS = [
  { signature: 'UnityFS', formats: [6, 7, 8], read: readUnityFs },
  { signature: 'UnityRaw', formats: [3], read: readUnityRaw },
];

function whyNoBundle(start: string): BundleError {
  if (KINDS.some(({ signature }) => signature.startsWith(start)))
    return cutOff(start ? undefined : 'the file is empty');
  const other = /^Unity[A-Za-z]+(?=\0)/.exec(start)?.[0];
  if (other) return new BundleError('unknown', `it is of an unknown kind (${other})`);
  if (start.startsWith('version https://git-lfs'))
    return new BundleError('unknown', 'it is a Git LFS pointer, and not the bundle itself');
  return new BundleError('unknown', 'it is encrypted, or is not a Unity bundle');
}

/** Reads the header and the directory, and none of the data. */
export function readContainer(source: ByteSource): Container {
  const bytes = source.read(0, Math.min(source.size, HEAD_BYTES));
  const start = textOf(bytes.subarray(0, 32));
  const kind = KINDS.find(({ signature }) => start.startsWith(`${signature}\0`));
  if (!kind) throw whyNoBundle(start);
  const head = new Cursor(bytes, cutOff);
  const [signature, format] = [head.name(), head.u32()];
  if (!kind.formats.includes(format))
    throw new BundleError('unknown', `it is of an unknown format (${signature} ${format})`);
  head.name();
  const unityVersion = head.name();
  return { signature, format, unityVersion, ...kind.read(source, head, format) };
}
