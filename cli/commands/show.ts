import { stringify } from 'yaml';
import { attempt, type Outcome } from '../../core/analysis/outcome.ts';
import { showFile } from '../../core/games/files.ts';
import { GAMES, identify } from '../../core/games/index.ts';
import { withPlace } from '../../core/text/input-error.ts';
import { extensionOf } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { list, type Listed } from '../listing.ts';
import { asTyped } from '../names.ts';
import type { OutputOptions } from '../options.ts';
import { note, print, printJson } from '../output.ts';

/** The extension picks the syntax, so a file of no known kind still has a tree. */
function read(file: SourceFile): unknown {
  if (identify(file)) return showFile(file);
  const extension = extensionOf(file.path);
  const reader = GAMES.find(({ kinds }) =>
    kinds.some((kind) => kind.extensions.includes(extension)),
  );
  return reader?.show(file) ?? null;
}

const treeOf = (item: Listed): Outcome<unknown> =>
  'file' in item ? attempt(() => read(item.file)) : { ok: false, problem: item.problem };

export async function show(paths: string[], { json }: OutputOptions): Promise<void> {
  for (const item of await list(paths)) {
    if ('problem' in item && item.problem.binary) continue;
    const file = asTyped('file' in item ? item.file.path : item.problem.file);
    const tree = treeOf(item);
    if (!tree.ok) {
      const { message, place } = tree.problem;
      process.exitCode = 1;
      note(withPlace({ message, place: { ...place, file } }));
      if (json) printJson({ file, tree: null, error: message });
    } else if (json) printJson({ file, tree: tree.value });
    else print(`# ${file}\n${stringify(tree.value, { aliasDuplicateObjects: false })}`);
  }
}
