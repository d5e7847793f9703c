import { gearName } from '../../core/charts/shift-chart.ts';
import { displayUnit } from '../../core/text/units.ts';
import { SideKey } from '../charts/labels.tsx';
import { useStudio } from '../store/index.ts';
import type { Actor } from './actor.ts';
import { nearest } from './moment.ts';

/** A channel, its heading, its unit and its decimals. */
const DIALS = [
  ['speed', 'Speed', 'm/s', 1],
  ['engineRpm', '', 'rpm', 0],
  ['throttle', 'Throttle', '', 2],
  ['brake', 'Brake', '', 2],
  ['steer', 'Steer', '', 2],
  ['roll', 'Roll', '°', 1],
  ['pitch', 'Pitch', '°', 1],
  ['bodySlip', 'Slip', '°', 1],
] as const;

export function Instruments({ actors }: { actors: readonly Actor[] }) {
  const speed = useStudio((state) => state.speedUnit);
  const reading = (value: number, unit: string, decimals: number): string => {
    const shown = Number((value * displayUnit(unit, speed).factor).toFixed(decimals));
    return shown.toFixed(decimals).replace('-', '−');
  };
  return (
    <table className="figures instruments" aria-label="Instruments">
      <thead>
        <tr>
          <td />
          <th scope="col">Gear</th>
          {DIALS.map(([name, label, unit]) => (
            <th key={name} scope="col">
              {unit === 'm/s' ? speed : `${label} ${unit}`}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {actors.map(({ side, moment }) => (
          <tr key={side} data-side={side}>
            <th scope="row">
              <SideKey side={side} />
            </th>
            <td>{gearName(nearest(moment)('gear'))}</td>
            {DIALS.map(([name, , unit, decimals]) => (
              <td key={name} data-channel={name}>
                {reading(nearest(moment)(name), unit, decimals)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
