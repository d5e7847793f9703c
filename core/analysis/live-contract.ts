import { z } from 'zod';
import { handsSchema } from '../drives/live-hands.ts';
import type { Body, Scene } from '../drives/run.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';
import { fileSchema, setupSchema } from './jobs.ts';
import type { Problem } from './outcome.ts';

// What passes between a player's window and the thread that runs a drive by hand.

export const liveOrderSchema = z.discriminatedUnion('do', [
  /** It waits, on the ground and the course of `drive`, for the first `hold`. */
  z.object({ do: z.literal('start'), setup: setupSchema, drive: fileSchema, manual: z.boolean() }),
  z.object({ do: z.literal('change'), setup: setupSchema }),
  /** Runs the clock, with these hands until the next order. `shift` acts once. */
  z.object({ do: z.literal('hold'), hands: handsSchema, shift: z.int().min(-9).max(9) }),
  z.object({ do: z.literal('pause') }),
  /** Pauses, and is answered with the tape as a drive script. */
  z.object({ do: z.literal('tape'), name: z.string().max(200) }),
]);

export type LiveOrder = z.output<typeof liveOrderSchema>;

export interface LiveVehicle {
  info: Pick<VehicleInfo, 'name' | 'wheels' | 'outline' | 'gearing'>;
  body: Body;
  /** The game lets a player change gear. */
  shiftsByHand: boolean;
}

/** One stream tells everything, so that samples always follow the vehicle that they are of. */
export interface LiveNews {
  /** A new drive begins here. */
  scene?: Scene;
  vehicle?: LiveVehicle;
  /** One for each step since the last news, by channel name. */
  samples: Record<string, number>[];
  /** Why the drive can't go on. Its tape is still there. */
  ended?: Problem;
}
