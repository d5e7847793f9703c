import { figureOn } from '../../core/charts/scale.ts';
import { channelOf, sampleAt, type SideRun } from '../../core/charts/side-run.ts';
import { displayUnit, tidy, type SpeedUnit } from '../../core/text/units.ts';
import type { Panel, PanelRow } from '../../core/vehicle/vehicle.ts';
import { useCursor } from '../charts/cursor.ts';
import { SideKey, Unit } from '../charts/labels.tsx';
import { useStudio } from '../store/index.ts';
import { panelsOf } from './panels-of.ts';

type Section = Panel['sections'][number];

interface SectionProps {
  sideRuns: readonly SideRun[];
  panel: Panel;
  section: Section;
}

/** One part of a panel, for A and B at the cursor. */
export function SectionTable({ sideRuns, panel, section }: SectionProps) {
  const speed = useStudio((state) => state.speedUnit);
  const { progress, cursor } = useCursor();
  const columns = sideRuns.map((sideRun) => ({
    sideRun,
    index: sampleAt(sideRun.run, progress, cursor),
    rows: panelsOf(sideRun.info)
      .find(({ id }) => id === panel.id)
      ?.sections.find(({ title }) => title === section.title)?.rows,
  }));
  const lead = columns[columns.length - 1].sideRun;

  return (
    <div className="panel-section">
      <table className="figures" aria-label={section.title}>
        <thead>
          <tr>
            <th scope="col">{section.title}</th>
            {sideRuns.map(({ side }) => (
              <th key={side} scope="col">
                <SideKey side={side} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {section.rows.map((row, position) => {
            const texts = columns.map(({ sideRun, index, rows }) => {
              const own = sideRun === lead ? row : rows?.find(({ label }) => label === row.label);
              return own ? textOf(own, sideRun, index, speed) : '–';
            });
            return (
              <tr key={position} className={texts[0] === texts.at(-1) ? undefined : 'differs'}>
                <th scope="row">
                  {row.label}
                  <Unit unit={displayUnit(unitOf(row, lead), speed).unit} />{' '}
                  {row.assumed && <span className="tag">assumed</span>}{' '}
                  {row.formula && <code className="faint">{row.formula}</code>}
                </th>
                {texts.map((text, column) => (
                  <td key={column} data-side={sideRuns[column].side}>
                    {text}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {section.note && <p className="faint">{section.note}</p>}
    </div>
  );
}

const specOf = ({ channel }: PanelRow, { run }: SideRun) =>
  channel === undefined ? undefined : run.specs.find(({ name }) => name === channel);

const unitOf = (row: PanelRow, sideRun: SideRun): string =>
  row.unit ?? specOf(row, sideRun)?.unit ?? '';

function textOf(row: PanelRow, sideRun: SideRun, index: number, speed: SpeedUnit): string {
  const value =
    row.channel === undefined ? row.value : channelOf(sideRun.run, row.channel)?.[index];
  if (typeof value !== 'number') return String(value ?? '–');
  const shown = displayUnit(unitOf(row, sideRun), speed);
  // A fixed value keeps the digits that it was written with; a moving one keeps its width.
  if (row.channel === undefined) return tidy(value * shown.factor, 5).replace(/^-/, '−');
  const figure = figureOn(shown, value);
  const state = specOf(row, sideRun)?.states?.[value];
  return state === undefined ? figure : `${state} (${figure})`;
}
