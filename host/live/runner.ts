import { namingDivergence } from '../../core/analysis/divergence.ts';
import type { LiveNews, LiveOrder } from '../../core/analysis/live-contract.ts';
import { attempt } from '../../core/analysis/outcome.ts';
import { HANDS_OFF } from '../../core/drives/live-hands.ts';
import { LiveDrive } from '../../core/drives/live.ts';
import { readScript } from '../../core/drives/read-script.ts';
import { resolveSetup } from '../../core/games/setup.ts';
import { InputError } from '../../core/text/input-error.ts';
import type { Vehicle } from '../../core/vehicle/vehicle.ts';
import { inRealTime } from './real-time.ts';

interface Driving {
  live: LiveDrive;
  vehicle: Vehicle;
  hasEnded?: boolean;
}

/** Carries out a player's orders, and steps the drive by the clock in between. */
export class LiveRunner {
  private driving?: Driving;
  private hands = HANDS_OFF;
  private stopClock?: () => void;

  constructor(private readonly tell: (news: LiveNews) => void) {}

  /** Throws `InputError` for a vehicle that can't be driven, and then the drive is as it was. */
  obey(order: LiveOrder): string | undefined {
    if (order.do === 'start') return void this.start(order);
    const { driving } = this;
    if (!driving) throw new InputError('No drive by hand is under way');
    if (order.do === 'pause' || order.do === 'tape') this.pause();
    if (order.do === 'tape') return driving.live.toScript(order.name);
    if (driving.hasEnded) return undefined;

    if (order.do === 'change') {
      const vehicle = resolveSetup(order.setup);
      namingDivergence(vehicle, () => driving.live.changeTo(vehicle));
      driving.vehicle = vehicle;
      this.tell(introduce(driving));
    } else if (order.do === 'hold') {
      this.hands = order.hands;
      driving.live.shift(order.shift);
      this.stopClock ??= inRealTime((steps) => this.advance(driving, steps));
    }
    return undefined;
  }

  private start({ setup, drive, manual }: Extract<LiveOrder, { do: 'start' }>): void {
    this.pause();
    const vehicle = resolveSetup(setup);
    const live = namingDivergence(vehicle, () => new LiveDrive(vehicle, readScript(drive), manual));
    this.driving = { live, vehicle };
    this.tell({ ...introduce(this.driving), scene: live.drive.scene });
  }

  private pause(): void {
    this.stopClock?.();
    this.stopClock = undefined;
  }

  private advance(driving: Driving, steps: number): void {
    const { live, vehicle } = driving;
    const samples: LiveNews['samples'] = [];
    const outcome = attempt(() =>
      namingDivergence(vehicle, () => {
        while (samples.length < steps) samples.push(live.step(this.hands));
      }),
    );
    driving.hasEnded = !outcome.ok;
    if (!outcome.ok) this.pause();
    this.tell({ samples, ended: outcome.ok ? undefined : outcome.problem });
  }
}

function introduce({ live: { drive }, vehicle }: Driving): LiveNews {
  const { name, wheels, outline, gearing } = vehicle.describe();
  const shiftsByHand = drive.model.shiftsByHand === true;
  return {
    vehicle: { info: { name, wheels, outline, gearing }, body: drive.body, shiftsByHand },
    samples: drive.motion.steps === 0 ? [drive.latest()] : [],
  };
}
