import { applyEdits } from '../text/edits.ts';
import { InputError } from '../text/input-error.ts';
import { baseName } from '../text/paths.ts';
import type { SourceFile } from '../text/source.ts';
import type { Cars, Game, GameSetup, Setup } from '../vehicle/game.ts';
import { lookupIn } from '../vehicle/settings-file.ts';
import { readSetting, Settings, type SettingLookup } from '../vehicle/settings.ts';
import type { Vehicle } from '../vehicle/vehicle.ts';
import { choicesOf } from './choices.ts';
import { identifyOrThrow, relatedFiles } from './files.ts';
import { DRIVE_KIND, identify, identifyAmong, SETTINGS_KIND } from './index.ts';
import { calibrationNotes, ownersAmong } from './owners.ts';
import { settingNamed } from './studio-files.ts';

/** A setup sorted out for its game: assembled, and with `set` written into copies of its files. */
export interface Prepared {
  game: Game;
  setup: GameSetup;
}

export const settingsFileOf = (setup: Setup): SourceFile | undefined =>
  setup.files.find((file) => identify(file)?.kind === SETTINGS_KIND);

/** The setup with `others` in place of its files of the same kinds. Another game's files replace all of its own. */
export function withFiles(setup: Setup, others: readonly SourceFile[]): Setup {
  const incoming = others.map((file) => identifyOrThrow(file, setup.neighbours));
  const kept = setup.files.filter((file) => {
    const own = identifyAmong(file, setup.neighbours);
    return !incoming.some(
      ({ kind, game }) => kind === own?.kind || (game && own?.game && game !== own.game),
    );
  });
  return { ...setup, files: [...kept, ...others] };
}

export function gameOf({ files, neighbours }: Setup): Game {
  let game: Game | undefined;
  for (const [index, file] of files.entries()) {
    const { kind, game: own } = identifyOrThrow(file, neighbours);
    const place = { file: file.path };
    if (kind === DRIVE_KIND)
      throw new InputError(
        'This is a drive script: give it as the drive, not as part of the setup',
        place,
      );
    const twin = files
      .slice(0, index)
      .find((earlier) => identifyAmong(earlier, neighbours)?.kind === kind);
    if (twin)
      throw new InputError(
        `A setup takes one file of each kind, and ${baseName(twin.path)} is of this kind too (${kind.label})`,
        place,
      );
    if (game && own && own !== game)
      throw new InputError(
        `This file is for ${own.title}, and an earlier one for ${game.title}`,
        place,
      );
    game ??= own;
  }
  if (!game) throw new InputError('The setup has no game file');
  return game;
}

/** The setting that a field key names, if it names one. */
export const settingFor = (game: Game, key: string): string | undefined =>
  settingNamed(game, key.replace(/^settings\./i, ''))?.name;

export function prepare(given: Setup): Prepared {
  const game = gameOf(given);
  const values = Object.entries(given.set ?? {});
  const files = given.files.filter((file) => identifyAmong(file, given.neighbours)?.game === game);
  const settingsOf = (own: readonly SourceFile[]): Settings =>
    new Settings(game.settings, lookupFor(game, given, own));
  const assemble = (from: readonly SourceFile[]): GameSetup => {
    const setup = {
      files: from,
      neighbours: given.neighbours ?? [],
      ...choicesOf(given),
      settings: settingsOf(from),
    };
    const assembled = game.assemble(setup);
    return { ...setup, files: assembled, settings: settingsOf(assembled) };
  };

  // Only listed and edited files are carried forward, so that an edit may change what is linked.
  let own: readonly SourceFile[] = files;
  for (const [key, value] of values) {
    if (settingFor(game, key)) continue;
    const { file, key: fileKey } = game.route(assemble(own), key);
    const edited = {
      path: file.path,
      text: applyEdits(file.text, game.edit(file, fileKey, value, given.neighbours)),
    };
    own = own.some(({ path }) => path === file.path)
      ? own.map((other) => (other.path === file.path ? edited : other))
      : [...own, edited];
  }
  return { game, setup: assemble(own) };
}

/** Those files of a folder that the setup's own vehicle needs, or that these of its file's cars do. */
export function neighboursFor(
  setup: Setup,
  folder: readonly SourceFile[],
  names: Cars['names'] = [setup.vehicle],
): SourceFile[] {
  try {
    const game = gameOf({ ...setup, neighbours: folder });
    const own = setup.files.filter((file) => identifyAmong(file, folder)?.game === game);
    const settings = new Settings(game.settings, lookupFor(game, setup, own));
    return game.related(own, folder, { names, settings });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Resolving the setup will report the fault.
    return relatedFiles(setup.files, folder);
  }
}

export function resolveSetup(given: Setup): Vehicle {
  const { game, setup } = prepare(given);
  const vehicle = game.resolve(setup);
  const settings = settingsFileOf(given);
  if (!settings) return vehicle;
  return {
    ...vehicle,
    describe() {
      const info = vehicle.describe();
      return { ...info, notes: [...calibrationNotes(info, settings), ...info.notes] };
    },
  };
}

/** What is given for this run beats the settings file. */
function lookupFor(game: Game, setup: Setup, files: readonly SourceFile[]): SettingLookup {
  const given = new Map<string, { text: string }>();
  for (const [key, text] of Object.entries({ ...choicesOf(setup), ...setup.set })) {
    const spec = settingNamed(game, settingFor(game, key) ?? '');
    if (!spec) continue;
    const read = readSetting(spec, text);
    if ('fault' in read) throw new InputError(read.fault);
    given.set(spec.name, { text });
  }
  const file = settingsFileOf(setup);
  const written = file && lookupIn(file, game.id, ownersAmong(game, files));
  return (name, vehicle) => given.get(name) ?? written?.(name, vehicle);
}
