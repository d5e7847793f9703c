import { endOf, positionAt, type Range, type SourceFile } from '../../core/text/source.ts';
import {
  changeLineEnds,
  differenceOf,
  lineEndsOf,
  withLineEnds,
  withLineFeeds,
  type LineEnds,
} from './line-ends.ts';
import { monaco } from './monaco.ts';
import { languageOf } from './syntax.ts';

/** What goes with one state of the undo stack. `step` orders the edits of all documents. */
interface Version {
  ends: LineEnds;
  step: number;
}

/** A step of the undo stack that has just been taken back, or made again. */
export interface Move {
  way: 'undo' | 'redo';
  step: number;
}

let lastStep = 0;
export const nextStep = (): number => ++lastStep;

/** A document's Monaco model, which holds its undo stack, kept equal to its exact text. */
export class Mirror {
  readonly model: monaco.editor.ITextModel;
  viewState: monaco.editor.ICodeEditorViewState | null = null;
  /** True while the model takes in a change made outside the editor. */
  following = false;
  private version: Version;
  /** The steps that were taken back, with the next to redo last. */
  private undone: number[] = [];
  private readonly versions = new Map<number, Version>();

  constructor(
    public file: SourceFile,
    onChanged: (text: string, moved?: Move) => void,
  ) {
    this.model = monaco.editor.createModel(withLineFeeds(file.text), languageOf(file.path));
    this.model.setEOL(monaco.editor.EndOfLineSequence.LF);
    this.model.updateOptions({ trimAutoWhitespace: false });
    this.version = this.remember({ ends: lineEndsOf(file.text), step: 0 });
    this.model.onDidChangeContent(({ changes, isUndoing, isRedoing }) => {
      if (isUndoing) this.undone.push(this.step);
      else if (!isRedoing) this.undone = [];
      if (this.following) return;
      const step = isRedoing ? this.undone.pop() : this.undone.at(-1);
      // Undo and redo come back to a known version, and so to its very line ends.
      this.version =
        this.versions.get(this.model.getAlternativeVersionId()) ??
        this.remember({ ends: changeLineEnds(this.version.ends, changes), step: nextStep() });
      this.file = { path: file.path, text: withLineEnds(this.shownText(), this.version.ends) };
      onChanged(this.file.text, step ? { way: isRedoing ? 'redo' : 'undo', step } : undefined);
    });
  }

  /** The step that undo would take back; 0 when there is none. */
  get step(): number {
    return this.version.step;
  }

  /** Makes the same move as another document has, if that step changed this one too. */
  moveWith({ way, step }: Move): void {
    if (step === (way === 'undo' ? this.step : this.undone.at(-1))) void this.model[way]();
  }

  /** Takes in a change made outside the editor. Changes of one `step` are undone together. */
  follow(text: string, step: number): void {
    const { model } = this;
    const edit = differenceOf(this.shownText(), withLineFeeds(text));
    const range = monaco.Range.fromPositions(
      model.getPositionAt(edit.offset),
      model.getPositionAt(endOf(edit)),
    );
    if (step === this.step) model.popStackElement();
    else model.pushStackElement();
    this.following = true;
    model.pushEditOperations(null, [{ range, text: edit.text }], () => null);
    this.following = false;
    model.pushStackElement();
    this.file = { path: this.file.path, text };
    this.version = this.remember({ ends: lineEndsOf(text), step });
  }

  /** Where a position of the model lies in the exact text. */
  offsetAt(position: monaco.IPosition): number {
    const above = this.version.ends.slice(0, position.lineNumber - 1);
    return this.model.getOffsetAt(position) + above.filter((end) => end.length === 2).length;
  }

  rangeOf(range: Range): monaco.Range {
    const [start, end] = [range.offset, endOf(range)].map((at) => positionAt(this.file, at));
    return new monaco.Range(start.line, start.column, end.line, end.column);
  }

  private shownText(): string {
    return this.model.getValue(monaco.editor.EndOfLinePreference.LF, true);
  }

  private remember(version: Version): Version {
    this.versions.set(this.model.getAlternativeVersionId(), version);
    return version;
  }
}
