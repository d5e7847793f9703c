import { range } from 'd3-array';
import { useMemo } from 'react';
import { extentOf } from '../../core/charts/scale.ts';
import type { Scene } from '../../core/drives/run.ts';
import type { Posed } from './scene/cameras.ts';

const MOST_POINTS = 240;

/** The whole course from above, with a dot for each vehicle. Its units are metres: z across, and x down. */
export function CourseMap({
  course,
  cast,
}: {
  course: NonNullable<Scene['course']>;
  cast: readonly Posed[];
}) {
  const { line, viewBox } = useMemo(() => {
    const { x, z } = course;
    const [[left, right], [top, bottom]] = [extentOf([z]), extentOf([x])];
    const margin = Math.max(right - left, bottom - top) / 12;
    const points = range(0, z.length, Math.ceil(z.length / MOST_POINTS));
    return {
      line: `M${points.map((i) => `${z[i].toFixed(1)} ${x[i].toFixed(1)}`).join('L')}`,
      viewBox: [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin],
    };
  }, [course]);
  return (
    <svg className="course-map" viewBox={viewBox.join(' ')} aria-hidden>
      <path d={line} />
      {cast.map(({ actor: { side }, pose: { middle } }) => (
        <path key={side} className={`dot side-${side}`} d={`M${middle.z} ${-middle.x}h0`} />
      ))}
    </svg>
  );
}
