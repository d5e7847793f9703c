import { clamp } from 'es-toolkit';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import type { KeySpec, Scalar } from '../../core/vehicle/keys.ts';
import { ask } from '../store/index.ts';
import { valueText } from '../values/wording.ts';
import { offerPendingText } from './pending-text.ts';
import { nudged, positionOf, valueAt } from './slider-scale.ts';
import type { SetValue } from './use-field-value.ts';

// Plain elements, because a form may hold hundreds of them and is redrawn with every drive.

interface ControlProps {
  id: string;
  spec: KeySpec;
  label: string;
  value: Scalar;
  disabled: boolean;
  onChange: SetValue;
}

const isNumeric = ({ type }: KeySpec): boolean => type === 'number' || type === 'integer';

/** One drag, or one key held down, is one step of undo. */
function useGesture() {
  const gesture = useRef('');
  const begin = (): string => (gesture.current = crypto.randomUUID());
  return { begin, current: () => gesture.current || begin() };
}

function useNudge(
  { spec, value, onChange }: ControlProps,
  keys: Record<string, 1 | -1 | undefined>,
) {
  const gesture = useGesture();
  return (event: KeyboardEvent): void => {
    const direction = keys[event.key];
    if (!direction || typeof value !== 'number') return;
    event.preventDefault();
    const next = nudged(value, direction, spec.type === 'integer');
    const [min, max] = spec.range ?? [-Infinity, Infinity];
    const kept = clamp(next, Math.min(min, value), Math.max(max, value));
    onChange(kept, event.repeat ? gesture.current() : gesture.begin());
  };
}

function Slider(props: ControlProps) {
  const { spec, label, value, disabled, onChange } = props;
  const gesture = useGesture();
  const nudge = useNudge(props, { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 });
  const { range } = spec;
  if (!range) return <span />;
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={valueText(value, spec.unit)}
      // The box beside it takes the same arrow keys, so one tab stop a field is enough.
      tabIndex={-1}
      min={0}
      max={1}
      step="any"
      disabled={disabled}
      value={typeof value === 'number' ? positionOf(value, range) : 0}
      onPointerDown={gesture.begin}
      onKeyDown={nudge}
      onChange={({ currentTarget: { valueAsNumber } }) =>
        onChange(valueAt(valueAsNumber, range, spec.type === 'integer'), gesture.current())
      }
    />
  );
}

/** What is typed is written on Enter or on leaving, so that the 1 of 1500 is never driven. */
function TextBox(props: ControlProps) {
  const { id, spec, label, value, disabled, onChange } = props;
  const [draft, setDraft] = useState<string>();
  const nudge = useNudge(props, { ArrowUp: 1, ArrowDown: -1 });
  const isUnusable =
    draft !== undefined &&
    isNumeric(spec) &&
    !/^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(draft);

  async function commit(): Promise<void> {
    setDraft(undefined);
    if (draft !== undefined && !isUnusable) await onChange(isNumeric(spec) ? Number(draft) : draft);
  }

  async function finish(): Promise<boolean> {
    await commit();
    if (!isUnusable) return true;
    const why = `“${draft}” isn’t a number with a point for decimals, so ${label} stays as it was.`;
    if (await ask(`Go on without the change to ${label}?`, why, ['Go on'])) return true;
    setDraft(draft);
    return false;
  }

  useEffect(() => (draft === undefined ? undefined : offerPendingText(finish)));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !isUnusable) void commit();
    else if (event.key === 'Escape') setDraft(undefined);
    else if (draft === undefined) nudge(event);
  }

  return (
    <>
      <input
        id={id}
        type="text"
        className={isNumeric(spec) ? 'field-number' : 'field-wide'}
        spellCheck={false}
        disabled={disabled}
        aria-invalid={isUnusable}
        data-edits-document={draft === undefined || undefined}
        value={draft ?? valueText(value)}
        onChange={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => void commit()}
      />
      {isUnusable && (
        <span className="field-note field-fault" role="alert">
          It takes a number, with a point for decimals.
        </span>
      )}
    </>
  );
}

function Choices({ id, spec, value, disabled, onChange }: ControlProps) {
  const choices = spec.choices ?? [];
  const held = String(value);
  const chosen = choices.find((choice) => choice.value.toLowerCase() === held.toLowerCase());
  return (
    <select
      id={id}
      className="field-wide"
      disabled={disabled}
      value={chosen?.value ?? held}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {!chosen && <option>{held}</option>}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

function Tick({ id, value, disabled, onChange }: ControlProps) {
  return (
    <input
      id={id}
      type="checkbox"
      className="field-wide"
      disabled={disabled}
      checked={Boolean(value)}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  );
}

export function Control(props: ControlProps) {
  const { type, choices } = props.spec;
  if (type === 'boolean' || type === 'flag') return <Tick {...props} />;
  if (choices && type !== 'list') return <Choices {...props} />;
  return (
    <>
      {isNumeric(props.spec) && <Slider {...props} />}
      <TextBox {...props} />
    </>
  );
}
