import type { LiveVehicle } from '../../core/analysis/live-contract.ts';
import type { Side } from '../../core/charts/chart.ts';
import type { Appearance } from '../../core/vehicle/bundled.ts';
import type { Moment } from './moment.ts';
import type { Track } from './scene/track.ts';

/** One side's vehicle at one moment, from a recording or a drive by hand. */
export interface Actor extends Pick<LiveVehicle, 'info' | 'body'> {
  side: Side;
  /** Drawn see-through, to be compared with another. */
  isGhost: boolean;
  model?: Appearance;
  moment: Moment;
  track: Track;
}
