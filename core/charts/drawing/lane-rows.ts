import { SIDE_NAMES, type Lane } from '../chart.ts';

/** One strip under a plot. */
export interface LaneRow {
  label: string;
  /** One side's; or both sides' marks, A's above B's. */
  lanes: Lane[];
  /** It speaks for A and B alike, and so has neither's colour. */
  isShared: boolean;
}

const outlineOf = ({ spans }: Lane): string =>
  spans.map(({ from, text }) => `${from} ${text}`).join();

/**
 * As few strips as say it all, since they take their height from the plot. The first lane always
 * has a strip for each side: most edits move it, and the plot shouldn't jump when one does.
 */
export function laneRows(lanes: readonly Lane[] = []): LaneRow[] {
  const labels = [...new Set(lanes.map(({ label }) => label))];
  const isOneSided = lanes.every(({ side }) => side === lanes[0].side);
  return labels.flatMap((label, index): LaneRow[] => {
    const pair = lanes.filter((lane) => lane.label === label);
    if (isOneSided) return [{ label, lanes: pair, isShared: false }];
    if (!pair[0].labelled) return [{ label, lanes: pair, isShared: true }];
    if (index > 0 && pair.length === 2 && outlineOf(pair[0]) === outlineOf(pair[1]))
      return [{ label, lanes: pair.slice(1), isShared: true }];
    return pair.map((lane) => ({
      label: `${label} ${SIDE_NAMES[lane.side]}`,
      lanes: [lane],
      isShared: false,
    }));
  });
}
