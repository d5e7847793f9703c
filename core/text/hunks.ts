import { diffLines } from 'diff';
import { applyEdits, type TextEdit } from './edits.ts';
import { endOf, type Range } from './source.ts';

/** A run of lines that differs between two texts, as the edit that makes the present one earlier. */
export interface Hunk extends TextEdit {
  /** Where its lines are in the earlier text. */
  earlier: Range;
}

/** Past this many changed lines, two texts count as one hunk. */
const MOST_LINES = 2000;

export function hunksBetween(present: string, earlier: string): Hunk[] {
  const parts = diffLines(present, earlier, { maxEditLength: MOST_LINES }) ?? [
    { value: present, removed: true, added: false },
    { value: earlier, removed: false, added: true },
  ];
  const hunks: Hunk[] = [];
  let [offset, earlierOffset] = [0, 0];
  let open: Hunk | undefined;
  for (const { value, added, removed } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open)
      hunks.push(
        (open = { offset, length: 0, text: '', earlier: { offset: earlierOffset, length: 0 } }),
      );
    if (open && removed) open.length += value.length;
    if (open && added) [open.text, open.earlier.length] = [value, value.length];
    if (!added) offset += value.length;
    if (!removed) earlierOffset += value.length;
  }
  return hunks;
}

export const overlap = (a: Range, b: Range): boolean => a.offset < endOf(b) && b.offset < endOf(a);

/**
 * Makes a broken text whole by taking back as few of its changes since `earlier` as will do.
 * `undone` are those changes, by their places in the earlier text.
 */
export function mendedFrom(
  present: string,
  earlier: string,
  isWhole: (text: string) => boolean,
): { text: string; undone: Range[] } {
  if (isWhole(present)) return { text: present, undone: [] };
  let undone = hunksBetween(present, earlier);
  for (const hunk of undone) {
    const rest = undone.filter((other) => other !== hunk);
    if (isWhole(applyEdits(present, rest))) undone = rest;
  }
  return { text: applyEdits(present, undone), undone: undone.map((hunk) => hunk.earlier) };
}
