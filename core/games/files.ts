import { Reporter, type Catalogue, type Diagnostic } from '../text/diagnostic.ts';
import type { TextEdit } from '../text/edits.ts';
import { InputError } from '../text/input-error.ts';
import { extensionOf } from '../text/paths.ts';
import type { Range, SourceFile } from '../text/source.ts';
import type { FolderEntry } from '../vehicle/game.ts';
import type { Completion, KeyUse } from '../vehicle/keys.ts';
import { lookupIn } from '../vehicle/settings-file.ts';
import { Settings } from '../vehicle/settings.ts';
import {
  EXTENSIONS,
  GAMES,
  identify,
  identifyAmong,
  SETTINGS_KIND,
  type Identity,
} from './index.ts';
import { ownersAmong } from './owners.ts';
import { STUDIO_DIAGNOSTICS } from './studio-files.ts';

// What can be done with any one file, without knowing whose it is.

const FILE_DIAGNOSTICS = {
  'unknown-file': { severity: 'info', summary: 'The file is nothing that the studio reads.' },
  unreadable: {
    severity: 'error',
    summary: 'The file can’t be read at all: it is missing, binary, or past a limit.',
  },
} as const satisfies Catalogue;

/** The diagnostics that belong to no game. */
export const GENERAL_DIAGNOSTICS: Catalogue = { ...FILE_DIAGNOSTICS, ...STUDIO_DIAGNOSTICS };

function whyUnknown({ path }: SourceFile): string {
  return EXTENSIONS.includes(extensionOf(path))
    ? 'It holds no vehicle, profile, drive script or settings that the studio knows'
    : `The studio reads only ${EXTENSIONS.join(', ')} files`;
}

export function identifyOrThrow(file: SourceFile, neighbours?: readonly SourceFile[]): Identity {
  const identity = identifyAmong(file, neighbours);
  if (!identity) throw new InputError(whyUnknown(file), { file: file.path });
  return identity;
}

/** Whether a file that was only found in a folder is worth listing and checking. */
export function isOfInterest(file: SourceFile): boolean {
  const identity = identify(file);
  return !!identity && !identity.game?.roots?.isIncidental(file);
}

/** The file as its game reads it, as JSON; `null` for one that no game reads. */
export const showFile = (file: SourceFile): unknown => identify(file)?.services.show(file) ?? null;

/** `neighbours` are the mod folder's files, or those of `relatedFiles`. */
export function checkFile(
  file: SourceFile,
  neighbours: readonly SourceFile[] = [],
  settingsFile?: SourceFile,
): Diagnostic[] {
  const identity = identifyAmong(file, neighbours);
  const reporter = new Reporter(FILE_DIAGNOSTICS, file);
  try {
    if (identity)
      return identity.services.check(file, neighbours, settingsFor(identity, file, settingsFile));
    reporter.report('unknown-file', undefined, whyUnknown(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reporter.report(
      'unreadable',
      error.place?.file === file.path ? error.place.range : undefined,
      error.message,
    );
  }
  return reporter.diagnostics;
}

/** A broken settings file is reported on its own, and doesn't stop other files being checked. */
function settingsFor(
  { game }: Identity,
  checked: SourceFile,
  file: SourceFile | undefined,
): Settings {
  if (!game) return new Settings([]);
  const usable =
    file &&
    identify(file)?.kind === SETTINGS_KIND &&
    checkFile(file).every(({ severity }) => severity !== 'error');
  return new Settings(
    game.settings,
    usable ? lookupIn(file, game.id, ownersAmong(game, [checked])) : undefined,
  );
}

export const editFile = (
  file: SourceFile,
  key: string,
  value: string,
  neighbours?: readonly SourceFile[],
): TextEdit[] => identifyOrThrow(file, neighbours).services.edit(file, key, value, neighbours);

export const keyAt = (file: SourceFile, offset: number): KeyUse | undefined =>
  identify(file)?.services.keyAt(file, offset);

export const completeAt = (file: SourceFile, offset: number): Completion[] =>
  identify(file)?.services.complete(file, offset) ?? [];

export const focusOf = (file: SourceFile, vehicle?: string): Range | undefined =>
  identify(file)?.services.focus?.(file, vehicle);

/** Those files of a folder that checking or resolving `files` needs. */
export function relatedFiles(
  files: readonly SourceFile[],
  folder: readonly SourceFile[],
): SourceFile[] {
  return GAMES.flatMap((game) => {
    const own = files.filter((file) => identify(file)?.game === game);
    return own.length > 0 ? game.related(own, folder) : [];
  });
}

export const surveyFolder = (folder: readonly SourceFile[]): FolderEntry[] =>
  GAMES.flatMap((game) => game.survey(folder));
