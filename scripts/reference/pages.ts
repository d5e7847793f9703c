import { join } from 'node:path';
import {
  ORIENTATION_CHANNELS,
  VEHICLE_CHANNELS,
  WHEEL_CHANNELS,
  WHEEL_ROTATION,
} from '../../core/drives/channels.ts';
import { METRICS } from '../../core/drives/metrics.ts';
import { GENERAL_DIAGNOSTICS } from '../../core/games/files.ts';
import { DRIVE_KIND, GAMES } from '../../core/games/index.ts';
import type { Catalogue } from '../../core/text/diagnostic.ts';
import type { Game } from '../../core/vehicle/game.ts';
import type { KeySpec } from '../../core/vehicle/keys.ts';
import { ROOT } from '../lib/run.ts';
import { code, page, table } from './markdown.ts';

export const REFERENCE_FOLDER = join(ROOT, 'docs', 'reference');

function meaningOf({ meaning, choices, flags, noEffect }: KeySpec): string {
  const names = choices?.map(({ value, label }) =>
    label === value ? code(value) : `${code(value)} (${label})`,
  );
  const bits = flags?.map(({ bit, name }) => `${bit} ${code(name)}`).join(', ');
  return [
    meaning,
    names && `One of ${names.join(', ')}.`,
    bits && `By bit: ${bits}.`,
    noEffect && `No effect ${noEffect}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const keyTable = (keys: readonly KeySpec[]): string =>
  table(
    ['Key', 'Type', 'Unit', 'Default', 'Usual range', 'Meaning'],
    keys.map((key) => [
      code(key.name),
      key.type,
      key.unit ?? '',
      String(key.default ?? ''),
      key.range?.join(' to ') ?? '',
      meaningOf(key),
    ]),
  );

function keysPage({ title, kinds, settings }: Game): string {
  const tables = [
    ...kinds.map(({ label, extensions, keys }) => ({
      heading: `${label} (${extensions.join(', ')})`,
      keys,
    })),
    { heading: 'Settings: assumed values', keys: settings.filter(({ assumed }) => assumed) },
    { heading: 'Settings: switches', keys: settings.filter(({ assumed }) => !assumed) },
  ];
  return page(
    `${title} keys`,
    'Keys are spelt as `--set` takes them: nested ones joined by dots, with `N` for an index. The usual range is that of the sliders and the tuner; a value outside it is still legal. Settings live in the studio’s settings file, because no game file holds them.',
    ...tables
      .filter(({ keys }) => keys.length > 0)
      .flatMap(({ heading, keys }) => [`## ${heading}`, keyTable(keys)]),
  );
}

const catalogueTable = (catalogue: Catalogue): string =>
  table(
    ['Code', 'Severity', 'Meaning'],
    Object.entries(catalogue).map(([name, rule]) => [code(name), rule.severity, rule.summary]),
  );

const diagnosticsPage = (): string =>
  page(
    'Diagnostics',
    'An **error** means that the game refuses the file, or reads something other than what was meant. A **warning** means that it loads, but a key is misspelt or has no effect, or a link leads nowhere. The rest is **info**.',
    ...GAMES.flatMap((game) => [`## ${game.title}`, catalogueTable(game.diagnostics)]),
    '## Any file, drive scripts and settings',
    catalogueTable(GENERAL_DIAGNOSTICS),
  );

const metricsPage = (): string =>
  page(
    'Metrics and channels',
    '## Metrics',
    'Each is taken in the drive that owns it, unless another drive is named. One that a drive didn’t reach is `null`.',
    table(
      ['Metric', 'Shown as', 'Unit', 'Drive', 'Meaning'],
      METRICS.map((one) => [code(one.name), one.label, one.unit, code(one.drive), one.meaning]),
    ),
    '## Channels',
    'Every run records these, and each game adds its own.',
    table(
      ['Channel', 'Unit', 'Meaning'],
      [
        ...[...VEHICLE_CHANNELS, ...ORIENTATION_CHANNELS].map(({ name, unit, label }) => [
          code(name),
          unit,
          label,
        ]),
        ...[...WHEEL_CHANNELS, WHEEL_ROTATION].map(({ name, unit, label }) => [
          code(`wheels.N.${name}`),
          unit,
          label,
        ]),
      ],
    ),
  );

const scriptKeysPage = (): string =>
  page(
    'Drive script keys',
    table(
      ['Key', 'Meaning'],
      DRIVE_KIND.keys.map(({ name, meaning }) => [code(name), meaning]),
    ),
  );

/** The text of each page of docs/reference, by its file name. */
export const referencePages = (): Record<string, string> => ({
  ...Object.fromEntries(GAMES.map((game) => [`${game.id}.md`, keysPage(game)])),
  'diagnostics.md': diagnosticsPage(),
  'metrics.md': metricsPage(),
  'script-keys.md': scriptKeysPage(),
});
