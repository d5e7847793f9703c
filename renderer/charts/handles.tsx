import { useMemo, useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import type { Chart } from '../../core/charts/chart.ts';
import { yOf, type Frame } from '../../core/charts/drawing/frame.ts';
import { quantityOn } from '../../core/charts/scale.ts';
import type { Field } from '../../core/vehicle/keys.ts';
import type { Point } from '../../core/vehicle/plot.ts';
import { ask, setFields, useStudio } from '../store/index.ts';
import { knobsOf, tracksOf, type Knob } from './knobs.ts';

/** With more knobs than this, Tab stops at one of them, and Page Up and Down reach the rest. */
const MOST_TAB_STOPS = 12;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const NO_FIELDS: readonly Field[] = [];

/** The cautions that the user has accepted. */
const accepted = new Set<string>();

/** Asks about a field that shouldn't be changed unasked, and says whether it may be now. */
function mayEdit(knob: Knob, fields: readonly Field[]): boolean {
  const keys = [knob.x?.key, knob.y?.key];
  const { key, caution } = fields.find((field) => field.caution && keys.includes(field.key)) ?? {};
  if (!caution || accepted.has(caution)) return true;
  void ask(`Change ${key}?`, caution, ['Allow changes']).then(
    (yes) => yes && accepted.add(caution),
  );
  return false;
}

interface HandlesProps {
  chart: Chart;
  frame: Frame;
  /** While a knob is dragged, the axes must hold still under the pointer. */
  onDrag: (isDragging: boolean) => void;
}

/** Where a knob was put, until the chart that follows from it has been drawn. */
interface Held {
  id: string;
  at: Point;
  series: Chart['series'];
}

/** The points and thresholds of B that can be dragged, or moved with the arrow keys. */
export function Handles({ chart, frame, onDrag }: HandlesProps) {
  const fields = useStudio(({ results }) => results.b.evaluation?.info.fields) ?? NO_FIELDS;
  const knobs = useMemo(
    () => knobsOf(chart, frame).filter((knob) => tracksOf(knob, chart, fields).some(Boolean)),
    [chart, frame, fields],
  );
  const [held, setHeld] = useState<Held>();
  const [active, setActive] = useState<string>();
  /** From the pointer to the knob's middle, while it is dragged. */
  const [offset, setOffset] = useState<Point>();
  const gesture = useRef('');
  const lastPut = useRef<{ id: string; at: Point }>(undefined);

  const placeOf = ({ id, at }: Knob): Point =>
    held?.id === id && (offset || held.series === chart.series) ? held.at : at;
  const pixelsOf = (knob: Knob): Point => {
    const [x, y] = placeOf(knob);
    return [frame.x(x), yOf(frame, knob)(y)];
  };

  function put(knob: Knob, at: Point): void {
    const before = lastPut.current?.id === knob.id ? lastPut.current.at : knob.at;
    const values = tracksOf(knob, chart, fields).flatMap((track, axis) =>
      track && at[axis] !== before[axis] ? [[track.tie.key, track.text(at[axis])] as const] : [],
    );
    if (values.length === 0) return;
    lastPut.current = { id: knob.id, at };
    setHeld({ id: knob.id, at, series: chart.series });
    void setFields(Object.fromEntries(values), gesture.current);
  }

  function begin(): void {
    gesture.current = crypto.randomUUID();
    lastPut.current = undefined;
  }

  function press(knob: Knob, event: PointerEvent<SVGGElement>): void {
    if (event.button !== 0 || !mayEdit(knob, fields)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const [x, y] = pixelsOf(knob);
    begin();
    setHeld(undefined);
    setOffset([x - event.clientX, y - event.clientY]);
    onDrag(true);
    // The document hears of it even when the knob is gone by then.
    document.addEventListener('lostpointercapture', release, { once: true });
  }

  function drag(knob: Knob, event: PointerEvent): void {
    const { clientX, clientY, currentTarget, pointerId } = event;
    if (!offset || !currentTarget.hasPointerCapture(pointerId)) return;
    const [across, up] = tracksOf(knob, chart, fields);
    put(knob, [
      across?.snapWithin(frame.x.invert(clientX + offset[0])) ?? knob.at[0],
      // Up to the top of the drawing, so that a point at the top of its axis can still be raised.
      up?.snap(yOf(frame, knob).invert(Math.max(0, clientY + offset[1]))) ?? knob.at[1],
    ]);
  }

  function release(): void {
    setOffset(undefined);
    begin();
    onDrag(false);
  }

  function type(knob: Knob, event: KeyboardEvent<SVGGElement>): void {
    const { key, currentTarget, shiftKey } = event;
    const arrow = ARROWS[key];
    if (key === 'PageDown' || key === 'PageUp') {
      const next = currentTarget[key === 'PageUp' ? 'previousSibling' : 'nextSibling'];
      if (next instanceof SVGElement) next.focus();
    } else if (!arrow) return;
    event.preventDefault();
    if (!arrow || !mayEdit(knob, fields)) return;
    const [across, up] = tracksOf(knob, chart, fields);
    // A held key repeats faster than drives end, so it goes on from its own last step.
    if (!event.repeat) lastPut.current = { id: knob.id, at: placeOf(knob) };
    const [x, y] = lastPut.current?.at ?? knob.at;
    const presses = (arrow[0] + arrow[1]) * (shiftKey ? 10 : 1);
    if (across && (arrow[0] !== 0 || !up)) put(knob, [across.nudge(x, presses), y]);
    else if (up) put(knob, [x, up.nudge(y, presses)]);
  }

  const describe = (knob: Knob): string => {
    const [x, y] = placeOf(knob);
    const parts = [knob.x && quantityOn(chart.x, x), knob.y && quantityOn(knob.yScale, y)];
    return parts.filter(Boolean).join(', ');
  };
  const shown = knobs.find(({ id }) => id === active);
  const isCrowded = knobs.length > MOST_TAB_STOPS;

  return (
    <>
      <g className="side-b">
        {knobs.map((knob, index) => (
          <g
            key={knob.id}
            className={`knob moves-${knob.x ? 'x' : ''}${knob.y ? 'y' : ''}`}
            transform={`translate(${pixelsOf(knob).join(' ')})`}
            role="slider"
            tabIndex={!isCrowded || index === 0 || knob.isRule ? 0 : -1}
            aria-label={knob.label}
            aria-valuenow={placeOf(knob)[knob.y ? 1 : 0]}
            aria-valuetext={describe(knob)}
            onFocus={() => (begin(), setActive(knob.id))}
            onBlur={() => (setHeld(undefined), setActive(undefined))}
            onPointerEnter={() => setActive(knob.id)}
            onPointerLeave={() => setActive(undefined)}
            onPointerDown={(event) => press(knob, event)}
            onPointerMove={(event) => drag(knob, event)}
            onKeyDown={(event) => type(knob, event)}
          >
            <circle className="reach" r={9} />
            {knob.isRule ? (
              <path className="knob" d="M0 -5.5l5.5 5.5l-5.5 5.5l-5.5 -5.5z" />
            ) : (
              <circle className="knob" r={isCrowded ? 2.5 : 4} />
            )}
          </g>
        ))}
      </g>
      {shown && (
        <KnobName text={`${shown.label}: ${describe(shown)}`} at={pixelsOf(shown)} frame={frame} />
      )}
    </>
  );
}

function KnobName({ text, at: [x, y], frame }: { text: string; at: Point; frame: Frame }) {
  const isAtRight = x > frame.width / 2;
  return (
    <text
      className={`name knob-name ${isAtRight ? 'anchor-end' : ''}`}
      x={x + (isAtRight ? 8 : -8)}
      y={y < frame.top + 30 ? y + 27 : y - 18}
    >
      {text}
    </text>
  );
}
