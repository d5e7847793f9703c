import type { Mesh } from '../model.ts';
import type { Bundle, Payload } from './bundle.ts';
import { BundleError, damaged, requireWithin } from './refusal.ts';
import type { BundleObject } from './serialized-file.ts';
import type { BinaryValue } from './binary-value.ts';

/** A mesh whose vertices may lie further on in the bundle. */
export interface StoredMesh {
  fields: BinaryValue;
  vertexCount: number;
  indexCount: number;
  payload: Payload;
  /** Takes the payload's bytes. */
  decode(vertexBytes: Uint8Array): Mesh;
}

const FIELDS = [
  ...['m_Name', 'm_SubMeshes', 'm_IndexFormat', 'm_IndexBuffer', 'm_VertexData'],
  ...['m_CompressedMesh', 'm_LocalAABB', 'm_StreamData'],
];
const TRIANGLES = 0;
const [FLOAT_32, FLOAT_16] = [0, 1];

/** What changed with Unity's version: the bytes of a number in each format, and the first UVs' channel. */
function layoutOf(unityVersion: string): { widths: number[]; uvChannel: number } {
  const year = parseInt(unityVersion);
  // A bundle may be built with its version blanked to 0.0.0, which only newer Unity offers.
  if (year >= 2019 || !year) return { widths: [4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4], uvChannel: 4 };
  if (year >= 2017)
    return { widths: [4, 2, 1, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4], uvChannel: year === 2018 ? 4 : 3 };
  return { widths: [4, 2, 1, 1, 4], uvChannel: 3 };
}

const viewOf = ({ buffer, byteOffset, byteLength }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, byteLength);

const powerOfTwo = (bits: number): number => (bits < 32 ? (1 << bits) >>> 0 : 0x1_0000_0000);

function fromFloat16(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size =
    exponent === 0 ? fraction / 16_384 : ((1 + fraction) * powerOfTwo(exponent)) / 32_768;
  return bits & 0x8000 ? -size : size;
}

/** Vertices are interleaved within a stream, and the streams follow one another. */
function readChannels(data: BinaryValue, bytes: Uint8Array, unityVersion: string) {
  const { widths, uvChannel } = layoutOf(unityVersion);
  const count = data.get('m_VertexCount').number;
  const channels = data.get('m_Channels').items.map((channel) => ({
    stream: channel.get('stream').number,
    offset: channel.get('offset').number,
    format: channel.get('format').number,
    dimension: channel.get('dimension').number & 15,
  }));
  const streams = data.get('m_Streams').items.map((stream) => ({
    start: stream.get('offset').number,
    stride: stream.get('stride').number,
  }));
  // Only Unity 4 says where they are.
  for (let start = 0; !data.get('m_Streams').exists && streams.length < 4;) {
    const stride = channels
      .filter(({ stream, dimension }) => stream === streams.length && dimension > 0)
      .reduce((sum, { format, dimension }) => sum + widths[format] * dimension, 0);
    streams.push({ start, stride });
    start = Math.ceil((start + stride * count) / 16) * 16;
  }

  function read(index: number, dimension: number): Float32Array | undefined {
    const channel = channels.at(index);
    const stream = channel && streams.at(channel.stream);
    if (!stream || channel.dimension < dimension) return undefined;
    if (channel.format !== FLOAT_32 && channel.format !== FLOAT_16) return undefined;
    const [first, width] = [stream.start + channel.offset, widths[channel.format]];
    const end = first + (count - 1) * stream.stride + dimension * width;
    if (count > 0 && !(first >= 0 && stream.stride >= dimension * width && end <= bytes.length))
      throw damaged('a mesh lacks some of its vertices');
    const view = viewOf(bytes);
    return new Float32Array(count * dimension).map((_, i) => {
      const at = first + Math.floor(i / dimension) * stream.stride + (i % dimension) * width;
      return width === 4 ? view.getFloat32(at, true) : fromFloat16(view.getUint16(at, true));
    });
  }

  const positions = count === 0 ? new Float32Array(0) : read(0, 3);
  if (!positions) throw new BundleError('unknown', 'a mesh has vertices in an unknown format');
  return { positions, uvs: read(uvChannel, 2) };
}

