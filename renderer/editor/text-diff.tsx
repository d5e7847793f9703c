import { useEffect, useRef } from 'react';
import './editor.css';
import { differenceOf, withLineFeeds } from './line-ends.ts';
import { EDITOR_OPTIONS, monaco } from './monaco.ts';
import { languageOf } from './syntax.ts';
import { useEditorTheme } from './use-theme.ts';

interface TextDiffProps {
  /** Picks the highlighting. */
  path: string;
  before: string;
  after: string;
  /** What each text is. */
  labels: readonly [before: string, after: string];
}

/** Changes only what differs, so that the view stays where it was scrolled to. */
function setModelText(model: monaco.editor.ITextModel, text: string): void {
  const edit = differenceOf(model.getValue(), withLineFeeds(text));
  const range = monaco.Range.fromPositions(
    model.getPositionAt(edit.offset),
    model.getPositionAt(edit.offset + edit.length),
  );
  model.applyEdits([{ range, text: edit.text }]);
}

/** Two texts, read-only, with what they share folded away. It fills its parent. */
export function TextDiff({ path, before, after, labels }: TextDiffProps) {
  const host = useRef<HTMLDivElement>(null);
  const diff = useRef<monaco.editor.IStandaloneDiffEditor>(null);
  const comparison = useRef<monaco.editor.IDiffEditorViewModel>(null);
  const [originalAriaLabel, modifiedAriaLabel] = labels;
  useEditorTheme();

  useEffect(() => {
    if (!host.current) return undefined;
    const editor = monaco.editor.createDiffEditor(host.current, {
      ...EDITOR_OPTIONS,
      readOnly: true,
      // The value is at the end of its line, and is what changed.
      diffWordWrap: 'on',
      wordWrapBreakAfterCharacters: ' \t',
      wrappingIndent: 'indent',
      fontSize: 11.5,
      folding: false,
      hideUnchangedRegions: { enabled: true, contextLineCount: 1 },
      ignoreTrimWhitespace: false,
      renderLineHighlight: 'none',
      renderGutterMenu: false,
      renderOverviewRuler: false,
      renderSideBySideInlineBreakpoint: 640,
    });
    diff.current = editor;
    return () => {
      const models = editor.getModel();
      editor.setModel(null);
      editor.dispose();
      // The editor doesn't end its comparison, which would go on and throw for want of its texts.
      comparison.current?.dispose();
      models?.original.dispose();
      models?.modified.dispose();
    };
  }, [path, originalAriaLabel, modifiedAriaLabel]);

  useEffect(() => {
    const editor = diff.current;
    if (!editor) return;
    const models = editor.getModel();
    if (models) {
      setModelText(models.original, before);
      setModelText(models.modified, after);
      return;
    }
    const [original, modified] = [before, after].map((text) => {
      const model = monaco.editor.createModel(withLineFeeds(text), languageOf(path));
      model.setEOL(monaco.editor.EndOfLineSequence.LF);
      return model;
    });
    comparison.current = editor.createViewModel({ original, modified });
    editor.setModel(comparison.current);
    // Monaco would drop labels that it was created with.
    const named: monaco.editor.IDiffEditorConstructionOptions = {
      originalAriaLabel,
      modifiedAriaLabel,
    };
    editor.updateOptions(named);
  }, [path, originalAriaLabel, modifiedAriaLabel, before, after]);

  return (
    <div className="view text-diff">
      <div className="view-bar diff-key">
        <span className="view-cut">{labels[0]}</span>
        <span className="view-cut">{labels[1]}</span>
      </div>
      <div ref={host} className="editor-host" data-testid="text-diff" />
    </div>
  );
}
