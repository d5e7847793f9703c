import { ActionIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { tryAction } from '../store/index.ts';
import './charts.css';

interface ToolButtonProps {
  label: string;
  icon: Icon;
  onClick: () => unknown;
  /** For a switch: whether it is on. */
  pressed?: boolean;
  disabled?: boolean;
}

export function ToolButton({ label, icon: Glyph, onClick, pressed, disabled }: ToolButtonProps) {
  return (
    <ActionIcon
      size="sm"
      variant={pressed ? 'light' : 'subtle'}
      color={pressed ? undefined : 'gray'}
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      disabled={disabled}
      onClick={() => tryAction(onClick)}
    >
      <Glyph size={16} stroke={1.6} />
    </ActionIcon>
  );
}

interface ChoicesProps<Value extends string> {
  label: string;
  /** The words for each value. */
  options: Readonly<Record<Value, string>>;
  value: Value;
  onChange: (value: Value) => void;
}

/** A few exclusive choices in a row, small enough for a chart's heading. */
export function Choices<Value extends string>(props: ChoicesProps<Value>) {
  const { label, options, value, onChange } = props;
  return (
    <div className="choices" role="group" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {options[option]}
        </button>
      ))}
    </div>
  );
}
