import { wheelChannel } from '../../../../drives/channels.ts';
import { DEGREES_PER_RADIAN } from '../../../../physics/constants.ts';
import type { Curve, Handle, Plot, Point } from '../../../../vehicle/plot.ts';
import type { DrivingSpec } from '../../driving/spec.ts';
import { SLIDING_STIFFNESS } from '../../driving/wheel-rules.ts';
import type { Friction } from '../../files/profile-file.ts';
import type { FrictionAxis } from '../../prefab/prefab.ts';
import { frictionAt, type FrictionCurve } from '../../wheel-collider/friction-curve.ts';
import { FRICTION_AXES, FRICTION_BLOCK } from '../apply-profile.ts';
import type { Assembly } from '../assembly.ts';
import { curveOf } from '../chassis-spec.ts';
import { sample } from './sample.ts';

/** Slip angles are plotted in degrees, like their channel, though the files give them in radians. */
const LOOKS = {
  forwardFriction: {
    id: 'forward',
    title: 'Forward friction',
    channel: 'slip',
    label: 'Slip',
    unit: '',
    scale: 1,
  },
  sidewaysFriction: {
    id: 'sideways',
    title: 'Sideways friction',
    channel: 'slipAngle',
    label: 'Slip angle',
    unit: '°',
    scale: DEGREES_PER_RADIAN,
  },
};

interface ScaledCurve extends FrictionCurve {
  stiffness: number;
}

/** An asymptote that the profile doesn't write is drawn where it is applied. */
const asWritten = (
  { Asymptote_Slip, Asymptote_Value, ...block }: Friction,
  applied: ScaledCurve,
): ScaledCurve => ({
  extremumSlip: block.Extremum_Slip.value,
  extremumValue: block.Extremum_Value.value,
  asymptoteSlip: Asymptote_Slip.entry ? Asymptote_Slip.value : applied.asymptoteSlip,
  asymptoteValue: Asymptote_Value.entry ? Asymptote_Value.value : applied.asymptoteValue,
  stiffness: block.Stiffness.value,
});

function handleOf(axis: FrictionAxis, grip: ScaledCurve, point: 'extremum' | 'asymptote'): Handle {
  const { scale } = LOOKS[axis];
  const label = point === 'extremum' ? 'Extremum' : 'Asymptote';
  const key = `${FRICTION_BLOCK[axis]}.${label}`;
  return {
    label,
    at: [grip[`${point}Slip`] * scale, grip[`${point}Value`] * grip.stiffness],
    x: { key: `${key}_Slip`, scale },
    ...(grip.stiffness !== 0 && { y: { key: `${key}_Value`, scale: grip.stiffness } }),
  };
}

/** One for each different curve among the wheels: a prefab may give its axles their own. */
function asApplied({ wheels }: Assembly, spec: DrivingSpec, axis: FrictionAxis) {
  const kinds = new Map<string, { grip: ScaledCurve; indices: number[] }>();
  for (const { parts, index } of wheels) {
    const stiffness = spec.sleds ? SLIDING_STIFFNESS : parts[`${axis}.stiffness`].value;
    const grip = { ...curveOf(parts, axis), stiffness };
    const shape = JSON.stringify(grip);
    kinds.set(shape, { grip, indices: [...(kinds.get(shape)?.indices ?? []), index] });
  }
  return [...kinds.values()];
}

function plotOf(assembly: Assembly, spec: DrivingSpec, axis: FrictionAxis): Plot {
  const { id, title, channel, label, unit, scale } = LOOKS[axis];
  const block = assembly.parts.profile.friction[FRICTION_BLOCK[axis]];
  const applied = asApplied(assembly, spec, axis);
  const written = block && asWritten(block, applied[0].grip);
  const grips = [...applied.map(({ grip }) => grip), ...(written ? [written] : [])];
  const corners = grips.flatMap((grip) => [grip.extremumSlip, grip.asymptoteSlip]);
  const end = Math.max(1, 1.2 * Math.max(...corners));
  const slips = [...sample(0, end, () => 0, 60).map(([slip]) => slip), ...corners];
  const ordered = [...new Set(slips)].filter((slip) => slip >= 0).sort((a, b) => a - b);
  const { startSlope } = spec.colliders[0];
  const pointsOf = (grip: ScaledCurve): Point[] =>
    ordered.map((slip) => [slip * scale, frictionAt(grip, slip, startSlope) * grip.stiffness]);

  const curves = applied.map(({ grip, indices }, i): Curve => ({
    id: i === 0 ? 'applied' : `applied-${i}`,
    label: applied.length > 1 ? `As applied, wheels ${indices.join(', ')}` : 'As applied',
    points: pointsOf(grip),
    ...(i === 0 && { handles: [handleOf(axis, grip, 'extremum')] }),
  }));
  const [first] = grips;
  const differs = written && JSON.stringify(written) !== JSON.stringify(first);
  if (written) {
    const handles = [handleOf(axis, written, 'asymptote')];
    curves.push({
      id: 'written',
      label: 'As written',
      points: pointsOf(written),
      aside: true,
      handles,
    });
  } else if (assembly.rules === 'intended') {
    curves[0].handles?.push(handleOf(axis, first, 'asymptote'));
  }
  return {
    id,
    title,
    x: { label, unit },
    y: { label: 'Force ÷ load', unit: '' },
    curves,
    usedChannels: assembly.wheels.map((_, i) => wheelChannel(i, channel)),
    note: noteOn(first, spec.sleds, !!differs),
  };
}

function noteOn(applied: ScaledCurve, sleds: boolean, differs: boolean): string | undefined {
  if (applied.extremumSlip >= applied.asymptoteSlip)
    return 'The peak lies at or past the asymptote. What Unity does then is unknown; grip is taken to drop at once.';
  if (sleds) return 'Sleds fixes the stiffness at 0.25.';
  return differs ? 'The game keeps the prefab’s asymptote, whatever the profile says.' : undefined;
}

export const frictionPlotsOf = (assembly: Assembly, spec: DrivingSpec): Plot[] =>
  assembly.wheels.length === 0 ? [] : FRICTION_AXES.map((axis) => plotOf(assembly, spec, axis));
