import { choicesOf, sameChoices } from '../games/choices.ts';
import { surveyFolder } from '../games/files.ts';
import { identify } from '../games/index.ts';
import { neighboursFor, prepare, settingsFileOf, withFiles } from '../games/setup.ts';
import type { SourceFile } from '../text/source.ts';
import { isExtracted } from '../unity/extracted.ts';
import type { Choices } from '../vehicle/choices.ts';
import type { FolderEntry, Setup } from '../vehicle/game.ts';
import { attempt } from './outcome.ts';

/** Which files make a setup. Their texts are whatever the user sees in them. */
export interface Selection extends Choices {
  paths: string[];
}

/** What a file is, as far as the file alone tells. */
export interface FileIdentity {
  kind: string;
  /** Absent for the studio's own files. */
  game?: string;
  role?: FolderEntry['role'];
}

export type FileInUse = SourceFile & { kind?: string };

export interface ResolvedSelection {
  /** Without the files that the vehicle's own links now stand for. */
  selection: Selection;
  setup: Setup;
  inUse: FileInUse[];
  /** By kind, the paths that the vehicle's own links lead to. */
  linked: Record<string, string>;
}

export function identityOf(file: SourceFile): FileIdentity | undefined {
  const identity = identify(file);
  if (!identity) return undefined;
  const roles = surveyFolder([file]).map(({ role }) => role);
  const role = roles.includes('vehicle') ? 'vehicle' : roles.at(0);
  return { kind: identity.kind.id, game: identity.game?.id, role };
}

/** The files that a setup really drives: its own, and those that they link to or fall back on. */
export function filesInUse(setup: Setup): FileInUse[] {
  const assembled = attempt(() => [...prepare(setup).setup.files, settingsFileOf(setup) ?? []]);
  const files = assembled.ok ? assembled.value.flat() : setup.files;
  // A bundle's prefab is no file of the user's, to be opened, saved or put in a report.
  return files
    .filter(({ text }) => !isExtracted(text))
    .map((file) => ({ ...file, kind: identify(file)?.kind.id }));
}

export const sameFiles = (a: readonly SourceFile[] = [], b: readonly SourceFile[] = []): boolean =>
  a.length === b.length && a.every(({ path, text }, i) => path === b[i].path && text === b[i].text);

export const sameSetup = (a: Setup, b: Setup): boolean =>
  sameChoices(a, b) && sameFiles(a.files, b.files) && sameFiles(a.neighbours, b.neighbours);

/** The setup with a file in place of its own of that kind. Choices go with the car that they were made for. */
export function withFile(setup: Setup, file: SourceFile, vehicle = setup.vehicle): Setup {
  const { files } = withFiles(setup, [file]);
  const isSameGame = setup.files.some((own) => identify(own)?.game === identify(file)?.game);
  if (isSameGame && vehicle === setup.vehicle) return { ...choicesOf(setup), files };
  return { files, vehicle: vehicle === setup.vehicle ? undefined : vehicle };
}

/**
 * A file that is listed beside a vehicle, such as a profile on trial, overrides the vehicle's link.
 * It leaves the list once the link leads to it, or once the link has changed since `linkedBefore`:
 * from then on the vehicle's text says what is driven.
 */
export function resolveSelection(
  listed: Setup,
  folder: readonly SourceFile[],
  linkedBefore?: ResolvedSelection['linked'],
): ResolvedSelection {
  const resolve = (files: SourceFile[]): Pick<ResolvedSelection, 'setup' | 'inUse'> => {
    const setup = { ...listed, files, neighbours: neighboursFor({ ...listed, files }, folder) };
    return { setup, inUse: filesInUse(setup) };
  };
  const ofGame = listed.files.filter((file) => identify(file)?.game);
  const vehicle =
    ofGame.length > 1 ? ofGame.find((file) => identityOf(file)?.role === 'vehicle') : undefined;
  const onTrial = vehicle ? ofGame.filter((file) => file !== vehicle) : [];
  const alone = resolve(listed.files.filter((file) => !onTrial.includes(file)));
  const linked = Object.fromEntries(alone.inUse.map(({ kind = '', path }) => [kind, path]));

  const isOverruled = (file: SourceFile): boolean => {
    const kind = identify(file)?.kind.id ?? '';
    const [before, now] = [linkedBefore?.[kind], linked[kind]];
    // A vehicle that can't be read for a moment, in mid-edit, has no links at all.
    return now === file.path || (before !== undefined && now !== undefined && now !== before);
  };
  const kept = listed.files.filter((file) => !(onTrial.includes(file) && isOverruled(file)));
  return {
    selection: { ...choicesOf(listed), paths: kept.map(({ path }) => path) },
    ...(kept.length === alone.setup.files.length ? alone : resolve(kept)),
    linked,
  };
}
