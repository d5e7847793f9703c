import { textsOf } from '../../core/analysis/studies/study.ts';
import type { VehiclePlan } from '../../core/changes/plan.ts';
import { ask, tryAction, setFields, studio } from '../store/index.ts';
import type { Study } from './study.ts';

/** Writes a study's values into B as one step of undo. It asks first where the form would. */
export function writeToB<Result>(
  study: Study<Result>,
  values: Record<string, number | string>,
  shown?: VehiclePlan,
): void {
  const fields = studio().results.b.evaluation?.info.fields ?? [];
  const cautions = fields.flatMap(({ key, caution }) => (key in values && caution) || []);
  const message = [...new Set(cautions)].join(' ');
  tryAction(async () => {
    if (message && !(await ask('Change these values?', message, ['Change']))) return;
    await study.follow(() => setFields(textsOf(values), undefined, shown));
  });
}
