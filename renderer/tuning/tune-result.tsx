import { figureNamed } from '../../core/analysis/studies/figures.ts';
import type { TunedVehicle } from '../../core/analysis/studies/tune-fleet.ts';
import type { Tuned } from '../../core/analysis/studies/tune.ts';
import type { FileChange } from '../../core/changes/change-set.ts';
import type { VehiclePlan } from '../../core/changes/plan.ts';
import { formatQuantity } from '../../core/text/units.ts';
import { applyChanges, tryAction, inform, useStudio } from '../store/index.ts';
import { EditPreview } from './edit-preview.tsx';
import { TargetFigures } from './study-figures.tsx';
import { createStudy, useIsOutdated } from './study.ts';
import { TuneEffects } from './tune-effects.tsx';
import { Verdict } from './verdict.tsx';
import { writeToB } from './write-to-b.ts';

type Targets = Readonly<Record<string, number>>;

/** Of B alone, or of a fleet. */
export type Tuning = { targets: Targets; edits: FileChange[] } & (
  { tuned: Tuned; plan: VehiclePlan } | { vehicles: TunedVehicle[] }
);

export const tuning = createStudy<Tuning>();

function FleetTable({ targets, vehicles }: { targets: Targets; vehicles: TunedVehicle[] }) {
  const speed = useStudio((state) => state.speedUnit);
  const figures = Object.keys(targets).map((name) => ({ ...figureNamed(name, speed), name }));
  return (
    <table className="view-table" aria-label="Tuned vehicles">
      <thead>
        <tr>
          <th scope="col">Vehicle</th>
          {figures.map(({ name, label }) => (
            <th key={name} scope="col" className="figure">
              {label}
            </th>
          ))}
          <th scope="col">Result</th>
        </tr>
      </thead>
      <tbody>
        {vehicles.map(({ name, tuned, problem }, index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            {figures.map(({ name, unit }) => (
              <td key={name} className="figure">
                <span className="view-faint">
                  {formatQuantity(tuned?.before[name] ?? null, unit, speed)} →
                </span>{' '}
                {formatQuantity(tuned?.metrics[name] ?? null, unit, speed)}
              </td>
            ))}
            <td className={tuned?.reached ? undefined : 'view-assumed'}>
              {tuned?.reached ? 'Reached' : (tuned?.reason ?? problem?.message)}
              {tuned?.reached && <TuneEffects {...tuned} />}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function applyToFleet(edits: readonly FileChange[]): void {
  applyChanges(edits);
  inform('The files are edited, and not yet saved.');
}

export function TuneResult() {
  const result = tuning.use(({ done }) => done?.result);
  const outdated = useIsOutdated(tuning);
  if (!result) return null;
  const { targets, edits } = result;

  if ('vehicles' in result) {
    const { vehicles } = result;
    const reached = vehicles.filter(({ tuned }) => tuned?.reached).length;
    const apply = (): void => tryAction(() => tuning.follow(() => applyToFleet(edits)));
    return (
      <>
        <Verdict reached={reached === vehicles.length}>
          {`Reached for ${reached} of ${vehicles.length}.`}
        </Verdict>
        <FleetTable targets={targets} vehicles={vehicles} />
        <EditPreview edits={edits} action="Apply to all" onApply={apply} />
      </>
    );
  }
  const { reached, reason, before, metrics, values } = result.tuned;
  return (
    <>
      <Verdict reached={reached}>{reached ? 'Reached.' : `Not reached. ${reason}`}</Verdict>
      <TargetFigures label="Tuned figures" {...{ targets, before, metrics }} />
      <TuneEffects {...result.tuned} />
      <EditPreview
        edits={edits}
        action="Apply to B"
        outdated={outdated}
        onApply={() => writeToB(tuning, values, result.plan)}
      />
    </>
  );
}
