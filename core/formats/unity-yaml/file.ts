import type { Range } from '../../text/source.ts';
import type { YamlFault } from '../studio-yaml/parse.ts';
import { ABSENT, readYamlTree, type Value, type YamlTree } from './value.ts';

/** One object of a prefab or scene. It is parsed when first looked into: a scene has thousands. */
export class UnityDocument {
  private parsed?: YamlTree;

  constructor(
    readonly classId: number,
    readonly fileId: string,
    /** A placeholder for an object of another prefab, without its values. */
    readonly stripped: boolean,
    private readonly text: string,
    readonly offset: number,
  ) {}

  /** The map below the class name, which is its `key`. */
  get body(): Value {
    return this.tree.root.children[0] ?? ABSENT;
  }

  get fault(): YamlFault | undefined {
    return this.tree.fault;
  }

  /** Its class name, or else its start. */
  get range(): Range {
    return this.body.keyRange ?? { offset: this.offset, length: 0 };
  }

  /** A pointer by any of its names, without parsing. Unity always writes one in this form. */
  pointer(...names: string[]): { fileId: string; guid?: string } | undefined {
    const pattern = `\\b(?:${names.join('|')}): *\\{\\s*fileID:\\s*(-?\\d+)(?:,\\s*guid:\\s*(\\w+))?`;
    const found = new RegExp(pattern).exec(this.text);
    return found ? { fileId: found[1], guid: found.at(2)?.toLowerCase() } : undefined;
  }

  mentions(pattern: RegExp): boolean {
    return pattern.test(this.text);
  }

  private get tree(): YamlTree {
    return (this.parsed ??= readYamlTree(this.text, this.offset));
  }
}

const HEADER = /^---[ \t]+!u!(\d+)[ \t]+&(-?\d+)([ \t]+stripped)?.*/gm;

/** Splits a prefab or scene into its objects. Text that is neither has none. */
export function readDocuments(text: string): UnityDocument[] {
  const headers = [...text.matchAll(HEADER)];
  return headers.map((header, index) => {
    const [line, classId, fileId, stripped] = header;
    const start = header.index + line.length;
    const own = text.slice(start, headers[index + 1]?.index);
    return new UnityDocument(Number(classId), fileId, !!stripped, own, start);
  });
}

/** Each object as it is written, as JSON. */
export const showDocuments = (text: string): unknown =>
  readDocuments(text).map(({ classId, fileId, body }) => ({
    classId,
    fileId,
    class: body.key,
    values: body.toJSON(),
  }));
