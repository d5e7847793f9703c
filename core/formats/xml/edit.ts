import { removeWithLine, type TextEdit } from '../../text/edits.ts';
import { endOf, rangeBetween, type Range, type SourceFile } from '../../text/source.ts';

// These take the place of an element’s name, and are for elements that hold no others.

function elementAt({ text }: SourceFile, name: Range): Range {
  const opened = text.indexOf('>', name.offset) + 1;
  if (text[opened - 2] === '/') return rangeBetween(name.offset - 1, opened);
  const closing = text.indexOf(`</${text.slice(name.offset, endOf(name))}`, opened);
  return rangeBetween(name.offset - 1, text.indexOf('>', closing) + 1);
}

export const removeElement = (file: SourceFile, name: Range): TextEdit =>
  removeWithLine(file.text, elementAt(file, name));

export function renameElement(file: SourceFile, name: Range, to: string): TextEdit[] {
  const end = endOf(elementAt(file, name));
  const closing = file.text[end - 2] === '/' ? [] : [file.text.lastIndexOf('</', end - 1) + 2];
  return [name.offset, ...closing].map((offset) => ({ offset, length: name.length, text: to }));
}
