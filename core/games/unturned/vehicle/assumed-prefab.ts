import type { Box } from '../../../physics/boxes.ts';
import { lerp } from '../../../physics/exact-math.ts';
import type { Triple } from '../../../physics/vector.ts';
import { LIMITS } from '../../../text/limits.ts';
import type { Source } from '../../../vehicle/keys.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import type { VehicleFile, WheelEntry } from '../files/vehicle-file.ts';
import { BODY_PARTS, WHEEL_PARTS } from '../prefab/keys.ts';
import { mapParts, type Keyed, type Prefab, type PrefabWheel } from '../prefab/prefab.ts';
import { isLikeStockGeared, presetFor, presetNamed, STOCK_GEARED } from './presets.ts';
import { demand, refusal } from './refusal.ts';
import { readTorqueCurve } from './torque-curve.ts';

/** A stand-in for the prefab: a preset, with the user's settings on top. */
export class AssumedPrefab {
  readonly preset: string;
  readonly source: Source;
  private readonly note: string;
  private readonly fitted?: typeof STOCK_GEARED;

  constructor(
    private readonly vehicle: VehicleFile,
    private readonly settings: Settings,
  ) {
    const suggested = { value: presetFor(vehicle), note: 'chosen from the vehicle file' };
    this.preset = settings.text('chassis', suggested);
    this.note = `the ${this.preset} preset`;
    this.fitted = isLikeStockGeared(vehicle) ? STOCK_GEARED : undefined;
    this.source = { kind: 'assumed', note: this.note };
  }

  build(): Prefab {
    const pontoon = this.box('pontoon');
    const wheels = this.wheels();
    const isGeared = this.vehicle.gearRatios.length > 0;
    const curve = this.fitted && { value: this.fitted.torqueCurve, note: this.fitted.note };
    return {
      body: mapParts(BODY_PARTS, ({ stock }, part) => this.get(`body.${part}`, stock)),
      solids: this.boxes(),
      solidsSource: this.source,
      wheels,
      tireCount: wheels.length,
      pontoons: pontoon ? [{ box: pontoon, thickness: Math.min(...pontoon.size) }] : [],
      torqueCurve: isGeared ? readTorqueCurve(this.settings, curve) : undefined,
    };
  }

  boxes(): Box[] {
    for (const side of ['width', 'height', 'length'])
      demand(this.get(`hull.${side}`), `the body’s ${side}`, 'positive');
    return [this.box('hull'), this.box('top')].filter((box) => box !== undefined);
  }

  /** `otherwise` is for what this preset doesn't hold. */
  private get(key: string, otherwise = 0): Keyed {
    const fitted = this.fitted?.masses.get(key);
    const value = fitted ?? presetNamed(this.preset).get(key) ?? otherwise;
    const note = fitted === undefined ? this.note : STOCK_GEARED.note;
    const sourced = this.settings.get(key, { value, note });
    return { key, value: Number(sourced.value), source: sourced.source };
  }

  /** One with no height isn't there. A part that the preset lacks takes the hull's plan. */
  private box(name: string): Box | undefined {
    const height = this.get(`${name}.height`);
    demand(height, 'a box’s height', 'not-negative');
    if (height.value === 0) return undefined;
    const [width, length] = ['width', 'length'].map((side) => {
      const size = this.get(`${name}.${side}`, presetNamed(this.preset).get(`hull.${side}`));
      demand(size, `a box’s ${side}`, 'positive');
      return size.value;
    });
    const z = name === 'pontoon' ? 0 : this.get(`${name}.z`).value;
    return { size: [width, height.value, length], centre: [0, this.get(`${name}.y`).value, z] };
  }

  private wheels(): PrefabWheel[] {
    const paths = this.colliderPaths();
    if (paths.length === 0) return [];
    const parts = mapParts(WHEEL_PARTS, ({ stock }, part) =>
      part.endsWith('.stiffness')
        ? { key: 'chassis', value: stock, source: this.source }
        : this.get(`wheel.${part}`, stock),
    );
    const centres = this.layOut(paths.length);
    return paths.map((path, i) => ({
      path,
      isActive: true,
      centre: { value: centres[i], source: this.source },
      parts,
    }));
  }

  /** In the order in which they are laid out. */
  private colliderPaths(): string[] {
    const { wheels } = this.vehicle;
    if (wheels) return [...new Set(pairedUp(wheels).map(pathOf))];
    const count = this.get('axles.wheels');
    if (!Number.isInteger(count.value) || count.value < 0 || count.value > LIMITS.wheels)
      throw refusal(count, `takes a whole number from 0 to ${LIMITS.wheels}`);
    return Array.from({ length: count.value }, (_, i) => `Tires/Tire_${i}`);
  }

  /**
   * Left then right on evenly spaced axles, from the front. Two wheels stand in line. An odd wheel
   * has the first axle to itself, or the last when the first two wheels steer.
   */
  private layOut(count: number): Triple[] {
    const car = presetNamed('car');
    const axle = (name: string): number =>
      this.get(`axles.${name}`, car.get(`axles.${name}`)).value;
    const pairs = Array.from({ length: Math.floor(count / 2) }, () => [-0.5, 0.5]);
    const steersPair = (this.vehicle.wheels?.[1]?.steering ?? 'SteeringAngle') !== 'None';
    const odd = steersPair ? [...pairs, [0]] : [[0], ...pairs];
    const axles = count === 2 ? [[0], [0]] : count % 2 === 0 ? pairs : odd;
    const [y, front, rear] = [axle('y'), axle('front'), axle('rear')];
    const track = count > 2 ? axle('track') : 0;
    return axles.flatMap((sides, i) => {
      const z = axles.length > 1 ? lerp(front, rear, i / (axles.length - 1)) : 0;
      return sides.map((side): Triple => [side * track, y, z]);
    });
  }
}

const pathOf = ({ keys }: WheelEntry): string => keys.WheelColliderPath.value;

/** Tracks that name their direction tell their side, in whatever order they are listed. */
function pairedUp(wheels: readonly WheelEntry[]): readonly WheelEntry[] {
  const colliders = wheels.filter(pathOf);
  const turning = (way: string): WheelEntry[] =>
    colliders.filter(({ keys }) => keys.CrawlerTrackForwardMode.value === way);
  const [left, right] = [turning('Clockwise'), turning('CounterClockwise')];
  const allTell = left.length === right.length && 2 * left.length === colliders.length;
  return allTell ? left.flatMap((wheel, i) => [wheel, right[i]]) : colliders;
}
