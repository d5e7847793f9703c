import { Button, CloseButton, FileButton, NativeSelect } from '@mantine/core';
import { attempt } from '../../core/analysis/outcome.ts';
import { readSpeedTrace, type TraceUnit } from '../../core/analysis/studies/speed-trace.ts';
import { InputError, withPlace } from '../../core/text/input-error.ts';
import { LIMITS } from '../../core/text/limits.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { formatQuantity } from '../../core/text/units.ts';
import { tryAction, useStudio } from '../store/index.ts';
import { useMemo } from 'react';

export interface TraceChoice {
  file?: SourceFile;
  /** For a file whose heading names none. */
  unit: TraceUnit;
}

const UNITS: TraceUnit[] = ['km/h', 'mph', 'm/s'];

/** Unlike `File.text`, a `FileReader` honours a byte-order mark. */
function textOf(file: File): Promise<string> {
  const place = { file: file.name };
  if (file.size > LIMITS.fileBytes) throw new InputError('The file is too large', place);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new InputError('The file can’t be read', place));
    reader.readAsText(file);
  });
}

interface TraceInputProps {
  choice: TraceChoice;
  onChange: (choice: TraceChoice) => void;
}

/** Picks a CSV of speed against time, and says at once how it reads. */
export function TraceInput({ choice: { file, unit }, onChange }: TraceInputProps) {
  const speed = useStudio((state) => state.speedUnit);
  const read = useMemo(() => file && attempt(() => readSpeedTrace(file, unit)), [file, unit]);
  const [seconds = 0, last = 0] = (read?.ok && read.value.at(-1)) || [];
  const open = (picked: File | null): void =>
    tryAction(async () => {
      if (picked) onChange({ unit, file: { path: picked.name, text: await textOf(picked) } });
    });

  return (
    <div className="study-row">
      <FileButton
        key={file?.text}
        accept=".csv,.tsv,.txt"
        onChange={open}
        inputProps={{ 'aria-label': 'Trace file' }}
      >
        {(props) => (
          <Button size="xs" variant="default" flex="none" {...props}>
            Choose a CSV…
          </Button>
        )}
      </FileButton>
      <span className="study-reading" data-testid="trace-reading">
        {!read && (
          <span className="view-faint">Speed against time, from rest at full throttle.</span>
        )}
        {read?.ok &&
          `${file?.path}: ${formatQuantity(last, 'm/s', speed)} after ${formatQuantity(seconds, 's')}`}
        {read?.ok === false && <span className="study-fault">{withPlace(read.problem)}</span>}
      </span>
      {file && (
        <>
          <NativeSelect
            size="xs"
            aria-label="Unit of speed, if the heading names none"
            title="Unit of speed, if the heading names none"
            data={UNITS}
            value={unit}
            onChange={({ currentTarget }) =>
              onChange({ file, unit: currentTarget.value as TraceUnit })
            }
          />
          <CloseButton size="sm" aria-label="Remove the trace" onClick={() => onChange({ unit })} />
        </>
      )}
    </div>
  );
}
