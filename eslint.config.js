import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

/** The folders of core, lowest first. Each may import only from those before it. */
const CORE_LAYERS = [
  'text',
  'formats',
  'physics',
  'unity',
  'drives',
  'vehicle',
  'games',
  'changes',
  'analysis',
  'charts',
  'report',
];
const GAMES = ['unturned', 'fivem', 'vpp'];

const folders = (names) => ({
  regex: `(^|/)\\.\\./(${names.join('|')})/`,
  message: 'Imports point down only: see docs/architecture.md.',
});
const noNode = { regex: '^node:', message: 'Only host/, electron/ and cli/ may use Node.' };
const noElectron = { regex: '^electron$', message: 'This code also runs without Electron.' };
const noGame = {
  regex: `/games/(${GAMES.join('|')})/`,
  message: 'Reach a game through the Game interface, never by name.',
};
const pureCore = [noNode, noElectron, folders(['host', 'electron', 'renderer', 'cli'])];

const restrict = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const importDirection = [
  ...CORE_LAYERS.slice(0, -1).map((layer, index) =>
    restrict([`core/${layer}/**`], ...pureCore, folders(CORE_LAYERS.slice(index + 1))),
  ),
  ...GAMES.map((game) =>
    restrict(
      [`core/games/${game}/**`],
      ...pureCore,
      folders(['changes', 'analysis', ...GAMES.filter((other) => other !== game)]),
    ),
  ),
  restrict(['core/analysis/**'], ...pureCore, noGame, folders(['charts', 'report'])),
  restrict(['core/charts/**'], ...pureCore, noGame, folders(['report'])),
  restrict(['core/report/**'], ...pureCore, noGame),
  restrict(['electron/**'], folders(['renderer', 'cli']), noGame),
  restrict(['host/**'], folders(['electron', 'renderer', 'cli']), noGame, noElectron),
  restrict(['cli/**'], folders(['electron', 'renderer']), noGame, noElectron),
  restrict(['renderer/**'], noNode, noElectron, noGame, folders(['host', 'cli']), {
    regex: '/electron/(?!contract)',
    message: 'The renderer reaches main only through the contract.',
  }),
];

/** Engines round these differently, and a run must give the same bits everywhere. */
const INEXACT =
  'sin cos tan asin acos atan atan2 exp expm1 log log2 log10 pow hypot cbrt tanh random';
const determinism = {
  files: ['core/{physics,unity,drives,games}/**'],
  ignores: TESTS,
  rules: {
    'no-restricted-properties': [
      'error',
      ...INEXACT.split(' ').map((property) => ({
        object: 'Math',
        property,
        message: 'Use core/physics/exact-math.ts.',
      })),
    ],
    'no-restricted-syntax': [
      'error',
      { selector: 'BinaryExpression[operator="**"]', message: 'Use core/physics/exact-math.ts.' },
    ],
  },
};

export default defineConfig(
  { ignores: ['out', 'dist', 'release', '.cache', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: [...TESTS, '**/*.js'], extends: [tseslint.configs.disableTypeChecked] },
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly' } } },
  {
    files: ['renderer/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  importDirection,
  determinism,
);
