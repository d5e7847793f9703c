import { endOf, type Range } from './source.ts';

/** Replaces a range. The edits of one list all refer to the original text, and may not overlap. */
export interface TextEdit extends Range {
  text: string;
}

export interface FileEdits {
  file: string;
  edits: TextEdit[];
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.offset - b.offset)) {
    if (edit.offset < copied) throw new RangeError(`Edits overlap at offset ${edit.offset}`);
    result += text.slice(copied, edit.offset) + edit.text;
    copied = endOf(edit);
  }
  return result + text.slice(copied);
}

/** Removes a range, and its line too if nothing else stands there. */
export function removeWithLine(text: string, { offset, length }: Range): TextEdit {
  let start = offset;
  while (/[ \t]/.test(text.charAt(start - 1))) start--;
  const rest = /[ \t]*(\r\n?|\n|$)/y;
  rest.lastIndex = offset + length;
  const isAlone = (start === 0 || /[\r\n]/.test(text[start - 1])) && rest.test(text);
  return isAlone
    ? { offset: start, length: rest.lastIndex - start, text: '' }
    : { offset, length, text: '' };
}
