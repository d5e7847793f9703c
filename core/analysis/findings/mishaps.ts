import type { Finding } from '../../vehicle/vehicle.ts';
import { meanOf, type Evidence } from './evidence.ts';

/** Why a drive's figures are withheld, and what to try. A rollover has a finding of its own. */
export const mishaps = (evidence: Evidence): Finding[] => [
  ...shaking(evidence),
  ...sinking(evidence),
];

function shaking(evidence: Evidence): Finding[] {
  const time = evidence.run.mishaps['body shook'];
  if (time === undefined) return [];
  const speed = evidence.channels.speed[evidence.channels.time.findIndex((at) => at >= time)];
  const isOverdamped = meanOf(evidence.info.wheels.map(({ dampingRatio }) => dampingRatio)) > 1;
  return [
    {
      code: 'shaking',
      severity: 'warning',
      time,
      message: `The body shakes from ${evidence.speed(Math.abs(speed))}, so the figures from there on are withheld. The usual cause is a spring or a damper too stiff for the vehicle’s mass.`,
      ...evidence.atLever([isOverdamped ? 'damper' : 'spring', 0.25]),
    },
  ];
}

function sinking({ run, info }: Evidence): Finding[] {
  const time = run.mishaps.sank;
  if (time === undefined) return [];
  const chassis = info.choices.find(({ option }) => option === 'chassis');
  const cause = chassis
    ? `The assumed chassis, ${chassis.chosen}, can’t float: if the real one does, choose one that can.`
    : 'It has too little buoyancy for its mass.';
  return [
    {
      code: 'sinks',
      severity: 'warning',
      time,
      message: `It sinks. ${cause}`,
      key: chassis?.option,
    },
  ];
}
