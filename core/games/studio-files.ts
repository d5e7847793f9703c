import type { z } from 'zod';
import { checkScript, SCRIPT_DIAGNOSTICS } from '../drives/read-script.ts';
import { condition, script, step } from '../drives/script.ts';
import { keyOf, pairsAt, rangeOfNode, readStudioYaml } from '../formats/studio-yaml/read.ts';
import { Reporter, type Catalogue, type Diagnostic } from '../text/diagnostic.ts';
import { InputError } from '../text/input-error.ts';
import { extensionOf } from '../text/paths.ts';
import { locate, touches, type SourceFile } from '../text/source.ts';
import { didYouMean } from '../text/suggest.ts';
import type { FileKind, Game } from '../vehicle/game.ts';
import type { Completion, KeySpec, KeyUse, SettingSpec } from '../vehicle/keys.ts';
import { editSetting, readSettingsFile } from '../vehicle/settings-file.ts';
import { readSetting } from '../vehicle/settings.ts';
import { GAMES } from './registry.ts';

/** What can be done with a file, whether it is a game's or the studio's own. */
export type FileServices = Pick<Game, 'show' | 'check' | 'edit' | 'keyAt' | 'complete' | 'focus'>;

const meaningOf = (field: z.ZodType): string =>
  field.description ?? meaningOf((field as z.ZodOptional<z.ZodType>).unwrap());

const keysOf = (schema: z.ZodObject<Record<string, z.ZodType>>, prefix: string): KeySpec[] =>
  Object.entries(schema.shape).map(([name, field]) => ({
    name: prefix + name,
    type: 'text',
    meaning: meaningOf(field),
  }));

const EXTENSIONS = ['.yaml', '.yml'];

export const DRIVE_KIND: FileKind = {
  id: 'drive',
  label: 'Drive script',
  syntax: 'yaml',
  extensions: EXTENSIONS,
  keys: [
    ...keysOf(script, ''),
    ...keysOf(step, 'steps.N.'),
    ...keysOf(condition, 'steps.N.until.'),
  ],
};

export const SETTINGS_KIND: FileKind = {
  id: 'settings',
  label: 'Settings',
  syntax: 'yaml',
  extensions: EXTENSIONS,
  keys: [],
};

const SETTINGS_DIAGNOSTICS = {
  'settings-unreadable': {
    severity: 'error',
    summary: 'The settings file isn’t valid YAML, or is of another version.',
  },
  'settings-bad-value': {
    severity: 'error',
    summary: 'A setting with a value of the wrong kind, or one that can’t be simulated.',
  },
  'settings-unknown': {
    severity: 'warning',
    summary: 'A game or setting that the studio doesn’t have.',
    inert: true,
  },
} as const satisfies Catalogue;

export const STUDIO_DIAGNOSTICS: Catalogue = { ...SCRIPT_DIAGNOSTICS, ...SETTINGS_DIAGNOSTICS };

/** The keys with which a build server’s workflow or pipeline runs something. It has `steps` too. */
const BUILD_KEY =
  /^[ \t-]*(jobs|stages|pipelines|run|uses|script|bash|pwsh|powershell|task|checkout|template|image|commands?|args|entrypoint)[ \t]*:/m;
