// A stray byte is one that isn't valid UTF-8, such as a letter of a file saved as ANSI. In a text it
// stands as a lone surrogate, U+DC80 to U+DCFF, which no valid text holds. So a text and its file's
// bytes map one to one, and no code page has to be guessed.

const BASE = 0xdc00;

export const strayOf = (byte: number): string => String.fromCharCode(BASE + byte);

export const byteOf = (stray: string): number => stray.charCodeAt(0) - BASE;

/** With the `u` flag, half of a whole pair doesn't match. */
export const STRAY = /[\uDC80-\uDCFF]/gu;

const hex = (code: number): string => code.toString(16).toUpperCase();

/** Valid Unicode for people and other programs, in which a stray byte reads `\xE9`. */
export const legible = (text: string): string =>
  text
    .replace(STRAY, (stray) => `\\x${hex(byteOf(stray))}`)
    .replace(/\p{Cs}/gu, (half) => `\\u${hex(half.charCodeAt(0))}`);
