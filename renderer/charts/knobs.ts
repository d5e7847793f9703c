import { scaleOf, type Chart, type ChartHandle } from '../../core/charts/chart.ts';
import { isOn, type Frame } from '../../core/charts/drawing/frame.ts';
import { roundStep, type Scale } from '../../core/charts/scale.ts';
import { tidy } from '../../core/text/units.ts';
import type { Field } from '../../core/vehicle/keys.ts';
import type { HandleKey, Point } from '../../core/vehicle/plot.ts';

/** Whatever can be dragged on a chart: a point of a curve, or a threshold by its tab. */
export interface Knob extends ChartHandle {
  id: string;
  yScale: Scale;
  isRule: boolean;
}

/** A drag moves a value in round steps of about this share of the axis, and a key press in these. */
const DRAG_STEPS = 500;
const KEY_STEPS = 100;
/** A threshold's tab stands this many pixels inside the plot's edge. */
const TAB_INSET = 2;

export function knobsOf(chart: Chart, frame: Frame): Knob[] {
  const points = (chart.handles ?? []).map((handle) => ({
    ...handle,
    yScale: scaleOf(chart, handle),
    isRule: false,
  }));
  const tabs = (chart.rules ?? []).flatMap(({ side, label, axis, value, key }) => {
    const at: Point =
      axis === 'x'
        ? [value, frame.y.invert(frame.top + TAB_INSET)]
        : [frame.x.invert(frame.right - TAB_INSET), value];
    return side === 'b' && key ? [{ label, at, [axis]: key, yScale: chart.y, isRule: true }] : [];
  });
  return [...points, ...tabs]
    .map((knob: Omit<Knob, 'id'>) => ({
      ...knob,
      id: [knob.label, knob.x?.key, knob.y?.key].join(' '),
    }))
    .filter(({ x, y, at }) => (x ?? y) && isOn(chart.x, at[0]));
}

/** One direction in which a knob moves. */
export class Track {
  constructor(
    readonly tie: HandleKey,
    private readonly scale: Scale,
    private readonly field: Field | undefined,
  ) {}

  /** The nearest place at which the field has a round value. It never passes below the axis. */
  snap(coordinate: number, steps = DRAG_STEPS): number {
    const step = this.step(steps);
    return Math.round(Math.max(this.scale.min, coordinate) / step) * step;
  }

  /** The same, but never past the axis's end, where a knob isn't drawn. */
  snapWithin(coordinate: number): number {
    const step = this.step(DRAG_STEPS);
    const last = Math.min(this.scale.max, Math.floor(this.scale.max / step) * step);
    return Math.min(this.snap(coordinate), last);
  }

  nudge(coordinate: number, presses: number): number {
    return this.snap(coordinate + presses * this.step(KEY_STEPS), KEY_STEPS);
  }

  /** The field's value at a place, as it is written. */
  text(coordinate: number): string {
    return tidy(coordinate / this.tie.scale, 7);
  }

  private step(steps: number): number {
    const perUnit = Math.abs(this.tie.scale);
    const step = roundStep((this.scale.max - this.scale.min) / perUnit, steps);
    return perUnit * (this.field?.spec.type === 'integer' ? Math.max(1, step) : step);
  }
}

/** Its x track and its y track. It has none along which its field can't be written. */
export function tracksOf(knob: Knob, chart: Chart, fields: readonly Field[]) {
  const track = (tie: HandleKey | undefined, scale: Scale): Track | undefined => {
    const field = tie && fields.find(({ key }) => key === tie.key);
    const isUsable = tie && Number.isFinite(tie.scale) && tie.scale !== 0 && !field?.readOnly;
    return isUsable ? new Track(tie, scale, field) : undefined;
  };
  return [track(knob.x, chart.x), track(knob.y, knob.yScale)] as const;
}
