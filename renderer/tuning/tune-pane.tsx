import { Checkbox, NativeSelect } from '@mantine/core';
import type { TuningLimit } from '../../core/analysis/studies/goals.ts';
import { textsOf, type Workers } from '../../core/analysis/studies/study.ts';
import { tune, type Aim } from '../../core/analysis/studies/tune.ts';
import type { FolderEntry, Setup } from '../../core/vehicle/game.ts';
import { planFields, settingsFile, studio, task, useStudio } from '../store/index.ts';
import { blankRow, FigureRows, figuresIn, rowsOf } from './figure-rows.tsx';
import { GoalButtons } from './goal-buttons.tsx';
import { metricsOf, type PaneProps } from './inputs.tsx';
import { KeyPicker, movablesIn, type KeyRow } from './key-picker.tsx';
import { StudyForm } from './study-form.tsx';
import { useDraft } from './study.ts';
import { TuneResult, tuning, type Tuning } from './tune-result.tsx';

const LIMIT_LABELS: Record<TuningLimit, string> = {
  'no-rollover': 'No rollover',
  'no-snap-back': 'No snap-back on a server',
};

const ONLY_B = 'This vehicle';

/** The sets of the folder's vehicles that can be tuned together, by their labels. */
function fleetsOf(entries: readonly FolderEntry[], game: string): Map<string, FolderEntry[]> {
  const all = entries.filter((entry) => entry.role === 'vehicle' && entry.game === game);
  const fleets = new Map(all.length > 1 ? [[`All ${all.length} vehicles`, all]] : []);
  for (const name of new Set(all.flatMap((entry) => entry.class ?? []))) {
    const members = all.filter((entry) => entry.class === name);
    if (members.length < all.length) fleets.set(`Class ${name} (${members.length})`, members);
  }
  return fleets;
}

async function tuneB(workers: Workers, setup: Setup, aim: Aim): Promise<Tuning> {
  const tuned = await tune(workers, { ...aim, setup });
  const plan = await planFields(setup, textsOf(tuned.values));
  return { targets: aim.targets, tuned, plan, edits: plan.files };
}

async function tuneAll(
  { signal, onProgress }: Workers,
  aim: Aim,
  entries: FolderEntry[],
): Promise<Tuning> {
  const { home = '' } = studio().folder;
  const request = { ...aim, entries, withFiles: [settingsFile() ?? []].flat() };
  const { vehicles, changes } = await task('tuneFleet', { home, request }, { signal, onProgress });
  return { targets: aim.targets, vehicles, edits: changes.files };
}

/** Targets in, and a previewed edit out. */
export function TunePane({ info }: PaneProps) {
  const [rows, setRows] = useDraft('tune.targets', [blankRow(metricsOf(info)[0].name)]);
  const [limits, setLimits] = useDraft<TuningLimit[]>('tune.limits', []);
  const [keys, setKeys] = useDraft<KeyRow[]>('tune.keys', []);
  const [scope, setScope] = useDraft('tune.scope', ONLY_B);
  const entries = useStudio(({ folder }) => folder.entries);
  const fleets = fleetsOf(entries, info.game);
  const fleet = fleets.get(scope);

  const run = (): void =>
    tuning.start(async (workers, setup) => {
      const { speedUnit } = studio();
      const targets = figuresIn(rows);
      const aim = { targets, limits, keys: movablesIn(keys, info), speedUnit, labelled: true };
      return fleet ? tuneAll(workers, aim, fleet) : tuneB(workers, setup, aim);
    });
  const offered: TuningLimit[] =
    info.speedLimits.length > 0 ? ['no-rollover', 'no-snap-back'] : ['no-rollover'];

  return (
    <>
      <StudyForm
        study={tuning}
        action="Tune"
        onRun={run}
        hint="Nothing changes until you apply it."
      >
        <GoalButtons
          info={info}
          onChoose={(goal) => {
            setRows(rowsOf(goal.targets, studio().speedUnit));
            setLimits([...goal.limits]);
            setKeys([]);
          }}
        />
        <FigureRows info={info} noun="Target" rows={rows} onChange={setRows} />
        <KeyPicker
          info={info}
          rows={keys}
          placeholder="With none chosen: those that do most for the targets"
          onChange={setKeys}
        />
        <div className="study-row">
          <NativeSelect
            size="xs"
            aria-label="Which vehicles"
            data={[ONLY_B, ...fleets.keys()]}
            value={fleet ? scope : ONLY_B}
            onChange={({ currentTarget }) => setScope(currentTarget.value)}
          />
          {offered.map((limit) => (
            <Checkbox
              key={limit}
              size="xs"
              label={LIMIT_LABELS[limit]}
              checked={limits.includes(limit)}
              onChange={({ currentTarget: { checked } }) =>
                setLimits(checked ? [...limits, limit] : limits.filter((other) => other !== limit))
              }
            />
          ))}
        </div>
      </StudyForm>
      <TuneResult />
    </>
  );
}
