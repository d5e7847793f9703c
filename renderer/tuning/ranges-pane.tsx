import { figureNamed } from '../../core/analysis/studies/figures.ts';
import { ASSUMED_SHARE, spreadOverAssumed } from '../../core/analysis/studies/sensitivity.ts';
import type { Spread } from '../../core/analysis/studies/sensitivity.ts';
import { suitsUnit } from '../../core/drives/metrics.ts';
import { formatQuantity } from '../../core/text/units.ts';
import { useStudio } from '../store/index.ts';
import { SpanBar } from './span-bar.tsx';
import { StudyForm } from './study-form.tsx';
import { createStudy } from './study.ts';

const study = createStudy<Record<string, Spread | null>>();

const sharesOf = ({ low, value, high }: Spread): number[] =>
  [low, high].map((end) => (end - value) / (Math.abs(value) || 1));

function RangesTable({ spreads }: { spreads: Record<string, Spread | null> }) {
  const speed = useStudio((state) => state.speedUnit);
  const reached = Object.entries(spreads).flatMap(([name, own]) =>
    own && suitsUnit(name, speed) ? { name, ...own } : [],
  );
  const widest = Math.max(0.1, ...reached.flatMap(sharesOf).map(Math.abs));
  return (
    <table className="view-table" aria-label="Ranges">
      <thead>
        <tr>
          <td />
          {['Low', 'Figure', 'High'].map((column) => (
            <th key={column} scope="col" className="figure">
              {column}
            </th>
          ))}
          <th scope="col" className="span-heading">
            ±{Math.round(100 * widest)}%
          </th>
          <th scope="col">Mostly from</th>
        </tr>
      </thead>
      <tbody>
        {reached.map((spread) => {
          const { name, low, value, high, mostly } = spread;
          const { label, unit } = figureNamed(name, speed);
          return (
            <tr key={name} data-metric={name}>
              <th scope="row">{label}</th>
              {[low, value, high].map((figure, column) => (
                <td key={column} className={column === 1 ? 'figure' : 'figure view-faint'}>
                  {formatQuantity(figure, unit, speed)}
                </td>
              ))}
              <td>
                <SpanBar
                  spans={sharesOf(spread).map((share) => ({ to: share / widest, look: 'higher' }))}
                />
              </td>
              <td className="study-key">{mostly ?? 'nothing assumed'}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** How far each headline figure rests on what is assumed. */
export function RangesPane() {
  const spreads = study.use(({ done }) => done?.result);
  return (
    <>
      <StudyForm
        study={study}
        action="Find the ranges"
        onRun={() => study.start(spreadOverAssumed)}
        hint={`If each assumed value may be ${100 * ASSUMED_SHARE}% off, independently of the others.`}
      />
      {spreads && <RangesTable spreads={spreads} />}
    </>
  );
}
