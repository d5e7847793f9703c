import { expect, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { resolveSetup } from '../games/setup.ts';

// What JSON can't hold, such as a function or a Map, would make unlike vehicles look alike.
const isPlain = (value) =>
  typeof value === 'object' && value !== null
    ? !(value instanceof Map || value instanceof Set) && Object.values(value).every(isPlain)
    : typeof value !== 'function';

test.each(GAMES.flatMap(({ examples }) => examples))(
  'the spec of $id is plain data',
  ({ files }) => {
    expect(isPlain(resolveSetup({ files }).spec)).toBe(true);
  },
);
