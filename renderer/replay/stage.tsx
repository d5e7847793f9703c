import type { ReactNode } from 'react';
import { Box3 } from 'three';
import { SIDE_NAMES } from '../../core/charts/chart.ts';
import type { Scene } from '../../core/drives/run.ts';
import type { Actor } from './actor.ts';
import { CourseMap } from './course-map.tsx';
import { useCamera, useExtras } from './scene-tools.tsx';
import { CAMERAS, type Followed, type Posed } from './scene/cameras.ts';
import { poseAt } from './scene/pose.ts';
import { Viewport } from './viewport.tsx';

interface StageProps {
  scene: Scene;
  /** A before B. */
  actors: readonly Actor[];
  followed: Followed;
  /** Lies over the picture. */
  children?: ReactNode;
}

const coincide = ({ pose: one }: Posed, { pose: other }: Posed): boolean =>
  one.position.equals(other.position) && one.turn.equals(other.turn);

/** The scene through the chosen camera. */
export function Stage({ scene, actors, followed, children }: StageProps) {
  const [camera] = useCamera(followed);
  const extras = useExtras();
  const everyone = actors.map((actor) => ({ actor, pose: poseAt(actor.info, actor.moment) }));
  // As in the charts, A isn't drawn where it lies exactly under B.
  const areOne = everyone.length === 2 && coincide(everyone[0], everyone[1]);
  const cast = areOne ? everyone.slice(1) : everyone;
  const alone = cast.filter(({ actor }) => actor.side === followed);
  const whole =
    followed === 'course'
      ? actors.reduce((box, { track }) => box.union(track.bounds), new Box3())
      : undefined;
  // From behind, each is seen along its own heading, so that their roll can be compared wherever they are.
  const casts = camera === 'behind' && alone.length === 0 ? cast.map((one) => [one]) : [cast];
  return (
    <div className="stage">
      {casts.map((shown, index) => (
        <Viewport
          key={casts.length - index}
          label={`${CAMERAS[camera]} view of ${shown.map(({ actor }) => SIDE_NAMES[actor.side]).join(' and ')}`}
          {...{ scene, extras, camera, whole, areOne }}
          cast={shown}
          followed={alone.length > 0 ? alone : shown}
        />
      ))}
      {scene.course && !whole && <CourseMap course={scene.course} cast={cast} />}
      {children}
    </div>
  );
}
