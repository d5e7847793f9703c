import type { DatEntry, DatNode } from '../../../formats/dat/parser.ts';

/** A key or a list's item, with its path from the top of the asset's keys. */
export interface Member {
  path: string;
  /** Absent for a list's item. */
  entry?: DatEntry;
  node?: DatNode;
}

export function childrenOf(block: DatNode | undefined, parent = ''): Member[] {
  const pathOf = (name: string | number): string => (parent ? `${parent}.${name}` : `${name}`);
  if (block?.type === 'list')
    return block.items.map((node, index) => ({ path: pathOf(index), node }));
  if (block?.type !== 'dictionary') return [];
  return [...block.entries.values()].map((entry) => ({
    path: pathOf(entry.key.text),
    entry,
    node: entry.node,
  }));
}

/** Each member comes before those inside it. Of two equal keys, only the one that wins. */
export const walk = (block: DatNode | undefined, parent = ''): Member[] =>
  childrenOf(block, parent).flatMap((member) => [member, ...walk(member.node, member.path)]);
