import { SIDE_NAMES } from '../../core/charts/chart.ts';
import type { Point } from '../../core/vehicle/plot.ts';
import type { VehicleInfo } from '../../core/vehicle/vehicle.ts';
import { pathOf, type Camera } from './camera.ts';
import type { Ghost } from './ghost.ts';
import { along, place, type Spot, type WheelPose } from './pose.ts';

/** Metres of arrow for a force equal to a wheel's share of the weight, and the longest drawn. */
const ARROW_LENGTH = 1;
const LONGEST_ARROW = 3.5;
/** Below this zoom (pixels for each metre) a car is a marker. */
const DETAIL_ZOOM = 4;
/** Below this one its letter would hide it, and stands above it. */
const LETTER_ZOOM = 9;

/** Corners of the right half, as shares of the outline's half width, half height and half length. */
const HULL: Spot[] = [
  [1, -1, -0.94],
  [1, -1, 0.86],
  [1, 0.1, -0.94],
  [0.9, 0.1, -1],
  [0.9, -0.7, -1],
  [1, 0.1, 0.45],
  [0.78, -0.2, 1],
  [0.78, -0.8, 1],
];
const CABIN: Spot[] = [
  [0.88, 0.1, -0.74],
  [0.88, 0.1, 0.42],
  [0.7, 1, -0.52],
  [0.7, 1, 0.1],
];
/** A boat or an aircraft: a pointed nose and a narrow keel, with no cabin. */
const CRAFT: Spot[] = [
  [0.8, 0.6, -1],
  [1, 0.6, 0.2],
  [0, 0.7, 1],
  [0.5, -1, -0.95],
  [0.5, -1, 0.3],
];
const RIM = Array.from({ length: 20 }, (_, i) => (i * Math.PI) / 10);

const cornersOf = (half: readonly Spot[], { outline }: VehicleInfo): Spot[] =>
  half.flatMap(([x, y, z]) =>
    [-1, 1].map((mirror): Spot => [
      (mirror * x * outline.width) / 2,
      outline.y + (y * outline.height) / 2,
      outline.z + (z * outline.length) / 2,
    ]),
  );

const tyreOf = (wheel: WheelPose): Spot[] =>
  RIM.flatMap((angle) =>
    [-0.3, 0.3].map((across) =>
      place(wheel, [
        across * wheel.radius,
        Math.sin(angle) * wheel.radius,
        Math.cos(angle) * wheel.radius,
      ]),
    ),
  );

function arrow([x1, y1]: Point, [x2, y2]: Point): string {
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (length < 3) return '';
  const [dx, dy] = [x2 - x1, y2 - y1].map((part) => (part / length) * Math.min(5, length / 2));
  const barb = (way: number): Point => [x2 - dx - way * 0.6 * dy, y2 - dy + way * 0.6 * dx];
  return pathOf([[x1, y1], [x2, y2]]) + pathOf([barb(-1), [x2, y2], barb(1)]); // prettier-ignore
}

/** A side's vehicle as a camera sees it, with an arrow for each tyre's force and for its load. */
export function Car({ ghost, camera }: { ghost: Ghost; camera: Camera }) {
  const { side, info, pose, wheelLoad } = ghost;
  if (camera.zoom < DETAIL_ZOOM) return <Marker ghost={ghost} camera={camera} />;
  const solid = (half: readonly Spot[]): string =>
    camera.silhouette(cornersOf(half, info).map((corner) => place(pose, corner)));
  const force = (from: Spot, newtons: Spot): string => {
    const perNewton = Math.min(ARROW_LENGTH / wheelLoad, LONGEST_ARROW / Math.hypot(...newtons));
    if (!Number.isFinite(perNewton)) return '';
    return arrow(camera.see(from), camera.see(along(from, newtons, perNewton)));
  };
  const [x, y] = camera.see(pose.middle);
  return (
    <g className={`car side-${side}`} data-side={side}>
      <path className="body" d={solid(info.gearing ? HULL : CRAFT)} />
      {info.gearing && <path className="body cabin" d={solid(CABIN)} />}
      {pose.wheels.map((wheel, index) => (
        <path
          key={index}
          className={wheel.isSliding ? 'tyre sliding' : 'tyre'}
          d={camera.silhouette(tyreOf(wheel))}
        />
      ))}
      <path
        className="force load"
        d={pose.wheels.map(({ patch, load }) => force(patch, [0, load, 0])).join('')}
      />
      <path
        className="force"
        d={pose.wheels.map(({ patch, grip }) => force(patch, grip)).join('')}
      />
      <text
        className="name letter anchor-middle"
        x={x + (side === 'a' ? -5 : 5)}
        y={y + (camera.zoom < LETTER_ZOOM ? -12 : 4)}
      >
        {SIDE_NAMES[side]}
      </text>
    </g>
  );
}

/** A pointer in the vehicle's place: A's is hollow. */
export function Marker({ ghost: { side, pose }, camera }: { ghost: Ghost; camera: Camera }) {
  const [x, y] = camera.see(pose.centre);
  const [aheadX, aheadY] = camera.see(along(pose.centre, pose.forward, 1));
  const degrees = (Math.atan2(aheadY - y, aheadX - x) * 180) / Math.PI;
  return (
    <path
      className={`moment side-${side}`}
      data-side={side}
      transform={`translate(${x} ${y}) rotate(${degrees}) scale(${side === 'a' ? 1.25 : 1})`}
      d="M6 0l-10 -4.5l2 4.5l-2 4.5z"
    />
  );
}
