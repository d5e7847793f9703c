import { GAMES } from '../core/games/index.ts';
import { InputError } from '../core/text/input-error.ts';
import type { SourceFile } from '../core/text/source.ts';
import { isFolder } from '../host/paths.ts';
import type { ScanProblem } from '../host/scan.ts';
import { readNamed, workspace } from './inputs.ts';
import { absolute } from './names.ts';

/** `named` is false for what was found in a folder. */
export type Listed = { named: boolean } & ({ file: SourceFile } | { problem: ScanProblem });

/** Games keep binary data under the same extensions, which is a fault only in an asset's place. */
const isFault = ({ file, binary }: ScanProblem): boolean =>
  !binary || GAMES.some(({ roots }) => roots?.readsAsText(file));

/** The files that these paths stand for, in order. One that can't be read doesn't stop the rest. */
export async function list(paths: readonly string[]): Promise<Listed[]> {
  const items: Listed[] = [];
  for (const path of paths) {
    try {
      if (await isFolder(path)) {
        const { files, problems } = await workspace.index(absolute(path));
        await workspace.open(absolute(path));
        for (const file of files) items.push({ named: false, file });
        for (const problem of problems.filter(isFault))
          items.push({ named: false, problem: { ...problem, binary: false } });
      } else items.push({ named: true, file: await readNamed(path) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const problem = { file: absolute(path), message: error.message, binary: false };
      items.push({ named: true, problem });
    }
  }
  return items;
}
