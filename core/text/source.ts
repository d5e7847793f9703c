import { rememberByFile } from './remember.ts';

/** A file's text, already decoded and without its byte-order mark. */
export interface SourceFile {
  path: string;
  text: string;
}

/** A stretch of text, in UTF-16 code units. */
export interface Range {
  offset: number;
  length: number;
}

/** Lines and columns count from 1. */
export interface Position {
  line: number;
  column: number;
}

export interface Location extends Position {
  file: string;
  range: Range;
}

const lineStarts = rememberByFile(({ text }) => {
  const starts = [0];
  for (const end of text.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
  return starts;
}, 64);

export function positionAt(file: SourceFile, offset: number): Position {
  const starts = lineStarts(file);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - starts[low] + 1 };
}

export function locate(file: SourceFile, range: Range = { offset: 0, length: 0 }): Location {
  return { file: file.path, ...positionAt(file, range.offset), range };
}

export const rangeBetween = (start: number, end: number): Range => ({
  offset: start,
  length: end - start,
});

export const endOf = (range: Range): number => range.offset + range.length;

/** Whether a cursor at `offset` touches the range, at either end included. */
export const touches = (range: Range, offset: number): boolean =>
  offset >= range.offset && offset <= endOf(range);

/** The line end that new lines in this text should use: its first one. */
export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';
