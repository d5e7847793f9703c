import { rangeBetween, type Range } from '../../text/source.ts';
import { strayOf, withStraysJoined } from '../../text/stray-bytes.ts';

export interface Fault {
  message: string;
  range: Range;
  /** It is past the studio's limit, and may be valid Lua. */
  tooDeep?: boolean;
}

export const KEYWORDS = new Set(
  'and break do else elseif end false for function goto if in local nil not or repeat return then true until while'.split(
    ' ',
  ),
);

const SYMBOL = /\.\.\.?|<<=?|>>=?|\/\/|::|\?[.[]|[-+*/&|^=~<>]=?|[%#(){}[\];:,.]/y;
/** Lua takes all that could belong to a number, and only then asks whether it is one. */
const NUMERAL = /0[xX](?:[pP][-+]|[\w.])*|(?:[eE][-+]|[\w.])+/y;
const DECIMAL = /^(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?$/;
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?$/i;
const LONG_BRACKET = /\[(=*)\[/y;
const LINE = /[^\r\n]*/y;
const ESCAPE = /\\(?:x[\da-fA-F]{2}|\d{1,3}|u\{[\da-fA-F]+\}|z\s*|\r\n?|\n\r?|[abfnrtv\\"'])/y;
const CONTROLS: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  z: '',
  '\r': '\n',
};

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean =>
  (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;

function unescape(escape: string): string | undefined {
  const letter = escape[1];
  if (!/[\dxu]/.test(letter)) return CONTROLS[letter] ?? letter;
  const code = /\d/.test(letter)
    ? Number(escape.slice(1))
    : parseInt(escape.slice(letter === 'u' ? 3 : 2), 16);
  if (code > (letter === 'u' ? 0x10ffff : 255)) return undefined;
  // Only \u{…} names a character. The others name a byte.
  return letter === 'u' || code < 128 ? String.fromCodePoint(code) : strayOf(code);
}

/** CfxLua's tokens, one at a time. After a fault it gives only `<end>`, so that readers unwind. */
export class Scanner {
  /** `<name>`, `<number>`, `<string>`, `<hash>`, `<end>`, or a keyword or symbol as written. */
  kind = '';
  start = 0;
  end = 0;
  previousEnd = 0;
  /** Of a name, string or hash. */
  word = '';
  number = 0;
  integer = false;
  fault: Fault | undefined;

  constructor(readonly text: string) {
    this.next();
  }

  get range(): Range {
    return rangeBetween(this.start, this.end);
  }

  /** Only the first fault counts. */
  fail(message: string, range = this.range, tooDeep = false): void {
    this.fault ??= { message, range, ...(tooDeep && { tooDeep }) };
    this.kind = '<end>';
  }

  next(): void {
    if (this.fault) return;
    const { text } = this;
    this.previousEnd = this.end;
    const start = (this.start = this.end = this.skipSpace(this.end));
    const code = text.charCodeAt(start);
    if (this.fault || start >= text.length) this.kind = '<end>';
    else if (isLetter(code)) this.scanName();
    else if (isDigit(code) || (code === 46 && isDigit(text.charCodeAt(start + 1))))
      this.scanNumber();
    else if (code === 34 || code === 39 || code === 96) this.scanQuoted();
    else if (code === 91 && this.match(LONG_BRACKET, start)) this.scanLongString();
    else this.scanSymbol();
  }

  /** Whether the token after this one is `=`. */
  isBeforeEquals(): boolean {
    const at = this.skipSpace(this.end);
    return this.text[at] === '=' && this.text[at + 1] !== '=';
  }

  private match(pattern: RegExp, at: number): string {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? this.text.slice(at, pattern.lastIndex) : '';
  }

  private skipSpace(from: number): number {
    const { text } = this;
    for (let at = from; ;) {
      const code = text.charCodeAt(at);
      if (code === 32 || (code >= 9 && code <= 13)) {
        at++;
      } else if (code === 45 && text[at + 1] === '-') {
        const opening = this.match(LONG_BRACKET, at + 2);
        at = opening
          ? this.skipPast(opening.replaceAll('[', ']'), at, opening.length + 2, 'comment')
          : at + this.match(LINE, at).length;
      } else if (code === 47 && text[at + 1] === '*') {
        at = this.skipPast('*/', at, 2, 'comment');
      } else {
        return at;
      }
    }
  }

  private skipPast(closing: string, offset: number, length: number, what: string): number {
    const found = this.text.indexOf(closing, offset + length);
    if (found >= 0) return found + closing.length;
    this.fail(`This ${what} never ends: ${closing} is missing`, { offset, length });
    return this.text.length;
  }

  private scanName(): void {
    const { text } = this;
    let end = this.start + 1;
    while (isLetter(text.charCodeAt(end)) || isDigit(text.charCodeAt(end))) end++;
    this.end = end;
    this.word = text.slice(this.start, end);
    this.kind = KEYWORDS.has(this.word) ? this.word : '<name>';
  }

  private scanNumber(): void {
    const numeral = this.match(NUMERAL, this.start);
    this.end = this.start + numeral.length;
    this.kind = '<number>';
    if (DECIMAL.test(numeral)) {
      this.number = Number(numeral);
      this.integer = Number.isInteger(this.number) && !/[.eE]/.test(numeral);
      return;
    }
    const parts = HEXADECIMAL.exec(numeral);
    if (!parts) return this.fail(`${numeral.slice(0, 40)} isn’t a number`);
    const [, whole, fraction = '', exponent = '0'] = parts;
    this.integer = !/[.p]/i.test(numeral);
    this.number = this.integer
      ? Number(BigInt.asIntN(64, BigInt(`0x${whole.slice(-16)}`)))
      : parseInt(whole + fraction, 16) * 2 ** (Number(exponent) - 4 * fraction.length);
  }

  private scanQuoted(): void {
    const { text, start } = this;
    const quote = text[start];
    let word = '';
    let copied = start + 1;
    let at = copied;
    while (text[at] !== quote) {
      if (at >= text.length || text[at] === '\n' || text[at] === '\r')
        return this.fail(`This string has no closing ${quote}`, rangeBetween(start, at));
      if (text[at++] !== '\\') continue;
      const escape = this.match(ESCAPE, at - 1);
      const character = escape ? unescape(escape) : undefined;
      if (character === undefined)
        return this.fail('Lua has no such escape; write \\\\ for a backslash', {
          offset: at - 1,
          length: 1,
        });
      word += text.slice(copied, at - 1) + character;
      copied = at += escape.length - 1;
    }
    this.word = word ? withStraysJoined(word + text.slice(copied, at)) : text.slice(copied, at);
    this.end = at + 1;
    this.kind = quote === '`' ? '<hash>' : '<string>';
  }

  private scanLongString(): void {
    const opening = this.match(LONG_BRACKET, this.start);
    this.kind = '<string>';
    this.end = this.skipPast(opening.replaceAll('[', ']'), this.start, opening.length, 'string');
    this.word = this.text
      .slice(this.start + opening.length, this.end - opening.length)
      .replace(/\r\n?|\n\r?/g, '\n')
      .replace(/^\n/, '');
  }

  private scanSymbol(): void {
    const { text, start } = this;
    const first = text[start];
    const alone =
      first === ',' || first === '{' || first === '}' || (first === '=' && text[start + 1] !== '=');
    this.kind = alone ? first : this.match(SYMBOL, start);
    this.end = start + Math.max(1, this.kind.length);
    if (this.kind) return;
    const code = (text.codePointAt(start) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    const shown = /[!-~‘’“”−–]/.test(first) ? `${first} (U+${code})` : `U+${code}`;
    this.fail(`Lua doesn’t allow the character ${shown} outside strings and comments`);
  }
}
