import { NativeSelect } from '@mantine/core';
import { sweep, valuesOn, type SweepAxis } from '../../core/analysis/studies/sweep.ts';
import { movableFields, neighboursOf, variableOf } from '../../core/analysis/studies/variables.ts';
import { tidy } from '../../core/text/units.ts';
import type { VehicleInfo } from '../../core/vehicle/vehicle.ts';
import { groupedKeys, MetricSelect, NumberBox, numberOf, useMetricDraft } from './inputs.tsx';
import type { PaneProps, Typed } from './inputs.tsx';
import { StudyForm } from './study-form.tsx';
import { createStudy, useDraft } from './study.ts';
import { SweepChart } from './sweep-chart.tsx';
import type { Swept } from './sweep-picture.ts';
import { writeToB } from './write-to-b.ts';

interface AxisRow {
  /** Empty for no axis. */
  key: string;
  from: Typed;
  to: Typed;
  count: Typed;
}

const NO_AXIS: AxisRow = { key: '', from: '', to: '', count: '' };
const STEPS = 21;

const study = createStudy<Swept>();

/** Half of its value either way, in steps that a whole number can take. */
function axisAbout(info: VehicleInfo, key = ''): AxisRow {
  if (key === '') return NO_AXIS;
  const variable = variableOf(info, key);
  const [from, to] = neighboursOf(variable, variable.start, 0.5).map((end) => Number(tidy(end, 3)));
  return { key, from, to, count: variable.whole ? to - from + 1 : STEPS };
}

const axisOf = ({ key, from, to, count }: AxisRow): SweepAxis => ({
  key,
  from: numberOf(from),
  to: numberOf(to),
  count: numberOf(count),
});

interface AxisInputsProps extends PaneProps {
  name: string;
  row: AxisRow;
  optional?: boolean;
  onChange: (row: AxisRow) => void;
}

function AxisInputs({ info, name, row, optional, onChange }: AxisInputsProps) {
  const box = (part: 'from' | 'to' | 'count') => (
    <NumberBox
      label={`${name}: ${part === 'count' ? 'steps' : part}`}
      value={row[part]}
      onChange={(value) => onChange({ ...row, [part]: value })}
    />
  );
  const none = optional ? [{ value: '', label: 'No second key' }] : [];
  return (
    <div className="study-row">
      <NativeSelect
        size="xs"
        className="study-wide"
        aria-label={name}
        data={[...none, ...groupedKeys(movableFields(info))]}
        value={row.key}
        onChange={({ currentTarget }) => onChange(axisAbout(info, currentTarget.value))}
      />
      {row.key && (
        <>
          {box('from')} to {box('to')} in {box('count')} steps
        </>
      )}
    </div>
  );
}

/** One metric over one key as a line, or over two as a heat map. */
export function SweepPane({ info }: PaneProps) {
  const keys = movableFields(info).map(({ key }) => key);
  const firstKey = keys.find((key) => key === info.levers.power) ?? keys.at(0);
  const [metric, setMetric] = useMetricDraft('sweep.metric', info);
  const [first, setFirst] = useDraft('sweep.first', axisAbout(info, firstKey));
  const [second, setSecond] = useDraft('sweep.second', NO_AXIS);
  const swept = study.use(({ done }) => done?.result);
  const axes = [first, second].filter(({ key }) => key).map(axisOf);
  const size = axes.reduce((product, { count }) => product * count, 1);

  const run = (): void =>
    study.start(async (workers, setup) => ({
      metric,
      points: await sweep(workers, { setup, axes, metrics: [metric] }),
      axes: axes.map((axis) => ({ key: axis.key, values: valuesOn(axis) })),
    }));

  return (
    <>
      <StudyForm study={study} action="Sweep" onRun={run} hint={size ? `${size} drives` : ''}>
        <div className="study-row">
          <MetricSelect info={info} label="Figure" value={metric} onChange={setMetric} />
        </div>
        <AxisInputs info={info} name="First key" row={first} onChange={setFirst} />
        <AxisInputs info={info} name="Second key" row={second} onChange={setSecond} optional />
      </StudyForm>
      {swept && <SweepChart info={info} swept={swept} onPick={(set) => writeToB(study, set)} />}
    </>
  );
}
