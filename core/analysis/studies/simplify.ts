import { isHeld, isReached, type Task, type Tester, type Trial } from './trial.ts';
import { within } from './variables.ts';

/** Simplicity may cost this much, and this share of the cost. */
const SLACK = 0.015;
const DIGITS = [2, 3];

/** Makes a result as small a change as will do: as few keys, and as few digits. */
export async function simplify(task: Task, test: Tester, found: Trial): Promise<Trial> {
  const { variables } = task;
  const willDo = (trial: Trial | undefined): trial is Trial =>
    trial !== undefined &&
    trial.cost <= found.cost * (1 + SLACK) + SLACK &&
    [isReached, isHeld].every((holds) => holds(task, trial) || !holds(task, found));
  let best = found;
  const moved = (): number[] =>
    [...variables.keys()].filter((i) => best.values[i] !== variables[i].start);

  for (const i of moved()) {
    const [without] = await test([best.values.with(i, within(variables[i], variables[i].start))]);
    if (willDo(without)) best = without;
  }
  const keys = moved();
  const rounded = DIGITS.map((digits) =>
    best.values.map((value, i) =>
      keys.includes(i) ? within(variables[i], Number(value.toPrecision(digits))) : value,
    ),
  );
  return (await test(rounded)).find(willDo) ?? best;
}
