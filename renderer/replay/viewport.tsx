import { useElementSize } from '@mantine/hooks';
import { useLayoutEffect, useRef, useState } from 'react';
import { SIDE_NAMES } from '../../core/charts/chart.ts';
import { roundStep } from '../../core/charts/scale.ts';
import { tidy } from '../../core/text/units.ts';
import type { Posed, Shot } from './scene/cameras.ts';
import type { Frame, Painted } from './scene/world.ts';
import { useAim } from './use-aim.ts';
import { useWorld } from './use-world.ts';

/** About this many pixels long. */
const SCALE_BAR = 70;

interface ViewportProps extends Omit<Frame, 'shot' | 'size'>, Omit<Shot, 'aim'> {
  label: string;
  /** The one vehicle stands for both sides. */
  areOne: boolean;
}

/** One picture of the scene, and the words over it. */
export function Viewport({ label, areOne, ...shown }: ViewportProps) {
  const { scene, cast, extras, camera, followed, whole } = shown;
  const { ref, width, height } = useElementSize<HTMLDivElement>();
  const holder = useRef<HTMLDivElement>(null);
  const world = useWorld(holder);
  const [aim, handlers] = useAim(camera === 'orbit');
  const [painted, setPainted] = useState<Painted>();
  useLayoutEffect(() => {
    if (!world || width < 1 || height < 1) return;
    const shot = { camera, aim, followed, whole };
    setPainted(
      world.paint({ scene, cast, shot, extras, size: [Math.ceil(width), Math.ceil(height)] }),
    );
  }, [world, scene, cast, extras, camera, aim, followed, whole, width, height]);

  const lead = followed[followed.length - 1];
  const isToScale = camera !== 'chase' && camera !== 'orbit';
  return (
    <div ref={ref} className="viewport" data-camera={camera} aria-busy={!painted}>
      <div
        ref={holder}
        className="picture"
        role="img"
        aria-label={label}
        tabIndex={0}
        {...handlers}
      />
      {painted && (
        <>
          {cast.map(({ actor: { side } }) => {
            const [left, top] = painted.places[side] ?? [];
            return (
              left !== undefined && (
                <b key={side} className={`vehicle-tag side-${side}`} style={{ left, top }}>
                  {areOne ? 'A = B' : SIDE_NAMES[side]}
                </b>
              )
            );
          })}
          <ul className="scene-notes">
            {cast.flatMap((one) =>
              notesOn(one, lead, painted).map((note) => <li key={note}>{note}</li>),
            )}
          </ul>
          {isToScale && <ScaleBar pixelsPerMetre={painted.pixelsPerMetre} />}
        </>
      )}
    </div>
  );
}

function notesOn({ actor, pose }: Posed, lead: Posed, { places, faults }: Painted): string[] {
  const { side, model, isGhost } = actor;
  const name = SIDE_NAMES[side];
  const notes = [];
  if (!places[side] && side !== lead.actor.side) {
    const gap = pose.middle.clone().sub(lead.pose.middle);
    const isAhead = gap.applyQuaternion(lead.pose.turn.clone().invert()).z > 0;
    notes.push(`${name} is ${Math.round(gap.length())} m ${isAhead ? 'ahead' : 'behind'}`);
  }
  if (isGhost || !model) return notes;
  const [omission] = model.omissions;
  if (faults[side]) notes.push(`${name} is drawn from its colliders: its model ${faults[side]}.`);
  if (omission)
    notes.push(
      omission + (model.omissions.length > 1 ? ` (and ${model.omissions.length - 1} more)` : ''),
    );
  return notes;
}

/** It holds at the vehicle's distance. */
function ScaleBar({ pixelsPerMetre }: { pixelsPerMetre: number }) {
  const metres = roundStep(SCALE_BAR / pixelsPerMetre, 1);
  return (
    <span className="scale-bar">
      <i style={{ width: metres * pixelsPerMetre }} />
      {tidy(metres)} m
    </span>
  );
}
