import { LIMITS } from '../../text/limits.ts';
import { rememberByText } from '../../text/remember.ts';
import { endOf, rangeBetween, type Range } from '../../text/source.ts';
import { withReplacements } from '../../text/stray-bytes.ts';
import { Scanner, type DatFault, type Token } from './scanner.ts';

export interface DatValue {
  type: 'value';
  range: Range;
  text: string;
  quoted: boolean;
}

export interface DatDictionary {
  type: 'dictionary';
  range: Range;
  /** By key in lower case. Of two equal keys, the later. */
  entries: Map<string, DatEntry>;
  closed: boolean;
}

export interface DatList {
  type: 'list';
  range: Range;
  items: DatNode[];
  closed: boolean;
}

export type DatNode = DatValue | DatDictionary | DatList;

export interface DatEntry {
  key: Token;
  /** Absent for a flag. */
  node?: DatNode;
  /** The earlier entry with the same key, which this one beat. */
  replaces?: DatEntry;
}

export interface DatDocument {
  root: DatDictionary;
  /** What the game logs as errors. None of them stops the reading. */
  faults: DatFault[];
  /** Opening brackets that belong to no key, each with the entry before it. */
  looseBlocks: { bracket: Token; after?: DatEntry }[];
  /** Every entry in the order written, beaten ones included. */
  entries: DatEntry[];
}

/** The game's second stage: it builds the tree, and passes over whatever it doesn't expect. */
class Parser {
  readonly document: DatDocument;
  private readonly tokens: Token[];
  private readonly faults: DatFault[];
  private readonly looseBlocks: DatDocument['looseBlocks'] = [];
  private readonly entries: DatEntry[] = [];
  private at = 0;

  constructor(private readonly text: string) {
    ({ tokens: this.tokens, faults: this.faults } = new Scanner(text));
    const { faults, looseBlocks, entries } = this;
    this.document = { root: this.dictionary(0, 0), faults, looseBlocks, entries };
  }

  private dictionary(start: number, depth: number): DatDictionary {
    const entries = new Map<string, DatEntry>();
    let last: DatEntry | undefined;
    while (this.at < this.tokens.length) {
      const token = this.tokens[this.at++];
      if (token.kind === '}' && depth > 0) {
        return {
          type: 'dictionary',
          range: rangeBetween(start, endOf(token.range)),
          entries,
          closed: true,
        };
      }
      if (token.kind === '{' || token.kind === '[')
        this.looseBlocks.push({ bracket: token, after: last });
      if (token.kind !== 'key') continue;
      const name = token.text.toLowerCase();
      last = { key: token, replaces: entries.get(name) };
      this.entries.push(last);
      last.node = this.valueOfKey(depth);
      if (last.replaces) this.faults.push({ kind: 'duplicate', range: token.range });
      entries.set(name, last);
    }
    return {
      type: 'dictionary',
      range: rangeBetween(start, this.text.length),
      entries,
      closed: false,
    };
  }

  /** A block that opens the very next line replaces any value on the key's own. */
  private valueOfKey(depth: number): DatNode | undefined {
    const value = this.takeIf('value');
    const opener = this.takeIf('line-break') && (this.takeIf('{') ?? this.takeIf('['));
    return opener ? this.block(opener, depth + 1) : value && valueOf(value);
  }

  private block(opener: Token, depth: number): DatNode {
    if (depth > LIMITS.nesting) {
      this.faults.unshift({ kind: 'too-deep', range: opener.range });
      this.at = this.tokens.length;
    }
    const start = opener.range.offset;
    return opener.kind === '{' ? this.dictionary(start, depth) : this.list(start, depth);
  }

  private list(start: number, depth: number): DatList {
    const items: DatNode[] = [];
    while (this.at < this.tokens.length) {
      const token = this.tokens[this.at++];
      if (token.kind === ']')
        return {
          type: 'list',
          range: rangeBetween(start, endOf(token.range)),
          items,
          closed: true,
        };
      if (token.kind === 'value') items.push(valueOf(token));
      if (token.kind === '{' || token.kind === '[') items.push(this.block(token, depth + 1));
    }
    return { type: 'list', range: rangeBetween(start, this.text.length), items, closed: false };
  }

  private takeIf(kind: Token['kind']): Token | undefined {
    return this.tokens.at(this.at)?.kind === kind ? this.tokens[this.at++] : undefined;
  }
}

const valueOf = ({ range, text, quoted }: Token): DatValue => ({
  type: 'value',
  range,
  text,
  quoted,
});

/** Reads a .dat or .asset text as the game does. It never throws. */
export const parseDat = rememberByText((text) => new Parser(text).document, 32);

export const entryIn = (node: DatNode | undefined, key: string): DatEntry | undefined =>
  node?.type === 'dictionary' ? node.entries.get(key.toLowerCase()) : undefined;

/** The text of a plain value. A flag, a block and a missing key have none. */
export const textOf = (node: DatNode | undefined): string | undefined =>
  node?.type === 'value' ? node.text : undefined;

/** The tree as JSON: keys in lower case, values as strings, flags as `null`. */
export function toJson(node: DatNode | undefined): unknown {
  if (!node) return null;
  if (node.type === 'value') return node.text && withReplacements(node.text);
  if (node.type === 'list') return node.items.map(toJson);
  return Object.fromEntries(
    [...node.entries].map(([key, entry]) => [withReplacements(key), toJson(entry.node)]),
  );
}
