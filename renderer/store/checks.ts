import { unwrap } from '../../core/analysis/outcome.ts';
import { relatedFiles } from '../../core/games/files.ts';
import { identify } from '../../core/games/index.ts';
import { settingsFileOf } from '../../core/games/setup.ts';
import type { Diagnostic } from '../../core/text/diagnostic.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { problemOf } from '../../electron/contract/problem.ts';
import { jobs } from './bridge.ts';
import { newestWins } from './newest-wins.ts';
import { warn } from './notices.ts';
import { folderFiles, pathsOf, sameSetup, setupOf, sourceOf } from './setups.ts';
import { studio, update, whenChanged } from './state.ts';
import { throttled } from './throttled.ts';

/** An edit's drive and charts come first, and its check follows within this time. */
const TYPING_MS = 150;

/** Each file's last check and what it rested on, so that a keystroke rechecks only what it touches. */
const checked = new Map<string, { inputs: Setup; diagnostics: Diagnostic[] }>();

async function checkAll(files: readonly SourceFile[], signal: AbortSignal): Promise<void> {
  const folder = folderFiles();
  const listed = new Set(pathsOf(folder));
  const settings = settingsFileOf(setupOf('b') ?? { files: [] });
  for (const file of files) {
    const last = checked.get(file.path);
    // A tab that was left over from another mod folder keeps the files that it linked to there.
    const earlier = listed.has(file.path) ? undefined : last?.inputs.neighbours;
    const neighbours = earlier?.length ? earlier : relatedFiles([file], folder);
    const inputs = { files: settings ? [file, settings] : [file], neighbours };
    if (last && sameSetup(last.inputs, inputs)) continue;
    const diagnostics = unwrap(await jobs('check', { file, neighbours, settings }, signal));
    // Ranges and fixes are offsets into the text, so they hold only for the text that was checked.
    if ((studio().documents[file.path] ?? file).text === file.text)
      checked.set(file.path, { inputs, diagnostics });
  }
  publish();
}

function publish(): void {
  const { folder, tabs, settingsPath, diagnostics: before } = studio();
  const wanted = new Set([...tabs, settingsPath, ...folder.files.map(({ path }) => path)]);
  for (const path of checked.keys()) if (!wanted.has(path)) checked.delete(path);

  const changed = ([path, { diagnostics }]: [string, { diagnostics: Diagnostic[] }]): boolean =>
    before[path] !== diagnostics;
  if (checked.size === Object.keys(before).length && ![...checked].some(changed)) return;
  const entries = [...checked].map(([path, { diagnostics }]) => [path, diagnostics] as const);
  update({ diagnostics: Object.fromEntries(entries) });
}

function checkOpenFiles(signal: AbortSignal): Promise<void> {
  const { documents, tabs, settingsPath } = studio();
  const open = Object.values(documents).filter(
    ({ path }) => tabs.includes(path) || path === settingsPath,
  );
  return checkAll(open.map(sourceOf), signal);
}

const checkFolder = (signal: AbortSignal): Promise<void> =>
  checkAll(folderFiles().filter(identify), signal);

/** From now on, open files are checked at each edit, and the mod folder when its files change. */
export function keepDiagnosticsFresh(): void {
  const onError = (error: unknown): void => warn(problemOf(error));
  const checkOpen = newestWins(checkOpenFiles, onError);
  whenChanged(['documents'], throttled(TYPING_MS, checkOpen));
  whenChanged(['tabs', 'folder'], checkOpen);
  whenChanged(['folder', 'tabs'], newestWins(checkFolder, onError));
}
