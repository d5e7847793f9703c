import { MultiSelect } from '@mantine/core';
import { calibrate, type Calibration } from '../../core/analysis/studies/calibrate.ts';
import { textsOf } from '../../core/analysis/studies/study.ts';
import { assumedFields } from '../../core/analysis/studies/variables.ts';
import type { VehiclePlan } from '../../core/changes/plan.ts';
import { tidy } from '../../core/text/units.ts';
import { planFields, useStudio } from '../store/index.ts';
import { EditPreview } from './edit-preview.tsx';
import { blankRow, FigureRows, figuresIn } from './figure-rows.tsx';
import { metricsOf, type PaneProps } from './inputs.tsx';
import { StudyFigures } from './study-figures.tsx';
import { StudyForm } from './study-form.tsx';
import { createStudy, useDraft, useIsOutdated } from './study.ts';
import { readTrace, TraceInput, type TraceChoice } from './trace-input.tsx';
import { Verdict } from './verdict.tsx';
import { writeToB } from './write-to-b.ts';

type Calibrated = Calibration & { plan: VehiclePlan };

const study = createStudy<Calibrated>();

function Fit({ fitted, reason, values, before, leftovers, plan }: Calibrated) {
  const outdated = useIsOutdated(study);
  const moves = Object.keys(values).map((key) => `${key} ${tidy(before[key])} → ${values[key]}`);
  return (
    <>
      <Verdict reached={fitted}>
        {fitted
          ? `Fitted: ${moves.join(', ') || 'no value had to move'}.`
          : `These figures can’t be fitted. ${reason}`}
      </Verdict>
      <StudyFigures
        label="Calibration"
        columns={['Measured', 'Before', 'After', 'Left over']}
        rows={leftovers.map(({ metric, measured, before, after }) => [
          metric,
          measured,
          before,
          after,
          after === null ? null : after - measured,
        ])}
      />
      <EditPreview
        edits={plan.files}
        action={fitted ? 'Keep for this vehicle' : 'Keep the nearest anyway'}
        outdated={outdated}
        onApply={() => writeToB(study, values, plan)}
      />
    </>
  );
}

/** Figures from the game in, and assumed values that give them out. */
export function CalibratePane({ info }: PaneProps) {
  const speedUnit = useStudio((state) => state.speedUnit);
  const [rows, setRows] = useDraft('calibrate.figures', [blankRow(metricsOf(info)[0].name)]);
  const [choice, setChoice] = useDraft<TraceChoice>('calibrate.trace', {});
  const [keys, setKeys] = useDraft<string[]>('calibrate.keys', []);
  const calibrated = study.use(({ done }) => done?.result);

  const run = (): void =>
    study.start(async (workers, setup) => {
      const trace = choice.file && readTrace(choice.file, choice);
      const fit = await calibrate(workers, {
        setup,
        measured: figuresIn(rows),
        trace,
        keys,
        speedUnit,
        labelled: true,
      });
      return { ...fit, plan: await planFields(setup, textsOf(fit.values)) };
    });

  return (
    <>
      <StudyForm
        study={study}
        action="Calibrate"
        onRun={run}
        hint="Only assumed values move, never your game’s files."
      >
        <FigureRows info={info} noun="Measurement" rows={rows} onChange={setRows} />
        <TraceInput choice={choice} onChange={setChoice} />
        <MultiSelect
          size="xs"
          label="Assumed values that may move"
          description={keys.length === 0 && 'With none chosen: those that bear most on the figures'}
          searchable
          data={assumedFields(info).map(({ key }) => key)}
          value={keys}
          onChange={setKeys}
        />
      </StudyForm>
      {calibrated && <Fit {...calibrated} />}
    </>
  );
}
