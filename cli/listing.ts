import { basename, dirname } from 'node:path';
import { InputError } from '../core/text/input-error.ts';
import { extensionOf, stemOf } from '../core/text/paths.ts';
import type { SourceFile } from '../core/text/source.ts';
import type { ScanProblem } from '../host/scan.ts';
import { isFolder, readNamed, workspace } from './inputs.ts';
import { absolute } from './names.ts';

/** `named` is false for what was found in a folder. */
export type Listed = { named: boolean } & ({ file: SourceFile } | { problem: ScanProblem });

/** A .dat that is named as its folder's asset must be text, so there being binary is a fault. */
function judged(problem: ScanProblem): ScanProblem {
  const { file } = problem;
  const assetNames = [basename(dirname(file)).toLowerCase(), 'asset'];
  const isAsset = extensionOf(file) === '.dat' && assetNames.includes(stemOf(file).toLowerCase());
  return isAsset ? { ...problem, binary: false } : problem;
}

/** The files that these paths stand for, in order. One that can't be read doesn't stop the rest. */
export async function list(paths: readonly string[]): Promise<Listed[]> {
  const items: Listed[] = [];
  for (const path of paths) {
    try {
      if (await isFolder(path)) {
        const { files, problems } = await workspace.index(absolute(path));
        await workspace.open(absolute(path));
        for (const file of files) items.push({ named: false, file });
        for (const problem of problems.map(judged)) items.push({ named: false, problem });
      } else items.push({ named: true, file: await readNamed(path) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const problem = { file: absolute(path), message: error.message, binary: false };
      items.push({ named: true, problem });
    }
  }
  return items;
}
