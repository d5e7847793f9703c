import { memo, useId } from 'react';
import type { Field } from '../../core/vehicle/keys.ts';
import { Breakable } from '../values/names.tsx';
import { noEffect, sourceName } from '../values/wording.ts';
import { Control } from './controls.tsx';
import { useFieldValue } from './use-field-value.ts';

interface FieldRowProps {
  field: Field;
  /** Its key, less what the group's keys all begin with. */
  name: string;
  /** A's value in words, when it is another. */
  inA?: string;
  /** The reason is the same for the whole group, which gives it once. */
  quiet: boolean;
}

function Row({ field, name, inA, quiet }: FieldRowProps) {
  const id = useId();
  const [value, setValue] = useFieldValue(field);
  const { key, spec, source, inert, readOnly } = field;
  const note = readOnly ?? (inert && !quiet ? noEffect(inert) : undefined);
  return (
    <div className="field" data-key={key} data-source={source.kind} data-inert={inert && true}>
      <div className="field-name" title={`${key}\n${spec.meaning}\n${sourceName(source)}`}>
        <label htmlFor={id}>
          <Breakable name={name} />
        </label>
        {source.kind !== 'file' && <span className="field-tag">{source.kind}</span>}
        {inA !== undefined && <span className="field-tag field-in-a">A: {inA}</span>}
      </div>
      <span className="field-unit view-cut">{spec.unit}</span>
      <Control
        {...{ id, spec, value }}
        label={key}
        disabled={readOnly !== undefined}
        onChange={setValue}
      />
      {note && <span className="field-note">{note}</span>}
    </div>
  );
}

/** Every drive brings new objects for all fields, and an edit moves the offsets of most. */
const drawn = (props: FieldRowProps): string =>
  JSON.stringify(props, (key, value: unknown) =>
    key === 'location' ? sourceName(props.field.source) : value,
  );

export const FieldRow = memo(Row, (before, now) => drawn(before) === drawn(now));
