import { bisectRight } from 'd3-array';
import { Box3, Vector3 } from 'three';
import type { Run } from '../../../core/drives/run.ts';
import type { Actor } from '../actor.ts';
import { exactly, sampleOf, type Sample } from '../moment.ts';
import { inWorld, poseAt } from './pose.ts';
import { tyreWidth } from './shapes.ts';

/** A track has a point every so many steps; a long recording's has no more points than this. */
export const TRACK_STRIDE = 4;
const MOST_POINTS = 4000;

/** Where a vehicle has been, and where its tyres slid. */
export class Track {
  readonly bounds = new Box3();
  private readonly times: number[] = [];
  private readonly points: Vector3[] = [];
  private readonly markTimes: number[] = [];
  /** Each has four corners, in order round it. */
  private readonly marks: Vector3[][] = [];
  /** The two edges of each tyre that slid at the last point. */
  private edges: (Vector3[] | undefined)[] = [];

  static of(info: Actor['info'], run: Run): Track {
    const track = new Track();
    const { length } = run.channels.time;
    const stride = Math.max(TRACK_STRIDE, Math.ceil(length / MOST_POINTS));
    for (let index = 0; index < length; index += stride) track.add(info, sampleOf(run, index));
    return track;
  }

  add(info: Actor['info'], sample: Sample): void {
    const { outline, wheels } = info;
    const pose = poseAt(info, exactly(sample));
    const time = sample('time');
    const bottom = Math.min(
      outline.y - outline.height / 2,
      ...wheels.map(({ y, radius }) => y - radius),
    );
    const point = inWorld(pose, new Vector3(0, bottom, outline.z));
    this.times.push(time);
    this.points.push(point);
    this.bounds.expandByPoint(point);
    this.edges = pose.wheels.map(({ patch, isSliding }, index) => {
      if (!isSliding) return undefined;
      const half = tyreWidth(wheels[index]) / 2;
      const edges = [-half, half].map((x) => inWorld(pose, new Vector3(x, 0, 0).add(patch)));
      const before = this.edges[index];
      if (before) {
        this.markTimes.push(time);
        this.marks.push([before[0], before[1], edges[1], edges[0]]);
      }
      return edges;
    });
  }

  /** At most `most` points up to a time: the latest, or with `isWhole` an even choice from the start. */
  pathUntil(time: number, most: number, isWhole: boolean): Vector3[] {
    const end = bisectRight(this.times, time);
    if (!isWhole) return this.points.slice(Math.max(0, end - most), end);
    const stride = Math.ceil(this.points.length / most);
    return Array.from({ length: Math.ceil(end / stride) }, (_, i) => this.points[i * stride]);
  }

  marksUntil(time: number, most: number): Vector3[][] {
    const end = bisectRight(this.markTimes, time);
    return this.marks.slice(Math.max(0, end - most), end);
  }
}
