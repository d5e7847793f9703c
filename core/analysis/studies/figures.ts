import { metricSpec } from '../../drives/metrics.ts';
import { displayUnit, tidy, type SpeedUnit } from '../../text/units.ts';
import { SERVER_SHARE } from '../probes.ts';

const MAY_BE_ZERO = new Set([
  'shiftCount',
  'peakSlip',
  'maxRoll',
  'maxPathError',
  'peakBodySlip',
  'airTime',
  'bumpStopTime',
  'maxHeight',
  'tyreWear',
]);

/** How a metric or a probe is put to people. `unit` is SI. */
export function figureNamed(name: string, speed?: SpeedUnit): { label: string; unit: string } {
  const [probe, mark] = name.split(':');
  const shown = displayUnit('m/s', speed);
  if (probe === 'speedAt') return { label: `Speed at ${tidy(Number(mark))} s`, unit: 'm/s' };
  if (probe === 'timeTo')
    return { label: `0–${tidy(Number(mark) * shown.factor)} ${shown.unit}`, unit: 's' };
  if (name === SERVER_SHARE) return { label: 'Share of the server’s limit', unit: '' };
  return metricSpec(name) ?? { label: name, unit: '' };
}

/** The speed (m/s) that a figure is the time to, if it is such a figure. */
export function sprintSpeedOf(name: string): number | undefined {
  if (name.startsWith('timeTo:')) return Number(name.split(':')[1]);
  const sprint = /^zeroTo(\d+)(Mph)?$/.exec(name);
  if (!sprint) return undefined;
  return Number(sprint[1]) / displayUnit('m/s', sprint[2] ? 'mph' : 'km/h').factor;
}

/** The moment (s) that a figure is the speed at, if it is a point of a speed trace. */
export const traceTimeOf = (name: string): number | undefined =>
  name.startsWith('speedAt:') ? Number(name.split(':')[1]) : undefined;

/** Why no vehicle could have this figure, if none could. */
export function whyImpossible(name: string, value: number): string | undefined {
  if (!Number.isFinite(value)) return 'isn’t a number';
  const reading = metricSpec(name)?.reading ?? name;
  if (value > 0 || reading === 'finalSpeed') return undefined;
  if (!MAY_BE_ZERO.has(reading)) return 'must be above 0';
  return value < 0 ? 'can’t be below 0' : undefined;
}
