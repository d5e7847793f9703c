import { Button, CloseButton, FileButton, NativeSelect } from '@mantine/core';
import { attempt } from '../../core/analysis/outcome.ts';
import {
  readSpeedTrace,
  traceColumnsOf,
  WHICH_UNIT,
  type SpeedTrace,
  type TraceChoices,
} from '../../core/analysis/studies/speed-trace.ts';
import { TRACE_TIME_UNITS, TRACE_UNITS } from '../../core/analysis/studies/trace-heading.ts';
import { InputError, withPlace } from '../../core/text/input-error.ts';
import { LIMITS } from '../../core/text/limits.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { formatQuantity } from '../../core/text/units.ts';
import { tryAction, useStudio } from '../store/index.ts';
import { useMemo } from 'react';

export interface TraceChoice extends TraceChoices {
  file?: SourceFile;
}

/** What a speedometer shows is seldom m/s, so here a unit that isn't named is asked for. */
export function readTrace(file: SourceFile, choices: TraceChoices): SpeedTrace {
  const trace = readSpeedTrace(file, choices);
  if (trace.unitAssumed)
    throw new InputError(`It names no unit of speed. ${WHICH_UNIT}`, { file: file.path });
  return trace;
}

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
export function TraceInput({ choice, onChange }: TraceInputProps) {
  const { file, ...choices } = choice;
  const speed = useStudio((state) => state.speedUnit);
  const read = useMemo(() => file && attempt(() => readTrace(file, choice)), [file, choice]);
  const [seconds = 0, last = 0] = (read?.ok && read.value.points.at(-1)) || [];
  const open = (picked: File | null): void =>
    tryAction(async () => {
      if (picked) onChange({ file: { path: picked.name, text: await textOf(picked) } });
    });
  const isInDoubt = read?.ok === false || Object.values(choices).some(Boolean);

  return (
    <>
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
          <CloseButton size="sm" aria-label="Remove the trace" onClick={() => onChange({})} />
        )}
      </div>
      {file && isInDoubt && <TraceLists file={file} choice={choice} onChange={onChange} />}
    </>
  );
}

/** Settles what the heading leaves in doubt. */
function TraceLists({ file, choice, onChange }: TraceInputProps & { file: SourceFile }) {
  const names = useMemo(() => attempt(() => traceColumnsOf(file)), [file]);
  if (!names.ok) return null;
  const columns = names.value.map((label, index) => ({ value: String(index + 1), label }));
  const lists = [
    ['timeColumn', 'Column of time', columns],
    ['timeUnit', 'Unit of time', TRACE_TIME_UNITS],
    ['speedColumn', 'Column of speed', columns],
    ['unit', 'Unit of speed', TRACE_UNITS],
  ] as const;
  return (
    <div className="study-row">
      {lists.map(([name, label, options]) => (
        <NativeSelect
          key={name}
          size="xs"
          className="study-wide"
          label={label}
          data={[{ value: '', label: 'As headed' }, ...options]}
          value={choice[name] ?? ''}
          onChange={({ currentTarget }) =>
            onChange({ ...choice, [name]: currentTarget.value || undefined })
          }
        />
      ))}
    </div>
  );
}
