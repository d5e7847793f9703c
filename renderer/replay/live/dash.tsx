import { gearName } from '../../../core/charts/shift-chart.ts';
import { displayUnit } from '../../../core/text/units.ts';
import { useStudio } from '../../store/index.ts';
import type { Actor } from '../actor.ts';
import { nearest } from '../moment.ts';

/** The rev bar goes this far past the limiter. */
const OVERRUN = 1.05;

/** Speed, gear and revs, large enough to read while driving. The bar turns red at the upshift. */
export function Dash({ actor: { info, moment, side } }: { actor: Actor }) {
  const { unit, factor } = displayUnit(
    'm/s',
    useStudio((state) => state.speedUnit),
  );
  const read = nearest(moment);
  const { gearing } = info;
  const rpm = read('engineRpm');
  const share = (of: number): string =>
    `${Math.min(100, (100 * of) / (OVERRUN * (gearing?.limiterRpm ?? 1)))}%`;
  const redFrom = gearing?.upRpm ?? gearing?.limiterRpm ?? 0;
  return (
    <div className={`dash side-${side}`} aria-hidden>
      <b>{Math.abs(read('speed') * factor).toFixed(0)}</b>
      <small>{unit}</small>
      {gearing ? (
        <>
          <b className="gear">{gearName(read('gear'))}</b>
          <span className="revs">
            <i className={rpm > redFrom ? 'high' : undefined} style={{ width: share(rpm) }} />
            <u style={{ left: share(redFrom) }} />
          </span>
          <small className="rpm">{rpm.toFixed(0)} rpm</small>
        </>
      ) : (
        <small className="rpm">height {Math.round(read('y')) + 0} m</small>
      )}
    </div>
  );
}
