import { Button, NativeSelect } from '@mantine/core';
import { designGears, type GearDesign } from '../../core/analysis/studies/gear-design.ts';
import { SPACINGS, type Spacing } from '../../core/analysis/studies/gear-layout.ts';
import type { VehiclePlan } from '../../core/changes/plan.ts';
import { displayUnit, formatQuantity, type SpeedUnit } from '../../core/text/units.ts';
import '../editor/views.css';
import { planFields, useStudio } from '../store/index.ts';
import { EditPreview } from './edit-preview.tsx';
import { NumberBox, numberOf, type PaneProps, type Typed } from './inputs.tsx';
import { TargetFigures } from './study-figures.tsx';
import { StudyForm } from './study-form.tsx';
import { createStudy, useDraft, useIsOutdated } from './study.ts';
import { TuneEffects } from './tune-effects.tsx';
import './tuning.css';
import { Verdict } from './verdict.tsx';
import { writeToB } from './write-to-b.ts';

const designing = createStudy<{ design: GearDesign; plan: VehiclePlan }>();

const SPACING_LABELS: Record<Spacing, string> = {
  geometric: 'Equal steps',
  progressive: 'Closer towards top gear',
};

const givenIn = (typed: Typed, factor = 1): number | undefined =>
  typed === '' ? undefined : numberOf(typed) / factor;

function GearsTable({ gears, speedUnit }: Pick<GearDesign, 'gears'> & { speedUnit: SpeedUnit }) {
  return (
    <table className="view-table" aria-label="Designed gears">
      <thead>
        <tr>
          <th scope="col">Gear</th>
          <th scope="col" className="figure">
            Ratio
          </th>
          <th scope="col" className="figure">
            Up to
          </th>
        </tr>
      </thead>
      <tbody>
        {gears.map(({ ratio, upTo }, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            <td className="figure">{ratio}</td>
            <td className="figure">{formatQuantity(upTo, 'm/s', speedUnit)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GearsResult() {
  const result = designing.use(({ done }) => done?.result);
  const outdated = useIsOutdated(designing);
  const speedUnit = useStudio((state) => state.speedUnit);
  if (!result) return null;
  const { design, plan } = result;
  const { reached, reason, upRpm, downRpm, targets, before, metrics } = design;
  const shifts = upRpm ? ` It shifts up at ${upRpm} rpm, and down at ${downRpm}.` : '';
  return (
    <>
      <Verdict reached={reached}>
        {reached ? `Reached.${shifts}` : `Not reached. ${reason}`}
      </Verdict>
      <GearsTable gears={design.gears} speedUnit={speedUnit} />
      <TargetFigures label="Figures with this gearbox" {...{ targets, before, metrics }} />
      <TuneEffects {...design} />
      <p className="study-effects view-faint">{design.notes.join(' ')}</p>
      <EditPreview
        edits={plan.files}
        action="Apply to B"
        outdated={outdated}
        onApply={() => writeToB(designing, design.values, plan)}
      />
    </>
  );
}

/** A count of gears in, and a previewed gearbox out. */
export function GearsPane({ info, onClose }: PaneProps & { onClose: () => void }) {
  const speedUnit = useStudio((state) => state.speedUnit);
  const [count, setCount] = useDraft<Typed>(
    'gears.count',
    Math.max(3, info.gearing?.gears.length ?? 0),
  );
  const [speed, setSpeed] = useDraft<Typed>(`gears.speed.${speedUnit}`, '');
  const [launch, setLaunch] = useDraft<Typed>('gears.launch', '');
  const [spacing, setSpacing] = useDraft<Spacing | undefined>('gears.spacing', undefined);
  const run = (): void =>
    designing.start(async (workers, setup) => {
      const design = await designGears(workers, {
        setup,
        count: numberOf(count),
        topSpeed: givenIn(speed, displayUnit('m/s', speedUnit).factor),
        launch: givenIn(launch),
        spacing,
        speedUnit,
        labelled: true,
      });
      return { design, plan: await planFields(setup, design.values) };
    });
  return (
    <div className="view tuning">
      <div className="view-bar">
        <Button size="compact-xs" variant="default" flex="none" autoFocus onClick={onClose}>
          Back to the charts
        </Button>
        <span className="view-faint view-cut">A gearbox for {info.name}</span>
      </div>
      <div className="view-body tuning-body">
        <StudyForm
          study={designing}
          action="Design"
          onRun={run}
          hint="Nothing changes until you apply it."
        >
          <div className="study-row">
            Gears
            <NumberBox label="Gears" value={count} onChange={setCount} />
            <NativeSelect
              size="xs"
              aria-label="Spacing"
              data={SPACINGS.map((value) => ({ value, label: SPACING_LABELS[value] }))}
              value={spacing ?? SPACINGS[0]}
              // The first is the default, which also suits a game that picks its own ratios.
              onChange={({ currentTarget }) =>
                setSpacing(SPACINGS.slice(1).find((one) => one === currentTarget.value))
              }
            />
          </div>
          <div className="study-row">
            Top speed
            <NumberBox
              label="Top speed"
              unit={speedUnit}
              placeholder="as now"
              value={speed}
              onChange={setSpeed}
            />
            0–50 km/h
            <NumberBox
              label="0–50 km/h"
              unit="s"
              placeholder="optional"
              value={launch}
              onChange={setLaunch}
            />
          </div>
        </StudyForm>
        <GearsResult />
      </div>
    </div>
  );
}
