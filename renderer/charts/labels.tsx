import { SIDE_NAMES, type Side } from '../../core/charts/chart.ts';

/** A side's letter, beside a piece of its line. */
export function SideKey({ side }: { side: Side }) {
  return (
    <span className={`side-key side-ink side-${side}`}>
      <svg className="chart" width={16} height={8} aria-hidden>
        <path className={`series weight-main side-${side}`} d="M0 4h16" />
      </svg>
      {SIDE_NAMES[side]}
    </span>
  );
}

/** In brackets, so that it stands apart from a label that has a unit of its own: 0–100 km/h [s]. */
export const Unit = ({ unit }: { unit: string }) => unit && <span className="unit"> [{unit}]</span>;
