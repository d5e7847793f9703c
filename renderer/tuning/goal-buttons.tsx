import { Button } from '@mantine/core';
import {
  goalsSuiting,
  type GoalTargets,
  type ReadyGoal,
} from '../../core/analysis/studies/ready-goals.ts';
import { studio } from '../store/index.ts';
import type { PaneProps } from './inputs.tsx';
import { createStudy } from './study.ts';

/** Its result is the goal's meaning. The targets themselves go into the form. */
const choosing = createStudy<string>();

/** Ready-made goals. Each only fills in the targets, which can then be changed. */
export function GoalButtons({
  info,
  onChoose,
}: PaneProps & { onChoose: (goal: GoalTargets) => void }) {
  const { done, fault, running } = choosing.use();
  const choose = (goal: ReadyGoal): void =>
    choosing.start(async (workers, setup) => {
      const { speedUnit, results } = studio();
      onChoose(await goal.targetsFor(workers, { setup, info, other: results.a.setup, speedUnit }));
      return goal.meaning;
    });
  return (
    <>
      <div className="study-row" role="group" aria-label="Ready-made goals">
        {goalsSuiting(info).map((goal) => (
          <Button
            key={goal.label}
            size="compact-xs"
            variant="default"
            title={goal.meaning}
            onClick={() => choose(goal)}
          >
            {goal.label}
          </Button>
        ))}
      </div>
      <span className={fault ? 'view-assumed' : 'view-faint'} aria-live="polite">
        {running
          ? 'Driving…'
          : fault
            ? `${fault}.`
            : (done?.result ?? 'Pick a goal to fill in the targets, or type your own.')}
      </span>
    </>
  );
}
