import { figureOn } from '../../core/charts/scale.ts';
import { channelOf, sampleAt, type Subject } from '../../core/charts/subject.ts';
import { displayUnit, tidy, type SpeedUnit } from '../../core/text/units.ts';
import type { Panel, PanelRow } from '../../core/vehicle/vehicle.ts';
import { useCursor } from '../charts/cursor.ts';
import { SideKey } from '../charts/side-key.tsx';
import { Unit } from '../charts/unit.tsx';
import { useStudio } from '../store/index.ts';
import { panelsOf } from './panels-of.ts';

type Section = Panel['sections'][number];

interface SectionProps {
  subjects: readonly Subject[];
  panel: Panel;
  section: Section;
}

/** One part of a panel, for A and B at the cursor. */
export function SectionTable({ subjects, panel, section }: SectionProps) {
  const speed = useStudio((state) => state.speedUnit);
  const { progress, cursor } = useCursor();
  const columns = subjects.map((subject) => ({
    subject,
    index: sampleAt(subject.run, progress, cursor),
    rows: panelsOf(subject.info)
      .find(({ id }) => id === panel.id)
      ?.sections.find(({ title }) => title === section.title)?.rows,
  }));
  const lead = columns[columns.length - 1].subject;

  return (
    <div className="panel-section">
      <table className="figures" aria-label={section.title}>
        <thead>
          <tr>
            <th scope="col">{section.title}</th>
            {subjects.map(({ side }) => (
              <th key={side} scope="col">
                <SideKey side={side} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {section.rows.map((row, position) => {
            const texts = columns.map(({ subject, index, rows }) => {
              const own = subject === lead ? row : rows?.find(({ label }) => label === row.label);
              return own ? textOf(own, subject, index, speed) : '–';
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
                  <td key={column} data-side={subjects[column].side}>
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

const specOf = ({ channel }: PanelRow, { run }: Subject) =>
  channel === undefined ? undefined : run.specs.find(({ name }) => name === channel);

const unitOf = (row: PanelRow, subject: Subject): string =>
  row.unit ?? specOf(row, subject)?.unit ?? '';

function textOf(row: PanelRow, subject: Subject, index: number, speed: SpeedUnit): string {
  const value =
    row.channel === undefined ? row.value : channelOf(subject.run, row.channel)?.[index];
  if (typeof value !== 'number') return String(value ?? '–');
  const shown = displayUnit(unitOf(row, subject), speed);
  // A fixed value keeps the digits that it was written with; a moving one keeps its width.
  if (row.channel === undefined) return tidy(value * shown.factor, 5).replace(/^-/, '−');
  const figure = figureOn(shown, value);
  const state = specOf(row, subject)?.states?.[value];
  return state === undefined ? figure : `${state} (${figure})`;
}
