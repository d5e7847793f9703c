import { removeElement, renameElement } from '../../../formats/xml/edit.ts';
import type { QuickFix } from '../../../text/diagnostic.ts';
import { removeWithLine } from '../../../text/edits.ts';
import type { Range, SourceFile } from '../../../text/source.ts';

export const removal = ({ text }: SourceFile, range: Range, title: string): QuickFix => ({
  title,
  edits: [removeWithLine(text, range)],
});

export const elementRemoval = (file: SourceFile, name: Range): QuickFix => ({
  title: 'Remove it',
  edits: [removeElement(file, name)],
});

export const renaming = (file: SourceFile, name: Range, meant: string): QuickFix => ({
  title: `Write ${meant}`,
  edits: renameElement(file, name, meant),
});
