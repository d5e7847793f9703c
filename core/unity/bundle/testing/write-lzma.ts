// A greedy LZMA encoder, with literals and plain matches only. A library's takes minutes over the
// benchmark's 171 MiB, and this one seconds.

const DICTIONARY = 1 << 19;
/** Three bits of literal context and two of position, then the dictionary's size: as Unity has it. */
const PROPERTIES = [0x5d, 0, 0, 8, 0];

const evenOdds = (count) => new Uint16Array(count).fill(1024);

class RangeEncoder {
  low = 0;
  range = 0xffffffff;
  length = PROPERTIES.length + 1;

  constructor(readonly bytes) {
    bytes.set(PROPERTIES);
  }

  shift() {
    if (this.low > 0xffffffff) for (let at = this.length - 1; ++this.bytes[at] > 255;) at--;
    this.bytes[this.length++] = this.low >>> 24;
    this.low = (this.low << 8) >>> 0;
    this.range = (this.range << 8) >>> 0;
  }

  narrow(bound, bit, rest) {
    if (bit) this.low += bound;
    this.range = bit ? rest : bound;
    if (this.range < 1 << 24) this.shift();
  }

  bit(odds, index, bit) {
    const bound = (this.range >>> 11) * odds[index];
    odds[index] += bit ? -(odds[index] >> 5) : (2048 - odds[index]) >> 5;
    this.narrow(bound, bit, this.range - bound);
  }

  /** Each bit's odds depend on the bits before it. */
  tree(odds, base, bits, value, lowestFirst = false) {
    for (let i = 0, node = 1; i < bits; i++) {
      const bit = (value >> (lowestFirst ? i : bits - 1 - i)) & 1;
      this.bit(odds, base + node, bit);
      node = 2 * node + bit;
    }
  }
}

export function packLzma(data) {
  const out = new RangeEncoder(new Uint8Array(data.length + (data.length >> 2) + 64));
  const [isMatch, isRepeat, literals] = [evenOdds(192), evenOdds(12), evenOdds(0x300 << 3)];
  const [lengths, slots, near, lowest] = [
    evenOdds(512),
    evenOdds(256),
    evenOdds(128),
    evenOdds(16),
  ];
  const lastSeen = new Int32Array(1 << 16).fill(-DICTIONARY);
  let [state, back] = [0, 1];

  function literal(at) {
    const base = 0x300 * (data[at - 1] >> 5);
    let follows = state >= 7;
    for (let i = 7, node = 1; i >= 0; i--) {
      const bit = (data[at] >> i) & 1;
      const matched = follows ? (data[at - back] >> i) & 1 : 0;
      out.bit(literals, base + (follows ? (1 + matched) << 8 : 0) + node, bit);
      follows &&= bit === matched;
      node = 2 * node + bit;
    }
    state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }

  function match(at, length, distance) {
    out.bit(isRepeat, state, 0);
    out.bit(lengths, 0, +(length >= 10));
    if (length >= 10) out.bit(lengths, 1, +(length >= 18));
    if (length >= 18) out.tree(lengths, 256, 8, length - 18);
    else out.tree(lengths, (length < 10 ? 8 : 64) + 8 * (at & 3), 3, (length - 2) & 7);
    const bits = 30 - Math.clz32(distance);
    const slot = distance < 4 ? distance : 2 * bits + (distance >> bits);
    const rest = distance & ((1 << bits) - 1);
    out.tree(slots, 64 * Math.min(length - 2, 3), 6, slot);
    if (slot >= 14) {
      for (let i = bits - 1; i >= 4; i--)
        out.narrow(out.range >>> 1, (rest >> i) & 1, out.range >>> 1);
      out.tree(lowest, 0, 4, rest, true);
    } else if (slot >= 4) out.tree(near, distance - rest - slot, bits, rest, true);
    state = state < 7 ? 7 : 10;
    back = distance + 1;
  }

  for (let at = 0; at < data.length;) {
    const word = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16) | (data[at + 3] << 24);
    const hash = Math.imul(word, 0x9e3779b1) >>> 16;
    const from = lastSeen[hash];
    lastSeen[hash] = at;
    let length = 0;
    if (at - from < DICTIONARY)
      while (length < 273 && at + length < data.length && data[from + length] === data[at + length])
        length++;
    out.bit(isMatch, 16 * state + (at & 3), +(length >= 4));
    if (length >= 4) match(at, length, at - from - 1);
    else literal(at);
    at += length >= 4 ? length : 1;
  }
  for (let i = 0; i < 4; i++) out.shift();
  return out.bytes.subarray(0, out.length);
}
