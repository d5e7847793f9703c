import { useMemo, useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import type { Chart } from '../../core/charts/chart.ts';
import { quantityOn } from '../../core/charts/scale.ts';
import { pixelX, pixelY, valueX, valueY, type Frame } from '../../core/charts/drawing/frame.ts';
import type { Field } from '../../core/vehicle/keys.ts';
import type { Point } from '../../core/vehicle/plot.ts';
import { ask, setFields, useStudio } from '../store/index.ts';
import { gripsOf, tracksOf, type Grip } from './grips.ts';

/** With more grips than this, Tab stops at one of them, and Page Up and Down reach the rest. */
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
function mayEdit(grip: Grip, fields: readonly Field[]): boolean {
  const keys = [grip.x?.key, grip.y?.key];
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
  /** While a grip is dragged, the axes must hold still under the pointer. */
  onDrag: (isDragging: boolean) => void;
}

/** Where a grip was put, until the chart that follows from it has been drawn. */
interface Held {
  id: string;
  at: Point;
  series: Chart['series'];
}

/** The points and thresholds of B that can be dragged, or moved with the arrow keys. */
export function Handles({ chart, frame, onDrag }: HandlesProps) {
  const fields = useStudio(({ results }) => results.b.evaluation?.info.fields) ?? NO_FIELDS;
  const grips = useMemo(
    () => gripsOf(chart, frame).filter((grip) => tracksOf(grip, chart, fields).some(Boolean)),
    [chart, frame, fields],
  );
  const [held, setHeld] = useState<Held>();
  const [active, setActive] = useState<string>();
  /** From the pointer to the grip's middle, while it is dragged. */
  const [offset, setOffset] = useState<Point>();
  const gesture = useRef('');
  const lastPut = useRef<{ id: string; at: Point }>(undefined);

  const placeOf = ({ id, at }: Grip): Point =>
    held?.id === id && (offset || held.series === chart.series) ? held.at : at;
  const pixelsOf = (grip: Grip): Point => {
    const [x, y] = placeOf(grip);
    return [pixelX(frame, chart.x, x), pixelY(frame, grip.yScale, y)];
  };

  function put(grip: Grip, at: Point): void {
    const before = lastPut.current?.id === grip.id ? lastPut.current.at : grip.at;
    const values = tracksOf(grip, chart, fields).flatMap((track, axis) =>
      track && at[axis] !== before[axis] ? [[track.tie.key, track.text(at[axis])] as const] : [],
    );
    if (values.length === 0) return;
    lastPut.current = { id: grip.id, at };
    setHeld({ id: grip.id, at, series: chart.series });
    setFields(Object.fromEntries(values), gesture.current);
  }

  function begin(): void {
    gesture.current = crypto.randomUUID();
    lastPut.current = undefined;
  }

  function press(grip: Grip, event: PointerEvent<SVGGElement>): void {
    if (event.button !== 0 || !mayEdit(grip, fields)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const [x, y] = pixelsOf(grip);
    begin();
    setHeld(undefined);
    setOffset([x - event.clientX, y - event.clientY]);
    onDrag(true);
  }

  function drag(grip: Grip, { clientX, clientY }: PointerEvent): void {
    if (!offset) return;
    const [across, up] = tracksOf(grip, chart, fields);
    put(grip, [
      across?.snap(valueX(frame, chart.x, clientX + offset[0])) ?? grip.at[0],
      up?.snap(valueY(frame, grip.yScale, clientY + offset[1])) ?? grip.at[1],
    ]);
  }

  function release(): void {
    setOffset(undefined);
    begin();
    onDrag(false);
  }

  function type(grip: Grip, event: KeyboardEvent<SVGGElement>): void {
    const { key, currentTarget, shiftKey } = event;
    const arrow = ARROWS[key];
    if (key === 'PageDown' || key === 'PageUp') {
      const next = currentTarget[key === 'PageUp' ? 'previousSibling' : 'nextSibling'];
      if (next instanceof SVGElement) next.focus();
    } else if (!arrow) return;
    event.preventDefault();
    if (!arrow || !mayEdit(grip, fields)) return;
    const [across, up] = tracksOf(grip, chart, fields);
    // A held key repeats faster than drives end, so it goes on from its own last step.
    if (!event.repeat) lastPut.current = { id: grip.id, at: placeOf(grip) };
    const [x, y] = lastPut.current?.at ?? grip.at;
    const presses = (arrow[0] + arrow[1]) * (shiftKey ? 10 : 1);
    if (across && (arrow[0] !== 0 || !up)) put(grip, [across.nudge(x, presses), y]);
    else if (up) put(grip, [x, up.nudge(y, presses)]);
  }

  const describe = (grip: Grip): string => {
    const [x, y] = placeOf(grip);
    const parts = [grip.x && quantityOn(chart.x, x), grip.y && quantityOn(grip.yScale, y)];
    return parts.filter(Boolean).join(', ');
  };
  const shown = grips.find(({ id }) => id === active);
  const isCrowded = grips.length > MOST_TAB_STOPS;

  return (
    <>
      <g className="side-b">
        {grips.map((grip, index) => (
          <g
            key={grip.id}
            className={`grip moves-${grip.x ? 'x' : ''}${grip.y ? 'y' : ''}`}
            transform={`translate(${pixelsOf(grip).join(' ')})`}
            role="slider"
            tabIndex={!isCrowded || index === 0 || grip.isRule ? 0 : -1}
            aria-label={grip.label}
            aria-valuenow={placeOf(grip)[grip.y ? 1 : 0]}
            aria-valuetext={describe(grip)}
            onFocus={() => (begin(), setActive(grip.id))}
            onBlur={() => (setHeld(undefined), setActive(undefined))}
            onPointerEnter={() => setActive(grip.id)}
            onPointerLeave={() => setActive(undefined)}
            onPointerDown={(event) => press(grip, event)}
            onPointerMove={(event) => drag(grip, event)}
            onLostPointerCapture={release}
            onKeyDown={(event) => type(grip, event)}
          >
            <circle className="reach" r={9} />
            {grip.isRule ? (
              <path className="knob" d="M0 -5.5l5.5 5.5l-5.5 5.5l-5.5 -5.5z" />
            ) : (
              <circle className="knob" r={isCrowded ? 2.5 : 4} />
            )}
          </g>
        ))}
      </g>
      {shown && (
        <GripName text={`${shown.label}: ${describe(shown)}`} at={pixelsOf(shown)} frame={frame} />
      )}
    </>
  );
}

function GripName({ text, at: [x, y], frame }: { text: string; at: Point; frame: Frame }) {
  const isAtRight = x > frame.width / 2;
  return (
    <text
      className={`name grip-name ${isAtRight ? 'anchor-end' : ''}`}
      x={x + (isAtRight ? 8 : -8)}
      y={y < frame.top + 30 ? y + 27 : y - 18}
    >
      {text}
    </text>
  );
}
