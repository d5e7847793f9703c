import { structuredPatch } from 'diff';
import { identify } from '../games/index.ts';
import { prepare, settingsFileOf } from '../games/setup.ts';
import { baseName } from '../text/paths.ts';
import type { SourceFile } from '../text/source.ts';
import type { Setup } from '../vehicle/game.ts';

const CONTEXT_LINES = 2;
/** Files that differ in more lines than this are two files, not two versions of one. */
const MOST_EDITS = 400;

export interface TextChange {
  /** File names only: a report is posted, and a path tells of its writer's machine. */
  a?: string;
  b?: string;
  /** Each line begins with a space, + or -. Absent when the files have too little in common. */
  hunks?: { line: number; lines: string[] }[];
}

/** The files that a setup really drives, with its `set` written in. */
export function filesDriven(setup: Setup): SourceFile[] {
  const settings = settingsFileOf(setup);
  return [...prepare(setup).setup.files, ...(settings ? [settings] : [])];
}

/** How B's files differ from A's of the same kinds. */
export function textChanges(ofA: readonly SourceFile[], ofB: readonly SourceFile[]): TextChange[] {
  return differingFiles(ofA, ofB).flatMap(({ a, b }) => {
    const [before, after] = [a, b].map((file) => file?.text.replace(/\r\n?/g, '\n') ?? '');
    if (before === after) return [];
    const options = { context: CONTEXT_LINES, maxEditLength: MOST_EDITS };
    const hunks = structuredPatch('', '', before, after, '', '', options)?.hunks.map((hunk) => ({
      line: hunk.newStart,
      lines: hunk.lines.filter((line) => !line.startsWith('\\')),
    }));
    return [{ a: a && baseName(a.path), b: b && baseName(b.path), hunks }];
  });
}

/** A's and B's file of one kind. */
export interface FilePair {
  label: string;
  a?: SourceFile;
  b?: SourceFile;
}

export function differingFiles(ofA: readonly SourceFile[], ofB: readonly SourceFile[]): FilePair[] {
  const pairs = new Map<string, FilePair>();
  const add = (side: 'a' | 'b', file: SourceFile): void => {
    const label = identify(file)?.kind.label ?? file.path;
    pairs.set(label, { ...pairs.get(label), label, [side]: file });
  };
  for (const file of ofB) add('b', file);
  for (const file of ofA) add('a', file);
  return [...pairs.values()].filter(({ a, b }) => a?.text !== b?.text);
}
