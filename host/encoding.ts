import { isUtf8 } from 'node:buffer';
import { bytesOf, strayOf } from '../core/text/stray-bytes.ts';

// Bytes to text and back, with nothing lost either way.

interface Encoding {
  mark: Buffer;
  unitBytes: number;
  decode(bytes: Buffer): string;
  encode(text: string): Uint8Array;
}

/** The well-formed sequences of the Unicode standard's table 3-7, over one character a byte. */
const SEQUENCE = [
  /[\xC2-\xDF][\x80-\xBF]/,
  /(?:\xE0[\xA0-\xBF]|[\xE1-\xEC\xEE\xEF][\x80-\xBF]|\xED[\x80-\x9F])[\x80-\xBF]/,
  /(?:\xF0[\x90-\xBF]|[\xF1-\xF3][\x80-\xBF]|\xF4[\x80-\x8F])[\x80-\xBF]{2}/,
].map(({ source }) => source);
const SEQUENCE_OR_STRAY = new RegExp(`${SEQUENCE.join('|')}|[\\x80-\\xFF]`, 'g');

function decodeUtf8(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const units = Buffer.alloc(bytes.length * 2);
  const raw = bytes.toString('latin1');
  let [read, written] = [0, 0];
  for (const { 0: found, index } of raw.matchAll(SEQUENCE_OR_STRAY)) {
    if (found.length > 1) continue;
    const piece = bytes.toString('utf8', read, index) + strayOf(bytes[index]);
    written += units.write(piece, written, 'utf16le');
    read = index + 1;
  }
  return units.toString('utf16le', 0, written) + bytes.toString('utf8', read);
}

const UTF8 = { mark: Buffer.of(), unitBytes: 1, decode: decodeUtf8, encode: bytesOf };

/** Node copies UTF-16 unit by unit, so broken pairs stay as they are. */
const MARKED: Encoding[] = [
  { ...UTF8, mark: Buffer.of(0xef, 0xbb, 0xbf) },
  {
    mark: Buffer.of(0xff, 0xfe),
    unitBytes: 2,
    decode: (bytes) => bytes.toString('utf16le'),
    encode: (text) => Buffer.from(text, 'utf16le'),
  },
  {
    mark: Buffer.of(0xfe, 0xff),
    unitBytes: 2,
    decode: (bytes) => Buffer.from(bytes).swap16().toString('utf16le'),
    encode: (text) => Buffer.from(text, 'utf16le').swap16(),
  },
];

/** `tail` is the odd last byte of a UTF-16 file that was cut short, which is no part of its text. */
function partsOf(bytes: Buffer): { encoding: Encoding; body: Buffer; tail: Buffer } {
  const encoding = MARKED.find(({ mark }) => mark.equals(bytes.subarray(0, mark.length))) ?? UTF8;
  const end = bytes.length - (bytes.length % encoding.unitBytes);
  return { encoding, body: bytes.subarray(encoding.mark.length, end), tail: bytes.subarray(end) };
}

export function decode(bytes: Buffer): string {
  const { encoding, body } = partsOf(bytes);
  return encoding.decode(body);
}

/** In the encoding of the bytes that it replaces, with their byte-order mark; else plain UTF-8. */
export function encode(text: string, replaced: Buffer | null = null): Buffer {
  const { encoding, tail } = partsOf(replaced ?? Buffer.of());
  return Buffer.concat([encoding.mark, encoding.encode(text), tail]);
}
