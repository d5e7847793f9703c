import { throttle } from 'es-toolkit';
import type { Diagnostic } from '../../core/text/diagnostic.ts';
import { task } from './bridge.ts';
import { whenFolderChanges } from './folder.ts';
import { newestWins } from './newest-wins.ts';
import { report } from './notices.ts';
import { settingsFile } from './setups.ts';
import { studio, update, whenChanged } from './state.ts';

/** An edit's drive and charts come first, and its check follows within this time. */
const TYPING_MS = 150;

function openPaths(): string[] {
  const { tabs, settingsPath } = studio();
  return [...new Set([...tabs, settingsPath ?? []].flat())];
}

async function checkOpenFiles(signal: AbortSignal): Promise<void> {
  const { documents: before } = studio();
  const checked = await task('check', { paths: openPaths(), settings: settingsFile() }, { signal });
  const { documents, diagnostics, kinds } = studio();
  const news = { diagnostics: { ...diagnostics }, kinds: { ...kinds } };
  for (const [path, { kind, diagnostics: found }] of Object.entries(checked)) {
    // Ranges and fixes are offsets into the text, so they hold only for the text that was checked.
    if (documents[path]?.text !== before[path].text) continue;
    news.diagnostics[path] = found;
    news.kinds[path] = kind;
  }
  update(news);
}

async function checkFolder(signal: AbortSignal): Promise<void> {
  const { home } = studio().folder;
  if (home === undefined) return;
  const found = await task('checkFolder', { home, settings: settingsFile() }, { signal });
  const { diagnostics } = studio();
  // An open file's own check is the newer one.
  const open = openPaths().map((path): [string, Diagnostic[]] => [path, diagnostics[path] ?? []]);
  update({ diagnostics: { ...found, ...Object.fromEntries(open) } });
}

/** From now on, open files are checked at each edit, and the mod folder when its files change. */
export function keepDiagnosticsFresh(): void {
  const checkOpen = newestWins(checkOpenFiles, report);
  whenChanged(['documents'], throttle(checkOpen, TYPING_MS, { edges: ['trailing'] }));
  whenChanged(['tabs', 'folder'], checkOpen);
  whenFolderChanges(newestWins(checkFolder, report));
}
