import { useElementSize } from '@mantine/hooks';
import { memo, type ReactNode } from 'react';
import type { Scene } from '../../core/drives/run.ts';
import { RADIANS_PER_DEGREE } from '../../core/physics/constants.ts';
import { SIDE_NAMES } from '../../core/charts/chart.ts';
import { roundStep } from '../../core/charts/scale.ts';
import { tidy } from '../../core/text/units.ts';
import type { Point } from '../../core/vehicle/plot.ts';
import { cameraOn, pathOf, type Camera } from './camera.ts';
import { Car, Marker } from './car.tsx';
import type { Ghost } from './ghost.ts';
import { along, groundHeight, type Spot } from './pose.ts';

/** From above, the start's direction points right, since panes are wider than they are tall. */
const FROM_ABOVE: readonly [Spot, Spot] = [
  [0, 0, 1],
  [1, 0, 0],
];
const DOWN: Spot = [0, -1, 0];
/** To keep both cars in view, the cameras draw back no further than this (pixels for each metre). */
const LEAST_ZOOM = { above: 9, side: 14 };
const MAP_SIZE: Point = [132, 84];

export interface ViewProps {
  scene: Scene;
  ghosts: readonly Ghost[];
  /** Those that the camera keeps in view. It never loses the last. */
  followed: readonly Ghost[];
}

function Picture({ label, draw }: { label: string; draw: (size: Point) => ReactNode }) {
  const { ref, width, height } = useElementSize<HTMLDivElement>();
  return (
    <div ref={ref} className="replay-view">
      <svg className="chart" role="img" aria-label={label} width={width} height={height}>
        {width > 0 && height > 0 && draw([width, height])}
        <text className="title" x={10} y={16}>
          {label}
        </text>
      </svg>
    </div>
  );
}

const centres = (ghosts: readonly Ghost[]): Spot[] => ghosts.map(({ pose }) => pose.middle);
const largest = (ghosts: readonly Ghost[], size: 'length' | 'height' | 'width'): number =>
  Math.max(1, ...ghosts.map(({ info }) => info.outline[size]));

/** How far above or below its middle a pitched and rolled body can reach. */
function tiltedReach({ info: { outline }, sample }: Ghost): number {
  const sine = (angle: 'pitch' | 'roll') => Math.abs(Math.sin(sample(angle) * RADIANS_PER_DEGREE));
  return (outline.height + outline.length * sine('pitch') + outline.width * sine('roll')) / 2;
}

/**
 * From a body's middle to a little beyond its roof or its wheels, whichever is further. Only a steep
 * tilt needs more, so the camera holds still while a car dives and leans.
 */
function headroom(ghosts: readonly Ghost[]): number {
  const reaches = ghosts.flatMap(({ info: { outline, wheels } }) =>
    wheels.map(({ y, radius }) => outline.y - y + radius),
  );
  const level = 1.4 * Math.max(largest(ghosts, 'height') / 2, ...reaches);
  return Math.max(level, ...ghosts.map((ghost) => 1.05 * tiltedReach(ghost)));
}

interface AboveProps extends ViewProps {
  /** Spots that span all of the drive, for the map. */
  whole: readonly Spot[];
  /** In vehicle lengths: how much is shown around one. With none, the whole drive is shown. */
  room?: number;
}

export function FromAbove({ scene, ghosts, followed, whole, room }: AboveProps) {
  const mapOf = (size: Point): Camera => cameraOn(whole, FROM_ABOVE, size, [18, 18]);
  const draw = (size: Point): ReactNode => {
    const metres = (room ?? 0) * largest(ghosts, 'length');
    const camera = room
      ? cameraOn(centres(followed), FROM_ABOVE, size, [metres, metres], LEAST_ZOOM.above)
      : mapOf(size);
    const map = mapOf(MAP_SIZE);
    return (
      <>
        <Terrain scene={scene} camera={camera} />
        <Grid camera={camera} />
        {ghosts.map(({ side, trail }) => (
          <path
            key={side}
            className={`series weight-second side-${side}`}
            d={camera.through(trail)}
          />
        ))}
        <Cars ghosts={ghosts} camera={camera} lead={followed[followed.length - 1]} />
        <text className="tick anchor-end" x={size[0] - 10} y={size[1] - 9}>
          {ghosts.some(({ pose }) => pose.wheels.length > 0) &&
            'Arrows: tyre force · hatched tyre: sliding'}
        </text>
        {room && (
          <svg x={size[0] - MAP_SIZE[0] - 8} y={8} width={MAP_SIZE[0]} height={MAP_SIZE[1]}>
            <rect className="map" width="100%" height="100%" />
            <path className="map-line" d={map.through(whole)} />
            {ghosts.map((ghost) => (
              <Marker key={ghost.side} ghost={ghost} camera={map} />
            ))}
          </svg>
        )}
      </>
    );
  };
  return <Picture label="From above" draw={draw} />;
}

/** The ground plane's own units are metres, z across and x down, so only the transform changes. */
function Terrain({ scene, camera }: { scene: Scene; camera: Camera }) {
  const [x, y] = camera.see([0, 0, 0]);
  return (
    <g transform={`translate(${x} ${y}) scale(${camera.zoom})`}>
      <Markings scene={scene} />
    </g>
  );
}

