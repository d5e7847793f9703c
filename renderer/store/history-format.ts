import { choicesOf } from '../../core/games/choices.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Stored } from '../../electron/contract/stored.ts';
import type { PastRun } from './state.ts';

type Packed = Stored<'history'>;

/** Older runs are left out once the distinct texts hold this many characters. */
const MOST_CHARACTERS = 16_000_000;

export function packHistory(history: readonly PastRun[], room = MOST_CHARACTERS): Packed {
  const indices = new Map<string, number>();
  const pack = ({ path, text }: SourceFile): Packed['runs'][number]['drive'] => {
    const index = indices.get(text) ?? indices.size;
    if (index === indices.size) room -= text.length;
    indices.set(text, index);
    return { path, text: index };
  };
  const runs: Packed['runs'] = [];
  let kept = 0;
  for (const { setup, drive, ...rest } of history) {
    const { files, neighbours = [] } = setup;
    const inputs = { drive: pack(drive), files: files.map(pack), neighbours: neighbours.map(pack) };
    if (room < 0) break;
    runs.push({ ...rest, ...inputs, ...choicesOf(setup) });
    kept = indices.size;
  }
  return { texts: [...indices.keys()].slice(0, kept), runs };
}

export function unpackHistory({ texts, runs }: Packed): PastRun[] {
  const unpack = ({ path, text }: Packed['runs'][number]['drive']): SourceFile => ({
    path,
    text: texts[text] ?? '',
  });
  return runs.map(({ time, name, summary, metrics, drive, files, neighbours, ...choices }) => ({
    ...{ time, name, summary, metrics },
    drive: unpack(drive),
    setup: { files: files.map(unpack), neighbours: neighbours.map(unpack), ...choices },
  }));
}
