import { Anchor, UnstyledButton } from '@mantine/core';
import { verdictOn } from '../../core/analysis/compare.ts';
import { idOf, warningsOf } from '../../core/analysis/studies/fleet-rows.ts';
import {
  classNamed,
  classOf,
  PERFORMANCE_CLASSES,
} from '../../core/analysis/studies/performance.ts';
import { REASON_IN_FULL, WHY_ESTIMATED, type Figures } from '../../core/drives/figures.ts';
import type { MetricSpec } from '../../core/drives/metrics.ts';
import { displayUnit, formatFigure, type SpeedUnit } from '../../core/text/units.ts';
import { chooseFile, setDrive, tryAction } from '../store/index.ts';
import { moveToClass, targetText, typeTarget } from './aims.ts';
import { useFleet } from './fleet-state.ts';
import { changeIn, codeInWords, type Line } from './lines.ts';

/** `lines` are the vehicles that the row stands for. They are alike, and the first is shown. */
interface CellProps {
  lines: readonly Line[];
}

interface FigureProps extends CellProps {
  metric: MetricSpec;
  speed: SpeedUnit;
}

function figureText(
  { metrics, withheld }: Figures,
  { name, unit }: MetricSpec,
  speed: SpeedUnit,
): string {
  if (name in withheld) return withheld[name];
  const value = metrics[name] ?? null;
  return value === null ? '–' : formatFigure(value * displayUnit(unit, speed).factor);
}

export function NameCell({ lines, onUnfold }: CellProps & { onUnfold: () => void }) {
  const [{ label, file, vehicle }, ...others] = lines;
  return (
    <th scope="row">
      <div className="fleet-row-name">
        <Anchor
          component="button"
          inherit
          truncate
          title={`${label}\n${file}`}
          onClick={() => tryAction(() => chooseFile(file, vehicle))}
        >
          {label}
        </Anchor>
        {others.length > 0 && (
          <UnstyledButton
            className="view-faint"
            fz="inherit"
            title={`List the ${others.length} more with the same results`}
            onClick={onUnfold}
          >
            +{others.length}
          </UnstyledButton>
        )}
      </div>
    </th>
  );
}

export function ClassCell({ lines: [line] }: CellProps) {
  return (
    <td className="view-faint">
      {line.class}
      {line.estimated && (
        <span
          className="view-assumed"
          role="img"
          aria-label="estimated"
          title={`Estimated: ${WHY_ESTIMATED}.`}
        >
          {' '}
          ≈
        </span>
      )}
      {line.rejected && (
        <span className="fleet-problem" title={line.rejected}>
          {' '}
          · not loaded by the game
        </span>
      )}
    </td>
  );
}

/**
 * The first of its warnings in `order`, which opens the vehicle in the drive that shows it, and the
 * number of the others. One that a change has cured is struck out.
 */
export function FindingsCell({ lines: [line], order }: CellProps & { order: readonly string[] }) {
  const codes = warningsOf(line).sort((a, b) => order.indexOf(a) - order.indexOf(b));
  const cured = line.before ? warningsOf(line.before).filter((code) => !codes.includes(code)) : [];
  const found = codes.flatMap((code) => line.findings.filter((finding) => finding.code === code));
  const title = found.map(({ message }) => message).join('\n');
  const open = async (): Promise<void> => {
    await chooseFile(line.file, line.vehicle);
    setDrive(found[0].drive);
  };
  const isNamed = cured.length === 0 && codes.length > 0;
  const more = codes.length - Number(isNamed);
  return (
    <td title={title}>
      <div className="fleet-findings">
        {cured.length > 0 && <del className="view-cut">{cured.map(codeInWords).join(', ')}</del>}
        {isNamed && (
          <UnstyledButton
            className="view-assumed view-cut"
            fz="inherit"
            onClick={() => tryAction(open)}
          >
            {codeInWords(codes[0])}
          </UnstyledButton>
        )}
        {more > 0 && <span className="view-assumed">+{more}</span>}
      </div>
    </td>
  );
}

const ratingText = ({ performanceIndex, performanceClass }: Line): string =>
  performanceIndex ? `${performanceIndex} ${performanceClass}` : '–';

export function RatingCell({ lines: [line] }: CellProps) {
  const [before, now] = [line.before ?? line, line].map(ratingText);
  return (
    <td className="figure">
      {before !== now && <span className="view-faint">{before} → </span>}
      <span data-changed={before !== now || undefined}>{now}</span>
    </td>
  );
}

/** Does by keyboard what dragging the row to a class does. */
export function RatingInput({ lines }: CellProps) {
  const [line] = lines;
  const wanted = useFleet(({ aims }) => aims.get(idOf(line))?.rating);
  if (!line.performanceClass) return <RatingCell lines={lines} />;
  return (
    <td className="figure">
      {line.performanceIndex}
      {typeof wanted === 'number' && <b> → {wanted}</b>}{' '}
      <select
        className="fleet-input"
        aria-label={`Performance class of ${line.label}`}
        data-target={wanted !== undefined || undefined}
        value={typeof wanted === 'number' ? classOf(wanted) : (wanted ?? line.performanceClass)}
        onChange={({ currentTarget }) => moveToClass(lines, classNamed(currentTarget.value))}
      >
        {PERFORMANCE_CLASSES.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </td>
  );
}

export function FigureCell({ lines: [line], metric, speed }: FigureProps) {
  const { name } = metric;
  const shown = (figures: Figures): string => figureText(figures, metric, speed);
  const { before = line } = line;
  const [a, b, delta] = [before.metrics[name], line.metrics[name], changeIn(line, name)];
  const changed = shown(before) !== shown(line);
  const verdict = verdictOn(metric, { a, b, delta });
  return (
    <td className="figure">
      {line.outliers.includes(name) && (
        <span
          className="view-assumed"
          role="img"
          aria-label="outlier"
          title="Far from the rest of its class"
        >
          ◆{' '}
        </span>
      )}
      {changed && <span className="view-faint">{shown(before)} → </span>}
      <span
        data-changed={changed || undefined}
        data-verdict={changed ? verdict : undefined}
        title={name in line.withheld ? REASON_IN_FULL[line.withheld[name]] : verdict}
      >
        {shown(line)}
      </span>
    </td>
  );
}

/** Shows the present figure until a target is typed over it. */
export function TargetInput({ lines, metric, speed }: FigureProps) {
  const [line] = lines;
  const target = useFleet(({ aims }) => aims.get(idOf(line))?.targets[metric.name]);
  const text = targetText(target, metric.unit, speed);
  if (!(metric.name in line.metrics)) return <td className="figure">–</td>;
  const present = figureText(line, metric, speed);
  const commit = (input: HTMLInputElement): void => {
    const typed = input.value;
    // If it is refused, the cell must not go on showing it as a target.
    input.value = text;
    if (typed !== text) tryAction(() => typeTarget(lines, metric, typed));
  };
  return (
    <td className="figure">
      <input
        key={text}
        className="fleet-input"
        aria-label={`${metric.label} of ${line.label}`}
        title={`Now ${present}`}
        data-target={target !== undefined || undefined}
        placeholder={present}
        defaultValue={text}
        onBlur={({ currentTarget }) => commit(currentTarget)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
    </td>
  );
}
