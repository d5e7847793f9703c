import { unwrap } from '../../core/analysis/outcome.ts';
import { FILE_KINDS } from '../../core/games/index.ts';
import type { Diagnostic } from '../../core/text/diagnostic.ts';
import { jobs, studio } from '../store/index.ts';
import { effectHelp, keyHelp, specHelp, unitAndDefault } from './key-help.ts';
import { mirrorOf } from './mirrors.ts';
import { monaco } from './monaco.ts';
import { applyFix } from './quick-fix.ts';

// Completion, hover and quick fixes, the same for every game and syntax.

const LANGUAGES = [...new Set(FILE_KINDS.map(({ syntax }) => syntax))];
const FIX_COMMAND = 'skidpad.fix';

const markdown = (paragraphs: string[]): monaco.IMarkdownString => ({
  value: paragraphs.join('\n\n'),
});

monaco.languages.registerCompletionItemProvider(LANGUAGES, {
  async provideCompletionItems(model, position) {
    const mirror = mirrorOf(model);
    if (!mirror) return undefined;
    const { lineNumber, column } = position;
    const word = model.getWordAtPosition(position) ?? { startColumn: column, endColumn: column };
    const replace = new monaco.Range(lineNumber, word.startColumn, lineNumber, word.endColumn);
    const { Property, EnumMember } = monaco.languages.CompletionItemKind;
    const input = { file: mirror.file, offset: mirror.offsetAt(position) };
    const suggestions = unwrap(await jobs('complete', input)).map(({ label, snippet, spec }) => ({
      label: { label, description: spec && unitAndDefault(spec) },
      kind: spec ? Property : EnumMember,
      documentation: spec && markdown([specHelp(spec)]),
      insertText: snippet,
      insertTextRules: monaco.languages.CompletionItemInsertTextRule.InsertAsSnippet,
      range: { insert: replace.setEndPosition(lineNumber, column), replace },
    }));
    return { suggestions };
  },
});

monaco.languages.registerHoverProvider(LANGUAGES, {
  async provideHover(model, position) {
    const mirror = mirrorOf(model);
    if (!mirror) return undefined;
    const input = { file: mirror.file, offset: mirror.offsetAt(position) };
    const use = unwrap(await jobs('keyAt', input));
    if (!use || mirror.file !== input.file) return undefined;
    const { evaluation, stale } = studio().results.b;
    const effects = evaluation && !stale ? effectHelp(use, mirror.file.path, evaluation.info) : [];
    const key = mirror.rangeOf(use.keyRange);
    const range = use.valueRange ? key.plusRange(mirror.rangeOf(use.valueRange)) : key;
    return { range, contents: [markdown(keyHelp(use)), markdown(effects)] };
  },
});

monaco.editor.registerCommand(FIX_COMMAND, (_, diagnostic: Diagnostic, title: string) =>
  applyFix(diagnostic, title),
);

monaco.languages.registerCodeActionProvider(LANGUAGES, {
  provideCodeActions(model, { startLineNumber, endLineNumber }) {
    const diagnostics = studio().diagnostics[mirrorOf(model)?.file.path ?? ''] ?? [];
    const actions = diagnostics
      .filter(({ line }) => line >= startLineNumber && line <= endLineNumber)
      .flatMap((diagnostic) =>
        (diagnostic.fixes ?? []).map(({ title }, index) => ({
          title,
          kind: 'quickfix',
          isPreferred: index === 0,
          command: { id: FIX_COMMAND, title, arguments: [diagnostic, title] },
        })),
      );
    return { actions, dispose: () => undefined };
  },
});
