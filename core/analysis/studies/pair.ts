import type { Figures } from '../../drives/figures.ts';
import type { SourceFile } from '../../text/source.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { Measurement } from '../measure.ts';
import { fromOneSpeed } from '../one-speed.ts';
import { unwrap } from '../outcome.ts';
import { figuresIn, type Workers } from './study.ts';

export type Pair<Item> = [a: Item, b: Item];

/** The figures of A and of B, with their stops from one speed. */
export async function measurePair(
  workers: Workers,
  setups: Pair<Setup>,
  measurement: Measurement = {},
): Promise<Pair<Figures>> {
  const [a, b] = await Promise.all(
    setups.map((setup) => workers.run('figures', { setup, ...measurement }, workers.signal)),
  );
  return levelPair(workers, setups, [unwrap(a), unwrap(b)], measurement.drive);
}

/** The same for figures that are taken already: in `drive`, or else each in its own. */
export async function levelPair(
  { run, signal }: Workers,
  setups: Pair<Setup>,
  figures: Pair<Figures>,
  drive?: SourceFile,
): Promise<Pair<Figures>> {
  const [a, b] = await fromOneSpeed(figures, (sides, order) =>
    Promise.all(
      sides.map(async (side) =>
        figuresIn(await run('figures', { setup: setups[side], drive, ...order }, signal)),
      ),
    ),
  );
  return [a, b];
}
