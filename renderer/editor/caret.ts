import { create } from 'zustand';
import { choicesOf } from '../../core/games/choices.ts';
import { unwrap } from '../../core/analysis/outcome.ts';
import type { Choices } from '../../core/vehicle/choices.ts';
import { jobs, tryAction } from '../store/index.ts';
import { mirrorOf } from './mirrors.ts';
import type { monaco } from './monaco.ts';

/** In a file with many, the car or the compound that the caret stands in. */
export const useCaret = create<Choices>(() => ({}));

/** Reading a config of a thousand cars takes a moment, so it waits until the caret rests. */
const REST_MS = 250;

export function followCaret(editor: monaco.editor.ICodeEditor): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let line = 0;

  async function look(): Promise<void> {
    const mirror = mirrorOf(editor.getModel());
    if (!mirror || line > mirror.model.getLineCount()) return;
    const column = mirror.model.getLineFirstNonWhitespaceColumn(line);
    const offset = mirror.offsetAt({ lineNumber: line, column });
    const use = unwrap(await jobs('keyAt', { file: mirror.file, offset }));
    if (mirror !== mirrorOf(editor.getModel())) return;
    useCaret.setState(choicesOf(use ?? {}), true);
  }

  function forget(): void {
    clearTimeout(timer);
    line = 0;
    useCaret.setState({}, true);
  }

  editor.onDidChangeCursorPosition(({ position }) => {
    if (position.lineNumber === line) return;
    line = position.lineNumber;
    clearTimeout(timer);
    timer = setTimeout(() => tryAction(look), REST_MS);
  });
  editor.onDidChangeModel(forget);
  editor.onDidDispose(forget);
}
