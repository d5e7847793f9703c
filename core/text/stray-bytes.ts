// A stray byte is one that isn't valid UTF-8, such as a letter of a file saved as ANSI. In a text it
// stands as a lone surrogate, U+DC80 to U+DCFF, which no valid text holds. So a text and its file's
// bytes map one to one, and no code page has to be guessed.

const BASE = 0xdc00;

export const strayOf = (byte: number): string => String.fromCharCode(BASE + byte);

const byteOf = (stray: string): number => stray.charCodeAt(0) - BASE;

/** With the `u` flag, half of a whole pair doesn't match. */
const STRAY = /[\uDC80-\uDCFF]/gu;

const hex = (code: number): string => code.toString(16).toUpperCase();

/** Valid Unicode for people and other programs, in which a stray byte reads `\xE9`. */
export const legible = (text: string): string =>
  text
    .replace(STRAY, (stray) => `\\x${hex(byteOf(stray))}`)
    .replace(/\p{Cs}/gu, (half) => `\\u${hex(half.charCodeAt(0))}`);

/** Reads a name that was copied from `legible`'s output. */
export const fromLegible = (text: string): string =>
  text.replace(/\\x([89a-f][\da-f])/gi, (_, digits: string) => strayOf(parseInt(digits, 16)));

const STRAYS = new RegExp(`${STRAY.source}+`, 'gu');

/** As .NET reads a file, and so Unturned: what isn't valid text becomes U+FFFD. */
export const withReplacements = (text: string): string =>
  text
    .replace(STRAYS, (run) => new TextDecoder().decode(Uint8Array.from(run, byteOf)))
    .replace(/\p{Cs}/gu, '\uFFFD');

/** Bytes that were spelt out one by one may be valid text after all. */
export const withStraysJoined = (text: string): string =>
  text.replace(STRAYS, (run) => {
    const joined = withReplacements(run);
    return joined === '' || joined.includes('\uFFFD') ? run : joined;
  });

/** The bytes that a text has in a file that isn't UTF-16. */
export function bytesOf(text: string): Uint8Array {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(3 * text.length);
  let [read, written] = [0, 0];
  const copyUpTo = (end: number): void => {
    written += encoder.encodeInto(text.slice(read, end), bytes.subarray(written)).written;
  };
  for (const { 0: stray, index } of text.matchAll(STRAY)) {
    if (index > read) copyUpTo(index);
    bytes[written++] = byteOf(stray);
    read = index + 1;
  }
  copyUpTo(text.length);
  return bytes.subarray(0, written);
}
