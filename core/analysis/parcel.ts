/**
 * Plain data as two blocks of bytes. A drive's result is some thousands of small objects, which
 * each hop from a worker to the page would otherwise take apart and build again.
 */
export interface Parcel {
  json: Uint8Array<ArrayBuffer>;
  numbers: Float64Array<ArrayBuffer>;
}

type Key = string | number;
type Holder = Record<Key, unknown>;

/** What lies in `numbers`: a number that JSON can't hold, a column, or a curve's points. */
type Shape = 'number' | 'column' | 'curve';

interface Slot {
  path: Key[];
  shape: Shape;
  start: number;
  length: number;
}

const fitsJson = (number: number): boolean => Number.isFinite(number) && !Object.is(number, -0);

const isPoint = (item: unknown): item is [number, number] =>
  Array.isArray(item) &&
  item.length === 2 &&
  typeof item[0] === 'number' &&
  typeof item[1] === 'number';

function flatten(points: readonly [number, number][]): Float64Array {
  const flat = new Float64Array(2 * points.length);
  for (let i = 0; i < points.length; i++) {
    flat[2 * i] = points[i][0];
    flat[2 * i + 1] = points[i][1];
  }
  return flat;
}

function rebuild(shape: Shape, flat: Float64Array): unknown {
  if (shape === 'number') return flat[0];
  if (shape === 'column') return flat;
  const points = [];
  for (let i = 0; i < flat.length; i += 2) points.push([flat[i], flat[i + 1]]);
  return points;
}

/** From the end, since a drive's columns mostly begin alike. */
function areEqual(a: Float64Array, b: Float64Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = a.length - 1; i >= 0; i--) if (!Object.is(a[i], b[i])) return false;
  return true;
}

/** Takes objects, arrays, primitives and `Float64Array`s. `undefined` fares as it does in JSON. */
export function pack(value: unknown): Parcel {
  const slots: Slot[] = [];
  const blocks: { start: number; column: Float64Array }[] = [];
  const path: Key[] = [];
  let size = 0;

  /** Equal columns go once: in a straight line, half of the channels are zero or a twin wheel's. */
  function setAside(shape: Shape, column: Float64Array): null {
    let block = blocks.find((earlier) => areEqual(earlier.column, column));
    if (!block) {
      blocks.push((block = { start: size, column }));
      size += column.length;
    }
    slots.push({ path: [...path], shape, start: block.start, length: column.length });
    return null;
  }

  function memberForJson(member: unknown, key: Key): unknown {
    const isPlain =
      typeof member === 'number' ? fitsJson(member) : typeof member !== 'object' || !member;
    if (isPlain) return member;
    path.push(key);
    const fitted =
      typeof member === 'number'
        ? setAside('number', Float64Array.of(member))
        : forJson(member as object);
    path.pop();
    return fitted;
  }

  /** Copies only what holds something that is set aside. */
  function forJson(part: object): object | null {
    if (part instanceof Float64Array) return setAside('column', part);
    if (Array.isArray(part)) {
      // JSON would spell out every digit of a curve, and read it back.
      if (part.length > 0 && part.every(isPoint)) return setAside('curve', flatten(part));
      const items = part.map(memberForJson);
      return items.every((item, index) => item === part[index]) ? (part as unknown[]) : items;
    }
    let copy: Holder | undefined;
    for (const key in part) {
      const fitted = memberForJson((part as Holder)[key], key);
      if (fitted !== (part as Holder)[key]) (copy ??= { ...part })[key] = fitted;
    }
    return copy ?? part;
  }

  const json = new TextEncoder().encode(JSON.stringify({ root: forJson({ value }), slots }));
  const numbers = new Float64Array(size);
  for (const { start, column } of blocks) numbers.set(column, start);
  return { json, numbers };
}

/** Its columns are views of the parcel's numbers, so they are for reading only. */
export function unpack({ json, numbers }: Parcel): unknown {
  const text = new TextDecoder().decode(json);
  const { root, slots } = JSON.parse(text) as { root: Holder; slots: Slot[] };
  for (const { path, shape, start, length } of slots) {
    const holder = path.slice(0, -1).reduce((part: Holder, key) => part[key] as Holder, root);
    holder[path[path.length - 1]] = rebuild(shape, numbers.subarray(start, start + length));
  }
  return root.value;
}
