import decodeDxt from 'decode-dxt';
import type { Texture } from '../model.ts';
import type { Bundle, Payload } from './bundle.ts';
import { BundleError, damaged, requireWithin } from './refusal.ts';
import type { BundleObject } from './serialized-file.ts';

/** A texture whose pixels may lie further on in the bundle. */
export interface StoredTexture extends Omit<Texture, 'rgba'> {
  payload: Payload;
  /** Takes the payload's bytes. */
  decode(bytes: Uint8Array): Texture;
}

interface Format {
  bytesOf(width: number, height: number): number;
  toRgba(bytes: Uint8Array, width: number, height: number): Uint8Array;
}

/** `places` says which byte of a pixel holds red, green, blue and alpha. One that it lacks is full. */
const plain = (pixelBytes: number, places: (number | undefined)[]): Format => ({
  bytesOf: (width, height) => width * height * pixelBytes,
  toRgba: (bytes, width, height) =>
    new Uint8Array(width * height * 4).map((_, i) => {
      const place = places[i & 3];
      return place === undefined ? 255 : bytes[(i >> 2) * pixelBytes + place];
    }),
});

const wholeBlocks = (pixels: number): number => Math.ceil(pixels / 4) * 4;

/** Compressed in squares of four pixels a side. */
const dxt = (name: 'dxt1' | 'dxt5', blockBytes: number): Format => ({
  bytesOf: (width, height) => (wholeBlocks(width) * wholeBlocks(height) * blockBytes) / 16,
  toRgba(bytes, width, height) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const padded = decodeDxt(view, wholeBlocks(width), wholeBlocks(height), name);
    const rgba = new Uint8Array(width * height * 4);
    for (let row = 0; row < height; row++) {
      const start = row * wholeBlocks(width) * 4;
      rgba.set(padded.subarray(start, start + width * 4), row * width * 4);
    }
    return rgba;
  },
});

/** By Unity's `TextureFormat`: Alpha8, RGB24, RGBA32, ARGB32, DXT1, DXT5 and BGRA32. */
const FORMATS = new Map<number, Format>([
  [1, plain(1, [undefined, undefined, undefined, 0])],
  [3, plain(3, [0, 1, 2])],
  [4, plain(4, [0, 1, 2, 3])],
  [5, plain(4, [1, 2, 3, 0])],
  [10, dxt('dxt1', 8)],
  [12, dxt('dxt5', 16)],
  [14, plain(4, [2, 1, 0, 3])],
]);

/** A larger texture is taken at a smaller size, when the bundle holds one. */
const AMPLE_SIDE = 1024;

export function storedTexture(bundle: Bundle, object: BundleObject): StoredTexture {
  const fields = object.read([
    ...['m_Width', 'm_Height', 'm_TextureFormat', 'm_MipCount'],
    ...['image data', 'm_StreamData'],
  ]);
  const formatNumber = fields.get('m_TextureFormat').number;
  const format = FORMATS.get(formatNumber);
  if (!format)
    throw new BundleError('unknown', `a texture is in an unknown format (number ${formatNumber})`);
  let [width, height] = [fields.get('m_Width').number | 0, fields.get('m_Height').number | 0];
  if (width < 1 || height < 1) throw damaged('a texture has no size');

  // Each of the smaller copies, which follow the picture, is half as wide and high as the last.
  let [skipped, smallerCopies] = [0, fields.get('m_MipCount').number - 1];
  while (Math.max(width, height) > AMPLE_SIDE && smallerCopies-- > 0) {
    skipped += format.bytesOf(width, height);
    [width, height] = [Math.max(1, width >> 1), Math.max(1, height >> 1)];
  }
  requireWithin('texturePixels', width * height, 'pixels in one texture');

  const all = bundle.payload(fields.get('m_StreamData'), fields.get('image data').bytes);
  const size = format.bytesOf(width, height);
  if (skipped + size > ('size' in all ? all.size : all.length))
    throw damaged('a texture lacks some of its pixels');
  return {
    width,
    height,
    payload:
      'size' in all
        ? { offset: all.offset + skipped, size }
        : all.subarray(skipped, skipped + size),
    decode: (bytes) => ({ width, height, rgba: format.toRgba(bytes, width, height) }),
  };
}
