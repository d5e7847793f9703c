import { GRAVITY } from '../../../physics/constants.ts';
import { clamp01 } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { RigidBody } from '../../../physics/rigid-body.ts';
import { Vector } from '../../../physics/vector.ts';
import type { Pontoon } from './spec.ts';

/** Each sample under the surface takes this share of the body's momentum a second. */
const SAMPLE_DRAG = 0.1;
/** Wholly under, the pontoons carry twice the weight, whatever their size. */
const FULL_LIFT = 2;

/** Pontoons, sampled every step against a level surface. */
export class Buoyancy {
  /** The surface's height: the water's, or a floating blimp's altitude. */
  surface = -Infinity;
  /** The share of the samples that lie under it. */
  submerged = real(0);
  private readonly samples: { place: Vector; halfHeight: number }[];
  private readonly offset = new Vector();
  private readonly force = new Vector();

  constructor(
    pontoons: readonly Pontoon[],
    private readonly body: RigidBody,
  ) {
    this.samples = pontoons.flatMap(({ samples, halfHeight }) =>
      samples.map((sample) => ({ place: new Vector().set(...sample), halfHeight })),
    );
  }

  push(): void {
    const { samples, body, offset, force } = this;
    this.submerged = 0;
    if (this.surface === -Infinity) return;
    const lift = (FULL_LIFT * GRAVITY * body.mass) / samples.length;
    const drag = -SAMPLE_DRAG * body.mass;
    for (let i = 0; i < samples.length; i++) {
      const { place, halfHeight } = samples[i];
      const depth = this.surface - body.position.y - body.toWorld(place, offset).y;
      if (!(depth > 0)) continue;
      const { x, y, z } = body.velocityAt(offset, force);
      const rise = lift * Math.sqrt(clamp01(depth / halfHeight + 0.5));
      body.addForceAt(force.set(drag * x, drag * y + rise, drag * z), offset);
      this.submerged += 1 / samples.length;
    }
  }
}
