import type { Substep } from '../../../physics/chassis.ts';
import { RPM_PER_RADIAN_A_SECOND } from '../../../physics/constants.ts';
import type { Gearbox } from '../gearbox/gearbox.ts';
import { Clutch } from './clutch.ts';
import { Arm, Coupling } from './coupling.ts';
import type { Design } from './design.ts';
import { locksOf, type Lock } from './differential.ts';
import { Engine } from './engine.ts';
import type { Shaft } from './shaft.ts';

/** The couplings share wheels, so they are solved in turn until none moves by more than this (N·m). */
const SETTLED = 0.05;
const MOST_SWEEPS = 8;

/** From the engine, through the clutch, the gearbox's ratio and the differentials, to the wheels. */
export class Powertrain {
  readonly engine: Engine;
  readonly clutch: Clutch;
  /** Its first arm is the engine's, and the rest are the wheels'. */
  readonly coupling: Coupling;

  private readonly locks: readonly Lock[];
  /** For each of the coupling's arms: turns of the gearbox's output for one turn of its wheel. */
  private readonly gearing: readonly number[];
  private readonly efficiency: number;

  constructor(
    { config, driveline, assumed }: Design,
    private readonly gearbox: Gearbox,
    private readonly wheels: readonly Shaft[],
  ) {
    this.engine = new Engine(config.engine);
    this.clutch = new Clutch(config.clutch, config.engine.peakRpmTorque, assumed.converterScale);
    const driven = [...driveline.input];
    this.coupling = new Coupling([
      new Arm(this.engine.shaft, 1),
      ...driven.map(([wheel]) => new Arm(wheels[wheel])),
    ]);
    this.gearing = [0, ...driven.map(([, share]) => share * driveline.finalDrive)];
    this.efficiency = config.driveline.efficiency;
    this.locks = driveline.joints.flatMap((joint) =>
      locksOf(joint, config, wheels, assumed.viscousRate),
    );
  }

  /** The speed of the clutch's gearbox side. */
  get transmissionRpm(): number {
    const { arms } = this.coupling;
    let spin = 0;
    for (let i = 1; i < arms.length; i++) spin -= arms[i].speed * arms[i].shaft.spin;
    return spin * RPM_PER_RADIAN_A_SECOND;
  }

  /** Advances the engine, and leaves each wheel's `next` and `roadTorque`. */
  solve(substep: Substep): void {
    const { engine, coupling, locks, wheels } = this;
    for (let i = 0; i < locks.length; i++) locks[i].update();
    for (let i = 0; i < wheels.length; i++) wheels[i].torque = 0;
    engine.prepare(substep);
    this.engage(substep);

    coupling.begin();
    for (let i = 0; i < locks.length; i++) locks[i].begin();
    engine.shaft.respond();
    for (let i = 0; i < wheels.length; i++) wheels[i].respond();
    for (let sweep = 0, moved = Infinity; sweep < MOST_SWEEPS && moved > SETTLED; sweep++) {
      coupling.solve();
      moved = 0;
      for (let i = 0; i < locks.length; i++) {
        locks[i].solve();
        moved += locks[i].correction;
      }
    }
    engine.shaft.spin = engine.shaft.next;
  }

  private engage({ index, count }: Substep): void {
    const { gearbox, clutch, coupling, gearing } = this;
    const { arms } = coupling;
    const ratio = gearbox.ratio + (gearbox.ratioChange * (index + 1)) / count;
    for (let i = 1; i < arms.length; i++) {
      arms[i].speed = -ratio * gearing[i];
      arms[i].torque = arms[i].speed * this.efficiency;
    }
    clutch.rpm = this.engine.rpm;
    clutch.engagement = ratio === 0 || arms.length === 1 ? 0 : gearbox.engagement;
    clutch.update();
    coupling.compliance = clutch.compliance;
    coupling.limit = clutch.limit;
  }
}
