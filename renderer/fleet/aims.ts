import { idOf } from '../../core/analysis/studies/fleet-rows.ts';
import { readTarget } from '../../core/analysis/studies/read-target.ts';
import type { Target } from '../../core/analysis/studies/read-target.ts';
import { aimsOf, isEmptyAim, typedOver } from '../../core/analysis/studies/sheet-aims.ts';
import { readSheet } from '../../core/analysis/studies/targets-sheet.ts';
import { refuseNonsense } from '../../core/analysis/studies/targets.ts';
import { figuresAmong, type OwnAim } from '../../core/analysis/studies/tune-fleet.ts';
import type { MetricSpec } from '../../core/drives/metrics.ts';
import { displayUnit, tidy, type SpeedUnit } from '../../core/text/units.ts';
import { call, studio } from '../store/index.ts';
import { useFleet } from './fleet-state.ts';
import type { Line } from './lines.ts';

// What the user asks of each vehicle, before anything is tuned.

function changeAims(lines: readonly Line[], change: (aim: OwnAim, line: Line) => OwnAim): void {
  const aims = new Map(useFleet.getState().aims);
  for (const line of lines) {
    const aim = change(aims.get(idOf(line)) ?? { targets: {} }, line);
    if (isEmptyAim(aim)) aims.delete(idOf(line));
    else aims.set(idOf(line), aim);
  }
  useFleet.setState({ aims });
}

export const moveToClass = (lines: readonly Line[], rating: OwnAim['rating']): void =>
  changeAims(lines, (aim, { performanceClass }) => ({
    ...aim,
    rating: rating === performanceClass ? undefined : rating,
  }));

/** An empty text takes the target away. Throws `InputError`. */
export function typeTarget(lines: readonly Line[], { name, unit }: MetricSpec, text: string): void {
  const { speedUnit } = studio();
  const shown = displayUnit(unit, speedUnit).unit;
  const typed = text.trim() ? { [name]: readTarget(name, text.replace(',', '.'), shown) } : {};
  refuseNonsense(figuresAmong(typed), { speedUnit, labelled: true });
  changeAims(lines, (aim, line) => {
    const others = Object.entries(aim.targets).filter(([metric]) => metric !== name);
    return { ...aim, targets: { ...Object.fromEntries(others), ...typedOver(line, typed) } };
  });
}

/** As it would be typed. */
export function targetText(target: Target | undefined, unit: string, speed: SpeedUnit): string {
  if (target === undefined) return '';
  if (typeof target === 'number') return tidy(target * displayUnit(unit, speed).factor);
  return `${target.times > 1 ? '+' : ''}${tidy(100 * (target.times - 1), 3)}%`;
}

export const clearAims = (): void => useFleet.setState({ aims: new Map() });

export async function openSheet(lines: readonly Line[]): Promise<void> {
  const near = studio().folder.root;
  const path = await call('pick', { kind: 'file', title: 'Open a sheet of targets', near });
  const file = path === undefined ? undefined : await call('read', path);
  if (file) useFleet.setState({ aims: aimsOf(readSheet(file), lines) });
}
