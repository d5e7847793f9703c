import type { ComponentProps } from 'react';
import { gearName } from '../../core/charts/shift-chart.ts';
import { displayUnit } from '../../core/text/units.ts';
import { SideKey } from '../charts/labels.tsx';
import { useStudio } from '../store/index.ts';
import type { Ghost } from './ghost.ts';
import { FromAbove, FromBehind, FromTheSide } from './views.tsx';
import './replay.css';

/** The three views of the ghosts, over their figures. */
export function Stage(props: ComponentProps<typeof FromAbove>) {
  const { scene, ghosts, followed } = props;
  return (
    <div className="stage">
      <svg className="patterns" aria-hidden>
        <pattern
          id="sliding"
          width={4}
          height={4}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect width={2.2} height={4} />
        </pattern>
      </svg>
      <FromAbove {...props} />
      <div className="elevations">
        <FromTheSide {...{ scene, ghosts, followed }} />
        <FromBehind {...{ scene, ghosts }} />
      </div>
      <Instruments ghosts={ghosts} />
    </div>
  );
}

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

function Instruments({ ghosts }: { ghosts: readonly Ghost[] }) {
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
        {ghosts.map(({ side, sample }) => (
          <tr key={side} data-side={side}>
            <th scope="row">
              <SideKey side={side} />
            </th>
            <td>{gearName(sample('gear'))}</td>
            {DIALS.map(([name, , unit, decimals]) => (
              <td key={name} data-channel={name}>
                {reading(sample(name), unit, decimals)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
