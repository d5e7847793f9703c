import { useEffect, useRef } from 'react';
import { driveAtOnce, openDocument, studio, useStudio } from '../store/index.ts';
import { followCaret } from './caret.ts';
import './editor.css';
import { LinkBar } from './link-bar.tsx';
import { linkedPaths } from './links.ts';
import { mirrorOf } from './mirrors.ts';
import { EDITOR_OPTIONS, monaco } from './monaco.ts';
import './providers.ts';
import { showDocuments } from './show-documents.ts';
import { useEditorTheme } from './use-theme.ts';

function createEditor(host: HTMLElement): monaco.editor.IStandaloneCodeEditor {
  const editor = monaco.editor.create(host, {
    ...EDITOR_OPTIONS,
    model: null,
    wordBasedSuggestions: 'off',
    // Enter after a value must start a line, and not take a suggestion that changes nothing.
    acceptSuggestionOnEnter: 'smart',
    quickSuggestions: { other: true, strings: true, comments: false },
    suggest: { insertMode: 'replace' },
  });
  editor.addAction({
    id: 'skidpad.goToLinked',
    label: 'Go to Linked File',
    keybindings: [monaco.KeyCode.F12],
    contextMenuGroupId: 'navigation',
    run: () => linkedPaths(studio()).slice(0, 1).forEach(openDocument),
  });
  // The model tells of each character of a composed word; the editor waits for the last one.
  editor.onDidChangeModelContent(() => {
    if (!mirrorOf(editor.getModel())?.following) driveAtOnce();
  });
  followCaret(editor);
  return editor;
}

export function EditorPane() {
  const host = useRef<HTMLDivElement>(null);
  const path = useStudio(({ activePath }) => activePath);
  useEditorTheme();

  useEffect(() => {
    if (!host.current) return undefined;
    const editor = createEditor(host.current);
    const stop = showDocuments(editor);
    return () => {
      stop();
      editor.dispose();
    };
  }, []);

  return (
    <div className="view">
      {path === undefined ? (
        <p className="view-empty">No file is open. Choose one on the left, or drop one here.</p>
      ) : (
        <LinkBar path={path} />
      )}
      <div ref={host} className="editor-host" data-testid="editor" />
    </div>
  );
}
