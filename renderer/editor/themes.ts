import type { editor } from 'monaco-editor/editor.js';

/** Each colour reaches a contrast of 4.5:1 on its background, a diff's tinted lines included. */
const PALETTES = {
  light: {
    base: 'vs',
    background: '#ffffff',
    text: '#212529',
    faint: '#5a6168',
    line: '#f6f7f9',
    number: '#0b6e5f',
    string: '#7a4a12',
    keyword: '#6741d9',
    invalid: '#c92a2a',
    added: '#2f9e44',
  },
  dark: {
    base: 'vs-dark',
    background: '#242424',
    text: '#dcdcdc',
    faint: '#b6b6b6',
    line: '#2c2c2c',
    number: '#63d6bd',
    string: '#dcb985',
    keyword: '#b197fc',
    invalid: '#ff8787',
    added: '#51cf66',
  },
} as const;

type Scheme = keyof typeof PALETTES;

/** Keys stay in the text colour, so that the values, which are what gets tuned, stand out. */
function theme(scheme: Scheme): editor.IStandaloneThemeData {
  const palette = PALETTES[scheme];
  const tokens = {
    '': palette.text,
    comment: palette.faint,
    delimiter: palette.faint,
    metatag: palette.faint,
    'attribute.name': palette.faint,
    number: palette.number,
    string: palette.string,
    keyword: palette.keyword,
    invalid: palette.invalid,
  };
  return {
    base: palette.base,
    inherit: false,
    rules: Object.entries(tokens).map(([token, foreground]) => ({ token, foreground })),
    colors: {
      'editor.background': palette.background,
      'editor.foreground': palette.text,
      'editor.lineHighlightBackground': palette.line,
      'editor.lineHighlightBorder': palette.line,
      'diffEditor.insertedLineBackground': `${palette.added}20`,
      'diffEditor.insertedTextBackground': `${palette.added}20`,
      'diffEditor.removedLineBackground': `${palette.invalid}18`,
      'diffEditor.removedTextBackground': `${palette.invalid}18`,
      ...Object.fromEntries(
        [1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, palette.faint]),
      ),
      'scrollbarSlider.background': `${palette.faint}38`,
      'scrollbarSlider.hoverBackground': `${palette.faint}70`,
      'editorLineNumber.foreground': palette.faint,
      'editorLineNumber.activeForeground': palette.text,
    },
  };
}

export const THEMES = { light: theme('light'), dark: theme('dark') };