/** Integers of `m_BitSize` bits each, lowest bit first. */
function unpackIntegers(packed: BinaryValue, count = packed.get('m_NumItems').number): Uint32Array {
  const [bytes, bits] = [packed.get('m_Data').bytes, packed.get('m_BitSize').number];
  if (!(bits >= 0 && bits <= 32 && count * bits <= 8 * bytes.length))
    throw damaged('a compressed mesh lacks some of its data');
  return new Uint32Array(count).map((_, item) => {
    let integer = 0;
    for (let bit = 0, at = item * bits; bit < bits; bit++, at++)
      integer |= ((bytes[at >>> 3] >> (at & 7)) & 1) << bit;
    return integer;
  });
}

function unpackFloats(packed: BinaryValue, count: number): Float32Array {
  const [start, range] = [packed.get('m_Start').number, packed.get('m_Range').number];
  const most = powerOfTwo(packed.get('m_BitSize').number) - 1 || 1;
  return Float32Array.from(unpackIntegers(packed, count), (n) => start + (n * range) / most);
}

function readCompressed(compressed: BinaryValue, count: number): Pick<Mesh, 'positions' | 'uvs'> {
  // The low four bits describe the first UVs: 4 if they are there, plus their dimension less one.
  const uvInfo = compressed.get('m_UVInfo').number;
  const hasUvs = compressed.get('m_UV.m_NumItems').number >= 2 * count;
  const arePairs = uvInfo === 0 || (uvInfo & 15) === 5;
  return {
    positions: unpackFloats(compressed.get('m_Vertices'), 3 * count),
    uvs: hasUvs && arePairs ? unpackFloats(compressed.get('m_UV'), 2 * count) : undefined,
  };
}

function readIndexBuffer(bytes: Uint8Array, width: number): Uint32Array {
  const view = viewOf(bytes);
  return new Uint32Array(Math.floor(bytes.length / width)).map((_, i) =>
    width === 4 ? view.getUint32(4 * i, true) : view.getUint16(2 * i, true),
  );
}

function wholeNumber({ number }: BinaryValue): number {
  if (Number.isInteger(number) && number >= 0) return number;
  throw damaged('a mesh has an impossible count');
}

export function storedMesh(bundle: Bundle, object: BundleObject): StoredMesh {
  const fields = object.read(FIELDS);
  const [data, compressed] = [fields.get('m_VertexData'), fields.get('m_CompressedMesh')];
  const packedNumbers = wholeNumber(compressed.get('m_Vertices.m_NumItems'));
  const vertexCount = Math.floor(packedNumbers / 3) || wholeNumber(data.get('m_VertexCount'));
  const indexWidth = fields.get('m_IndexFormat').number === 1 ? 4 : 2;
  const subMeshes = fields.get('m_SubMeshes').items.map((part) => ({
    first: Math.floor(wholeNumber(part.get('firstByte')) / indexWidth),
    count: part.get('topology').number === TRIANGLES ? wholeNumber(part.get('indexCount')) : 0,
    base: wholeNumber(part.get('baseVertex')),
  }));
  const indexCount = subMeshes.reduce((sum, { count }) => sum + count, 0);
  const packedIndices = wholeNumber(compressed.get('m_Triangles.m_NumItems'));
  requireWithin('meshVertices', vertexCount, 'vertices in one mesh');
  requireWithin('meshIndices', Math.max(indexCount, packedIndices), 'indices in one mesh');
  // Packed in no bits at all, a mesh of any size would take no room in the file.
  bundle.file.spend((packedNumbers + packedIndices) / 8);

  function decode(vertexBytes: Uint8Array): Mesh {
    const all = packedNumbers
      ? unpackIntegers(compressed.get('m_Triangles'))
      : readIndexBuffer(fields.get('m_IndexBuffer').bytes, indexWidth);
    if (subMeshes.some(({ first, count }) => count > 0 && first + count > all.length))
      throw damaged('a mesh lacks some of its triangles');
    const indices = new Uint32Array(indexCount);
    let end = 0;
    const groups = subMeshes.map(({ first, count, base }) => {
      for (let i = 0; i < count; i++) indices[end++] = all[first + i] + base;
      return { start: end - count, count };
    });
    if (indices.some((index) => index >= vertexCount))
      throw damaged('a triangle names a vertex that its mesh lacks');
    const vertices = packedNumbers
      ? readCompressed(compressed, vertexCount)
      : readChannels(data, vertexBytes, bundle.file.unityVersion);
    if (!vertices.positions.every(Number.isFinite)) throw damaged('a vertex is not a number');
    return { ...vertices, indices, groups };
  }

  const payload = bundle.payload(fields.get('m_StreamData'), data.get('m_DataSize').bytes);
  return { fields, vertexCount, indexCount, payload, decode };
}
