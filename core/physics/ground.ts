import { RADIANS_PER_DEGREE } from './constants.ts';
import { tan } from './exact-math.ts';
import { real } from './real.ts';
import { Vector } from './vector.ts';

/** The points p with normal · p = offset. */
export class Plane {
  readonly normal = new Vector();
  offset = real(0);

  /** Through height `y` at `z`, rising by `gradient` along z. */
  setRamp(y: number, z: number, gradient: number): this {
    const cosine = 1 / Math.sqrt(1 + gradient * gradient);
    this.normal.set(0, cosine, 0 - gradient * cosine);
    this.offset = cosine * (y - gradient * z);
    return this;
  }
}

/** A smooth ridge across the road, or under one side of it. A negative height makes a dip. */
export interface Bump {
  /** Where it begins, along z. */
  at: number;
  length: number;
  height: number;
  side?: 'left' | 'right';
}

export interface GroundSpec {
  /** Degrees, uphill along +z. */
  slope?: number;
  bumps?: readonly Bump[];
  /** Water up to height 0, over a level bed. */
  water?: boolean;
}

const WATER_DEPTH = 40;

/** How far a bump rises at `z`, which it must cover. */
export function bumpHeight(bump: Bump, z: number): number {
  const along = (z - bump.at) / bump.length;
  const arch = 4 * along * (1 - along);
  return bump.height * arch * arch;
}

export class Ground {
  /** The ground wherever there is no bump. */
  readonly base = new Plane();
  /** −Infinity when there is no water. */
  readonly waterLevel: number;
  readonly bumps: readonly Bump[];
  /** How far the tallest bump rises above `base`. */
  readonly relief: number;
  private readonly gradient: number;
  private readonly level: number;

  constructor({ slope = 0, bumps = [], water = false }: GroundSpec = {}) {
    this.waterLevel = water ? 0 : -Infinity;
    this.level = water ? -WATER_DEPTH : 0;
    this.gradient = water ? 0 : tan(slope * RADIANS_PER_DEGREE);
    this.bumps = bumps;
    this.relief = bumps.reduce((tallest, bump) => Math.max(tallest, bump.height), 0);
    this.base.setRamp(this.level, 0, this.gradient);
  }

  /** The tangent plane below a point: `base`, or on a bump `spare`, filled in. */
  planeUnder(point: Vector, spare: Plane): Plane {
    const { x, z } = point;
    for (let i = 0; i < this.bumps.length; i++) {
      const bump = this.bumps[i];
      const along = (z - bump.at) / bump.length;
      if (along <= 0 || along >= 1 || bump.side === (x < 0 ? 'right' : 'left')) continue;
      const rise = (32 * bump.height * along * (1 - along) * (1 - 2 * along)) / bump.length;
      const y = this.level + this.gradient * z + bumpHeight(bump, z);
      return spare.setRamp(y, z, this.gradient + rise);
    }
    return this.base;
  }
}
