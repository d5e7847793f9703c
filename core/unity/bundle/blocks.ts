import lzma from 'js-lzma';
import lz4 from 'lz4js';
import { Cursor } from './cursor.ts';
import { BundleError, damaged, requireWithin } from './refusal.ts';

/** A bundle's file, read a stretch at a time so that it need never be in memory whole. */
export interface ByteSource {
  size: number;
  read(offset: number, length: number): Uint8Array;
}

export interface Stretch {
  offset: number;
  size: number;
}

const COMPRESSIONS = ['none', 'lzma', 'lz4', 'lz4hc'] as const;
export type Compression = (typeof COMPRESSIONS)[number];

export function compressionOf(flags: number): Compression {
  const compression = COMPRESSIONS.at(flags & 63);
  if (compression) return compression;
  throw new BundleError('unknown', `it is compressed by an unknown method (number ${flags & 63})`);
}

export interface Block {
  compression: Compression;
  /** In the file. */
  packed: Stretch;
  /** In all the blocks' data, joined. */
  unpacked: Stretch;
}

/** Told the share that is done, from 0 to 1. It may throw, to give up. */
export type OnProgress = (share: number) => void;

const CHUNK = 1 << 20;
const endOf = ({ offset, size }: Stretch): number => offset + size;
const garbled = (): BundleError => damaged('its data doesn’t unpack, so it may be encrypted');

/** Takes a block's data in order. The chunk is good only until it returns. */
type Receiver = (chunk: Uint8Array) => void;

function copyPlain(source: ByteSource, { packed }: Block, length: number, take: Receiver): void {
  for (let done = 0; done < length; done += CHUNK)
    take(source.read(packed.offset + done, Math.min(CHUNK, length - done)));
}

function unpackLz4(source: ByteSource, block: Block, _: number, take: Receiver): void {
  const { packed, unpacked } = block;
  // A byte of LZ4 stands for 255 at most.
  if (unpacked.size > 255 * packed.size || packed.size > 2 * unpacked.size + 16) throw garbled();
  requireWithin('heldBytes', unpacked.size, 'bytes in one block');
  const output = new Uint8Array(unpacked.size);
  const input = source.read(packed.offset, packed.size);
  if (lz4.decompressBlock(input, output, 0, input.length, 0) !== output.length) throw garbled();
  take(output);
}

function unpackLzma(source: ByteSource, { packed }: Block, length: number, take: Receiver): void {
  const properties = new Cursor(source.read(packed.offset, Math.min(5, packed.size)), garbled);
  properties.littleEndian = true;
  properties.skip(1);
  requireWithin('dictionaryBytes', Math.min(properties.u32(), length), 'bytes of LZMA dictionary');

  let input: Uint8Array = new Uint8Array(0);
  let [read, next, written, filled] = [0, 0, 0, 0];
  const output = new Uint8Array(Math.min(CHUNK, length));
  const reader = {
    readByte(): number {
      if (next === input.length) {
        // The decoder would go on making data out of nothing.
        if (read >= packed.size) throw garbled();
        input = source.read(packed.offset + read, Math.min(CHUNK, packed.size - read));
        [read, next] = [read + input.length, 0];
      }
      return input[next++];
    },
  };
  const flush = (): void => {
    const wanted = Math.min(filled, length - written);
    take(output.subarray(0, wanted));
    [written, filled] = [written + wanted, 0];
  };
  const writer = {
    writeByte(byte: number): void {
      output[filled++] = byte;
      if (filled === output.length) flush();
    },
  };
  try {
    lzma.decompress(reader, reader, writer, length);
  } catch (error) {
    throw typeof error === 'string' ? garbled() : error;
  }
  flush();
  if (written < length) throw garbled();
}

const UNPACKERS = { none: copyPlain, lzma: unpackLzma, lz4: unpackLz4, lz4hc: unpackLz4 };

/**
 * Stretches of the blocks' joined data, in one pass that keeps nothing else. Blocks that hold none
 * of them are passed over. LZMA can't seek, so it runs from its block's start to the last byte wanted.
 */
export function unpack(
  source: ByteSource,
  blocks: readonly Block[],
  stretches: readonly Stretch[],
  onProgress?: OnProgress,
): Uint8Array[] {
  const held = stretches.reduce((sum, { size }) => sum + size, 0);
  requireWithin('heldBytes', held, 'bytes to unpack');
  const results = stretches.map(({ size }) => new Uint8Array(size));
  const waiting = stretches
    .map((stretch, index) => ({ ...stretch, bytes: results[index] }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.offset - a.offset);
  const last = waiting.reduce((most, stretch) => Math.max(most, endOf(stretch)), 0);
  let begun: typeof waiting = [];

  for (const block of blocks) {
    let position = block.unpacked.offset;
    const end = Math.min(endOf(block.unpacked), last);
    const nextWanted = begun.length > 0 ? position : (waiting.at(-1)?.offset ?? last);
    if (nextWanted >= end) continue;
    UNPACKERS[block.compression](source, block, end - position, (chunk) => {
      const from = position;
      position += chunk.length;
      for (let next = waiting.at(-1); next && next.offset < position; next = waiting.at(-1)) {
        begun.push(next);
        waiting.pop();
      }
      for (const { offset, size, bytes } of begun) {
        const part = chunk.subarray(Math.max(0, offset - from), offset + size - from);
        bytes.set(part, Math.max(0, from - offset));
      }
      begun = begun.filter((stretch) => endOf(stretch) > position);
      onProgress?.(Math.min(1, position / last));
    });
  }
  return results;
}
