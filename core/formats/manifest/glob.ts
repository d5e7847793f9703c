import picomatch from 'picomatch/posix.js';

/** Matching slows steeply with each wildcard, and no real path needs more. */
const MOST_WILDCARDS = 5;

const LONGEST_PATH = 4096;

export const hasTooManyWildcards = (pattern: string): boolean =>
  pattern.split(/\*+/).length - 1 > MOST_WILDCARDS;

const plain = (path: string): string =>
  path
    .replace(/[\\/]+/g, '/')
    .replace(/^(\.?\/)+/, '')
    .toLowerCase();

/**
 * Tests paths below a resource against these patterns of its manifest. Only `*` is special there:
 * a folder is often named `[cars]`. Letter case is passed over, as it is on a Windows server.
 */
export function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const exact = new Set(patterns.map(plain));
  // Spelt in letters and digits, nothing else in a name can mean something to the library.
  const spelt = (text: string): string =>
    text.replace(/[^\w*/.]/g, (character) => `%${character.charCodeAt(0)}%`);
  const globs = [...exact]
    .filter((pattern) => pattern.includes('*') && !hasTooManyWildcards(pattern))
    // FiveM also takes `**.meta` for any depth.
    .map((pattern) => spelt(pattern).replace(/(^|\/)\*\*+(?=[^/*])/g, '$1**/*'))
    .filter((pattern) => pattern.length <= LONGEST_PATH);
  const matches = picomatch(globs, { dot: true });
  return (path) => exact.has(plain(path)) || matches(spelt(plain(path)));
}
