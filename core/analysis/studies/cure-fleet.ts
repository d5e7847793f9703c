import type { Plan } from '../../changes/plan.ts';
import type { AuditCure, AuditOrder } from '../audit.ts';
import { attempt, unwrap, type Outcome, type Problem } from '../outcome.ts';
import { eachAlone, inBatches, membersOf } from './fleet-batches.ts';
import { FleetPlanner, type FleetScope } from './fleet-planner.ts';
import type { Identity } from './fleet-rows.ts';
import { orderOf } from './fleet.ts';
import type { Workers } from './study.ts';

/** `entries` are the vehicles that have the finding. */
export interface FleetCureRequest extends Omit<FleetScope, 'shared'>, AuditOrder {
  code: string;
}

/** It has a cure that is in the plan, or a problem. */
export interface CuredVehicle extends Identity {
  cure?: AuditCure;
  problem?: Problem;
}

export interface FleetCured {
  vehicles: CuredVehicle[];
  changes: Plan;
}

const UNPROVEN = { message: 'No cure that was tried held up in the drives' };

/** Cures one kind of finding in many vehicles, as one change set. A cure that its drives don't prove is left out. */
export async function cureFleet(workers: Workers, request: FleetCureRequest): Promise<FleetCured> {
  const { code } = request;
  const members = membersOf(request);
  const cures = await inBatches(workers, eachAlone(members), async (batch) =>
    unwrap(await workers.run('cureMany', { ...batch, ...orderOf(request), code }, workers.signal)),
  );
  const planner = new FleetPlanner(request);
  const vehicles = members.map((member): CuredVehicle => {
    const { name, file, vehicle } = member.entry;
    const identity = { name, file, vehicle };
    const found: Outcome<AuditCure | undefined> = cures.get(member) ?? {
      ok: true,
      value: undefined,
    };
    if (!found.ok) return { ...identity, problem: found.problem };
    const cure = found.value;
    if (!cure) return { ...identity, problem: UNPROVEN };
    const added = attempt(() => planner.add(identity, cure.values));
    return added.ok ? { ...identity, cure } : { ...identity, problem: added.problem };
  });
  return { vehicles, changes: planner.plan(`Cure ${code}`) };
}