const DRIVING_KEY = /(^[ \t-]*|[{,] *)["']?(throttle|steer|brake|follow|until)["']?[ \t]*:/im;

/** By pattern rather than by parsing, so that a half-typed file keeps its kind. */
export function recogniseStudioFile({ path, text }: SourceFile): FileKind | undefined {
  if (!EXTENSIONS.includes(extensionOf(path))) return undefined;
  if (/\bskidpad["']?\s*:\s*["']?settings/i.test(text)) return SETTINGS_KIND;
  if (!/^[ \t{"']*steps["']?\s*:/im.test(text)) return undefined;
  return BUILD_KEY.test(text) && !DRIVING_KEY.test(text) ? undefined : DRIVE_KIND;
}

export const settingNamed = (game: Game | undefined, name: string): SettingSpec | undefined =>
  game?.settings.find((spec) => spec.name.toLowerCase() === name.toLowerCase());

const gameNamed = (id: string): Game | undefined =>
  GAMES.find((game) => game.id === id.toLowerCase());
const show = (file: SourceFile): unknown => readStudioYaml(file.text).data ?? null;
const offer = (label: string, spec: KeySpec): Completion => ({
  label,
  spec,
  snippet: `${label}: `,
});

const driveServices: FileServices = {
  show,
  check: checkScript,
  edit(file) {
    throw new InputError('A drive script is edited as text', locate(file));
  },
  keyAt(file, offset): KeyUse | undefined {
    const pairs = pairsAt(readStudioYaml(file.text), offset);
    const key = pairs
      .map(keyOf)
      .join('.')
      .replace(/^steps\./, 'steps.N.');
    const keyRange = rangeOfNode(pairs.at(-1)?.key);
    const spec = DRIVE_KIND.keys.find(({ name }) => name === key);
    return keyRange && spec && touches(keyRange, offset) ? { key, spec, keyRange } : undefined;
  },
  complete(file, offset) {
    const line = /[^\r\n]*$/.exec(file.text.slice(Math.max(0, offset - 500), offset))?.[0] ?? '';
    const prefix = /until:\s*\{[^}]*$/.test(line)
      ? 'steps.N.until.'
      : /^[\s-]/.test(line)
        ? 'steps.N.'
        : '';
    return DRIVE_KIND.keys
      .filter(({ name }) => name.startsWith(prefix) && !name.slice(prefix.length).includes('.'))
      .map((spec) => offer(spec.name.slice(prefix.length), spec));
  },
};

function checkSettings(file: SourceFile): Diagnostic[] {
  const reporter = new Reporter(SETTINGS_DIAGNOSTICS, file);
  try {
    for (const { game: id, name, text, keyRange, valueRange } of readSettingsFile(file)) {
      const game = gameNamed(id);
      const spec = settingNamed(game, name);
      const read = spec && readSetting(spec, text);
      if (read && 'fault' in read) reporter.report('settings-bad-value', valueRange, read.fault);
      if (spec) continue;
      const meant = didYouMean(name, game?.settings.map((setting) => setting.name) ?? []);
      const message = game
        ? `${game.title} has no setting "${name}".${meant ? ` Did you mean ${meant}?` : ''}`
        : `"${id}" isn’t one of ${GAMES.map((known) => known.id).join(', ')}, so nothing under it counts.`;
      reporter.report('settings-unknown', keyRange, message);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reporter.report('settings-unreadable', error.place?.range, error.message);
  }
  return reporter.diagnostics;
}

const settingsServices: FileServices = {
  show,
  check: checkSettings,
  /** The key is `GAME.NAME`, or `GAME.vehicles.VEHICLE.NAME`. */
  edit(file, key, value) {
    const [, id = '', vehicle, name = ''] =
      /^([^.]+)\.(?:vehicles\.([^.]+)\.)?(.+)$/.exec(key) ?? [];
    const spec = settingNamed(gameNamed(id), name);
    if (!spec)
      throw new InputError(
        `"${key}" isn’t GAME.SETTING or GAME.vehicles.VEHICLE.SETTING`,
        locate(file),
      );
    const read = readSetting(spec, value);
    if ('fault' in read) throw new InputError(read.fault, locate(file));
    return editSetting(file, { game: id.toLowerCase(), vehicle, name: spec.name }, value);
  },
  keyAt(file, offset) {
    if (checkSettings(file).some(({ code }) => code === 'settings-unreadable')) return undefined;
    const entry = readSettingsFile(file).find(({ keyRange }) => touches(keyRange, offset));
    const spec = entry && settingNamed(gameNamed(entry.game), entry.name);
    return (
      entry &&
      spec && { key: spec.name, spec, keyRange: entry.keyRange, valueRange: entry.valueRange }
    );
  },
  complete(file, offset) {
    const heading = [...file.text.slice(0, offset).matchAll(/^(\w+):/gm)].at(-1);
    return gameNamed(heading?.[1] ?? '')?.settings.map((spec) => offer(spec.name, spec)) ?? [];
  },
};

export const studioServices = (kind: FileKind): FileServices =>
  kind === DRIVE_KIND ? driveServices : settingsServices;
