import { clamp } from '../physics/exact-math.ts';
import { real } from '../physics/real.ts';
import type { Vector } from '../physics/vector.ts';
import type { Course } from './course.ts';

/** The driver has the line once it is this near to it (m), this far along the course (m). */
const ON_LINE = 1.5;
const RUN_IN = 40;

/** Where a vehicle is along a course. With no course, the line is the z axis. */
export class Tracker {
  /** The last point of the course that it has passed. */
  index = 0;
  /** Metres to the right of the line, and the most that this has been either way. */
  error = real(0);
  maxError = real(0);
  /** The line's direction here. */
  alongX = real(0);
  alongZ = real(1);
  /** Metres past the end of the course; negative before it. */
  pastEnd = real(-1);
  hadLine = false;

  constructor(
    readonly course: Course | undefined,
    private readonly position: Vector,
  ) {}

  update(): void {
    const { course, position } = this;
    if (!course) {
      this.error = position.x;
      return;
    }
    const { x, z, alongX, alongZ } = course;
    const last = x.length - 1;
    let i = this.index;
    while (
      i < last &&
      (position.x - x[i + 1]) * alongX[i] + (position.z - z[i + 1]) * alongZ[i] >= 0
    )
      i++;
    const dx = position.x - x[i];
    const dz = position.z - z[i];
    this.index = i;
    // A chord points the way that the line does at its middle; steering to it would jerk every metre.
    const along = dx * alongX[i] + dz * alongZ[i];
    const turn = course.curvature[i] * (clamp(along, 0, course.spacing) - course.spacing / 2);
    this.alongX = alongX[i] + turn * alongZ[i];
    this.alongZ = alongZ[i] - turn * alongX[i];
    this.error = dx * alongZ[i] - dz * alongX[i];
    this.pastEnd = i === last ? Math.max(0, along) : -1;
    if (i < last) this.maxError = Math.max(this.maxError, Math.abs(this.error));
    if (i * course.spacing > RUN_IN && Math.abs(this.error) < ON_LINE) this.hadLine = true;
  }

  get leftCourse(): boolean {
    return this.course !== undefined && this.maxError > this.course.width / 2;
  }
}
