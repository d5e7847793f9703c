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

let lastStep = 0;
export const nextStep = (): number => ++lastStep;

/** A document's Monaco model, which holds its undo stack, kept equal to its exact text. */
export class Mirror {
  readonly model: monaco.editor.ITextModel;
  viewState: monaco.editor.ICodeEditorViewState | null = null;
  /** True while the model takes in a change made outside the editor. */
  following = false;
  private version: Version;
  private readonly versions = new Map<number, Version>();

  constructor(
    public file: SourceFile,
    onTyped: (text: string) => void,
  ) {
    this.model = monaco.editor.createModel(withLineFeeds(file.text), languageOf(file));
    this.model.setEOL(monaco.editor.EndOfLineSequence.LF);
    this.model.updateOptions({ trimAutoWhitespace: false });
    this.version = this.remember({ ends: lineEndsOf(file.text), step: 0 });
    this.model.onDidChangeContent(({ changes }) => {
      if (this.following) return;
      // Undo and redo come back to a known version, and so to its very line ends.
      this.version =
        this.versions.get(this.model.getAlternativeVersionId()) ??
        this.remember({ ends: changeLineEnds(this.version.ends, changes), step: nextStep() });
      this.file = { path: file.path, text: withLineEnds(this.shownText(), this.version.ends) };
      onTyped(this.file.text);
    });
  }

  /** The step that undo would take back; 0 when there is none. */
  get step(): number {
    return this.version.step;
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
