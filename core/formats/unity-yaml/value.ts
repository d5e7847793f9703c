import { isAlias, isMap, isScalar, isSeq, type Pair } from 'yaml';
import { rememberByText } from '../../text/remember.ts';
import type { Range } from '../../text/source.ts';
import { parseYaml, type YamlFault } from '../studio-yaml/parse.ts';
import { keyOf, rangeOfNode } from '../studio-yaml/read.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A finite decimal number, as Unity writes one. */
export function readNumber(text: string): number | undefined {
  const value = DECIMAL.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/**
 * A place in a tree of fields, which may be absent, so that look-ups chain. Scalars stay text: file
 * ids exceed 2^53.
 */
export abstract class Value {
  abstract readonly kind: 'scalar' | 'map' | 'list' | 'absent';
  abstract readonly key: string;
  abstract readonly text: string | undefined;
  /** A list's items, or a map's values, each with its `key`. */
  abstract readonly children: Value[];
  /** In the file that was opened. A value that comes from elsewhere has neither. */
  abstract readonly range: Range | undefined;
  abstract readonly keyRange: Range | undefined;

  abstract child(name: string): Value;

  get exists(): boolean {
    return this.kind !== 'absent';
  }

  get number(): number | undefined {
    return readNumber(this.text ?? '');
  }

  /** Takes keys and list indices, joined by dots. Keys are case-sensitive, as in Unity. */
  get(path: string): Value {
    return path.split('.').reduce<Value>((value, name) => value.child(name), this);
  }

  toJSON(): unknown {
    if (this.kind === 'list') return this.children.map((item) => item.toJSON());
    if (this.kind !== 'map') return this.text ?? null;
    return Object.fromEntries(this.children.map((value) => [value.key, value.toJSON()]));
  }
}

/** Its ranges are in the whole file, though each object is parsed on its own. */
export class YamlValue extends Value {
  constructor(
    private readonly node?: unknown,
    private readonly base = 0,
    private readonly pair?: Pair,
  ) {
    super();
  }

  get kind(): Value['kind'] {
    if (isMap(this.node)) return 'map';
    if (isSeq(this.node)) return 'list';
    return this.node || this.pair ? 'scalar' : 'absent';
  }

  /** Written as `*name`. It isn't followed: one edit would change every place that shares it. */
  get isAlias(): boolean {
    return isAlias(this.node);
  }

  get key(): string {
    return this.pair ? keyOf(this.pair) : '';
  }

  get range(): Range | undefined {
    return this.placed(this.node);
  }

  get keyRange(): Range | undefined {
    return this.placed(this.pair?.key);
  }

  get text(): string | undefined {
    return isScalar<string | null>(this.node) ? (this.node.value ?? '') : undefined;
  }

  get children(): YamlValue[] {
    if (isSeq(this.node)) return this.node.items.map((item) => new YamlValue(item, this.base));
    return isMap(this.node) ? this.node.items.map((pair) => this.entry(pair)) : [];
  }

  child(name: string): YamlValue {
    if (isSeq(this.node) && /^\d+$/.test(name))
      return new YamlValue(this.node.items[Number(name)], this.base);
    const pair = isMap(this.node) && this.node.items.find((item) => keyOf(item) === name);
    return pair ? this.entry(pair) : ABSENT;
  }

  private entry(pair: Pair): YamlValue {
    return new YamlValue(pair.value, this.base, pair);
  }

  private placed(node: unknown): Range | undefined {
    const range = rangeOfNode(node);
    return range && { offset: this.base + range.offset, length: range.length };
  }
}

export const ABSENT = new YamlValue();

const parse = rememberByText(
  (text) => parseYaml(text, { schema: 'failsafe', uniqueKeys: false }),
  1024,
);

export interface YamlTree {
  /** As much as could be read, even when there is a fault. */
  root: YamlValue;
  fault?: YamlFault;
}

/** Reads one YAML document, whose text begins at `base` in its file. */
export function readYamlTree(text: string, base = 0): YamlTree {
  const { document, fault } = parse(text);
  return {
    root: new YamlValue(document?.contents, base),
    fault: fault && { ...fault, range: { ...fault.range, offset: base + fault.range.offset } },
  };
}
