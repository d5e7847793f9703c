import { Button, CloseButton } from '@mantine/core';
import { isProbe, timeTo } from '../../core/analysis/probes.ts';
import { figureNamed } from '../../core/analysis/studies/figures.ts';
import { InputError } from '../../core/text/input-error.ts';
import { displayUnit, type SpeedUnit } from '../../core/text/units.ts';
import { useStudio } from '../store/index.ts';
import {
  MetricSelect,
  metricsOf,
  NumberBox,
  numberOf,
  type PaneProps,
  type Typed,
} from './inputs.tsx';

/** A figure as it is typed. It keeps the unit that it was typed in, so that switching loses no digits. */
export interface FigureRow {
  metric: string;
  value: Typed;
  /** For `TIME_TO`. */
  speed: Typed;
  speedUnit?: SpeedUnit;
}

const TIME_TO = 'timeTo';

export const blankRow = (metric: string): FigureRow => ({ metric, value: '', speed: '' });

const unitOf = ({ metric, speedUnit }: FigureRow) =>
  displayUnit(metric === TIME_TO ? 's' : figureNamed(metric).unit, speedUnit);

/** A row as it reads in another unit of speed. */
function shownIn(speedUnit: SpeedUnit, row: FigureRow): FigureRow {
  const converted = (typed: Typed, unit: string): Typed => {
    const factor =
      displayUnit(unit, speedUnit).factor / displayUnit(unit, row.speedUnit ?? speedUnit).factor;
    return typed === '' || factor === 1 ? typed : Number((numberOf(typed) * factor).toPrecision(4));
  };
  const value = converted(row.value, figureNamed(row.metric).unit);
  return { metric: row.metric, value, speed: converted(row.speed, 'm/s'), speedUnit };
}

/** Rows for figures in SI units. */
export const rowsOf = (
  figures: Readonly<Record<string, number>>,
  speedUnit: SpeedUnit,
): FigureRow[] =>
  Object.entries(figures).map(([metric, figure]) => {
    const row = { ...blankRow(metric), speedUnit };
    return { ...row, value: Number((figure * unitOf(row).factor).toPrecision(4)) };
  });

/** A point of a speed trace is offered only in the row that holds it. */
const probeIn = ({ metric }: FigureRow): { value: string; label: string }[] =>
  isProbe(metric) ? [{ value: metric, label: figureNamed(metric).label }] : [];

/** The rows that have a figure, by metric and in SI units. */
export function figuresIn(rows: readonly FigureRow[]): Record<string, number> {
  const figures: Record<string, number> = {};
  for (const row of rows.filter(({ value }) => value !== '')) {
    const speed = numberOf(row.speed) / displayUnit('m/s', row.speedUnit).factor;
    if (row.metric === TIME_TO && !(speed > 0))
      throw new InputError('A time to a speed needs that speed');
    const name = row.metric === TIME_TO ? timeTo(speed) : row.metric;
    if (name in figures)
      throw new InputError(`${figureNamed(name, row.speedUnit).label} is given twice`);
    figures[name] = numberOf(row.value) / unitOf(row).factor;
  }
  return figures;
}

interface FigureRowsProps extends PaneProps {
  /** What one row is, such as "Target". */
  noun: string;
  rows: readonly FigureRow[];
  onChange: (rows: FigureRow[]) => void;
}

export function FigureRows({ info, noun, rows, onChange }: FigureRowsProps) {
  const shownUnit = useStudio((state) => state.speedUnit);
  const unused = metricsOf(info).filter(({ name }) => rows.every(({ metric }) => metric !== name));
  const next = unused.find(({ headline }) => headline) ?? unused.at(0);
  return (
    <>
      {rows.map((typed, index) => {
        const name = `${noun} ${index + 1}`;
        const row = shownIn(shownUnit, typed);
        const change = (part: Partial<FigureRow>): void =>
          onChange(rows.with(index, { ...row, ...part }));
        return (
          <div key={index} className="study-row">
            <MetricSelect
              info={info}
              label={name}
              more={[{ value: TIME_TO, label: 'Time to a speed' }, ...probeIn(row)]}
              value={row.metric}
              onChange={(metric) => onChange(rows.with(index, blankRow(metric)))}
            />
            {row.metric === TIME_TO && (
              <NumberBox
                label={`${name}: speed`}
                unit={shownUnit}
                value={row.speed}
                onChange={(speed) => change({ speed })}
              />
            )}
            <NumberBox
              label={`${name}: value`}
              unit={unitOf(row).unit}
              value={row.value}
              onChange={(value) => change({ value })}
            />
            <CloseButton
              size="sm"
              aria-label={`Remove ${name.toLowerCase()}`}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button
        size="compact-xs"
        variant="default"
        mr="auto"
        onClick={() => onChange([...rows, blankRow(next?.name ?? TIME_TO)])}
      >
        Add a {noun.toLowerCase()}
      </Button>
    </>
  );
}