const Markings = memo(function Markings({ scene: { course, bumps } }: { scene: Scene }) {
  const line =
    course && Array.from(course.z, (z, i) => `${i ? 'L' : 'M'}${z} ${course.x[i]}`).join('');
  const half = course ? course.width / 2 : 4;
  return (
    <>
      {course && <path className="road" d={line} strokeWidth={course.width} />}
      {course && <path className="road-line" d={line} />}
      {bumps.map(({ at, length, side }, index) => (
        <rect
          key={index}
          className="bump"
          x={at}
          y={side === 'right' ? 0 : -half}
          width={length}
          height={side ? half : 2 * half}
        />
      ))}
      <path className="road-line" d={`M0 ${-half}V${half}`} />
    </>
  );
});

/** Lines at round distances, which show the motion and the scale. */
function Grid({ camera }: { camera: Camera }) {
  const { width, height, zoom } = camera;
  const metres = roundStep(55 / zoom, 1);
  const gap = metres * zoom;
  const [x, y] = camera.see([0, 0, 0]);
  const lines = (origin: number, size: number, draw: (at: number) => string): string => {
    const first = origin - Math.floor(origin / gap) * gap;
    return Array.from({ length: size / gap + 1 }, (_, i) => draw(first + i * gap)).join('');
  };
  const down = lines(x, width, (at) => `M${at} 0V${height}`);
  return (
    <>
      <path className="ground-grid" d={down + lines(y, height, (at) => `M0 ${at}H${width}`)} />
      <path className="scale-bar" d={`M10 ${height - 14}v4h${gap}v-4`} />
      <text className="tick" x={gap + 16} y={height - 9}>
        {tidy(metres)} m
      </text>
    </>
  );
}

/** A car that is out of the picture leaves its letter and its distance at the edge. */
function Cars({ ghosts, camera, lead }: { ghosts: readonly Ghost[]; camera: Camera; lead: Ghost }) {
  return ghosts.map((ghost) => {
    const { side, pose, info } = ghost;
    const [x, y] = camera.see(pose.middle);
    const reach = (info.outline.length / 2) * camera.zoom;
    const isWithin = (at: number, size: number): boolean => at > -reach && at < size + reach;
    if (isWithin(x, camera.width) && isWithin(y, camera.height))
      return <Car key={side} ghost={ghost} camera={camera} />;
    const gap = Math.hypot(...along(pose.centre, lead.pose.centre, -1));
    return (
      <text
        key={side}
        className={`name letter anchor-middle side-${side}`}
        x={Math.max(36, Math.min(camera.width - 36, x))}
        y={Math.max(34, Math.min(camera.height - 26, y))}
      >
        {SIDE_NAMES[side]}, {Math.round(gap)} m
      </text>
    );
  });
}

/** The lead's heading on the level, and its right. */
function levelAxes({ sample }: Ghost): [Spot, Spot] {
  const heading = sample('heading') * RADIANS_PER_DEGREE;
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  return [[sin, 0, cos], [cos, 0, -sin]]; // prettier-ignore
}

/** A cut through the ground, across the picture and through its middle. */
function Ground({ scene, camera }: { scene: Scene; camera: Camera }) {
  const { width, height, zoom, target, rightward } = camera;
  const surface = Array.from({ length: width / 4 + 2 }, (_, i) => {
    const [x, , z] = along(target, rightward, (4 * i - width / 2) / zoom);
    return camera.see([x, groundHeight(scene, x, z), z]);
  });
  const edge = pathOf(surface);
  return (
    <path className={`earth ${scene.surface}`} d={`${edge}V${height + 9}H-9V${surface[0][1]}z`} />
  );
}

export function FromTheSide({ scene, ghosts, followed }: ViewProps) {
  const lead = followed[followed.length - 1];
  const room: Point = [0.8 * largest(ghosts, 'length'), headroom(ghosts)];
  const draw = (size: Point): ReactNode => {
    const ways = [levelAxes(lead)[0], DOWN] as const;
    const camera = cameraOn(centres(followed), ways, size, room, LEAST_ZOOM.side);
    return (
      <>
        <Ground scene={scene} camera={camera} />
        <Cars ghosts={ghosts} camera={camera} lead={lead} />
      </>
    );
  };
  return <Picture label="From the side" draw={draw} />;
}

/** Each car is seen along its own heading, so that their roll can be compared wherever they are. */
export function FromBehind({ scene, ghosts }: Omit<ViewProps, 'followed'>) {
  const room: Point = [0.5 * largest(ghosts, 'width') + 1.1, headroom(ghosts)];
  const draw = ([width, height]: Point): ReactNode =>
    ghosts.map((ghost, index) => {
      const own = width / ghosts.length;
      const camera = cameraOn(
        [ghost.pose.middle],
        [levelAxes(ghost)[1], DOWN],
        [own, height],
        room,
      );
      return (
        <svg key={ghost.side} x={index * own} width={own} height={height}>
          <Ground scene={scene} camera={camera} />
          <Car ghost={ghost} camera={camera} />
        </svg>
      );
    });
  return <Picture label="From behind" draw={draw} />;
}
