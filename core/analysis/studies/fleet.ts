import type { Figures } from '../../drives/figures.ts';
import { InputError } from '../../text/input-error.ts';
import type { Audited, AuditOrder } from '../audit.ts';
import type { KeyValues } from '../key-values.ts';
import type { Measurement } from '../measure.ts';
import { fromOneSpeed, type Retake } from '../one-speed.ts';
import { unwrap, type Outcome } from '../outcome.ts';
import { eachAlone, groupedBy, inBatches, membersOf } from './fleet-batches.ts';
import type { FleetSource, Member } from './fleet-batches.ts';
import { labelsOf, resultOf, type FleetRow } from './fleet-rows.ts';
import { markOutliers } from './outliers.ts';
import { ratingOf } from './performance.ts';
import { figuresIn, unwatched, type Workers } from './study.ts';

export interface FleetRequest extends FleetSource, Measurement, AuditOrder {
  /** Takes no findings, so that no drive is recorded and the hill is left out. That halves the time. */
  figuresOnly?: boolean;
}

/** What a fleet takes of each vehicle: by default, the headline metrics that suit it. */
export const orderOf = ({ drive, metrics, speedUnit }: AuditOrder): AuditOrder => ({
  drive,
  metrics: metrics ?? (drive ? undefined : 'headline'),
  speedUnit,
});

/**
 * Every vehicle through the same drives, with its figures and its findings. Vehicles that drive
 * alike are driven once. Their stops are all from one speed, which is at most `brakeFrom`.
 */
export async function fleet(workers: Workers, request: FleetRequest): Promise<FleetRow[]> {
  const { run, signal } = workers;
  const order = orderOf(request);
  const members = membersOf(request);
  const likenesses = await inBatches(unwatched(workers), eachAlone(members), async (batch) =>
    unwrap(await run('likenesses', batch, signal)),
  );
  const alikeAmong = (some: readonly Member[]): Member[][] =>
    groupedBy(some, (member) => {
      const likeness = likenesses.get(member);
      return (likeness?.ok && likeness.value) || member;
    });

  async function measured(on: Workers, some: readonly Member[], measurement: Measurement) {
    const groups = alikeAmong(some);
    const firsts = groups.map(([first]) => [first]);
    const taken = await inBatches(on, firsts, async (batch) =>
      unwrap(await run('measureBatch', { ...batch, ...measurement }, signal)),
    );
    return new Map(groups.flatMap((group) => group.map((member) => [member, taken.get(group[0])])));
  }

  const audits = request.figuresOnly
    ? await measured(workers, members, order)
    : await inBatches(workers, alikeAmong(members), async (batch) =>
        unwrap(await run('auditMany', { ...batch, ...order }, signal)),
      );
  const labels = labelsOf(members.map(({ entry }) => entry));
  const rows = members.map((member, i) => rowOf(member, labels[i], audits.get(member)));
  // Only the built-in drives' own figures make an index, and it takes all of them.
  if (order.metrics === 'headline' && !order.drive)
    for (const row of rows) Object.assign(row, ratingOf(row.metrics));

  const retake: Retake = async (indices, stop) => {
    const some = indices.map((index) => members[index]);
    const taken = await measured(unwatched(workers), some, { ...stop, drive: order.drive });
    return some.map((member) => figuresIn(taken.get(member)));
  };
  const levelled = await fromOneSpeed(rows, retake, request.brakeFrom);
  return withOutliers(rows.map((row, i) => ({ ...row, ...levelled[i], spunInto: undefined })));
}

function rowOf(
  { entry }: Member,
  label: string,
  outcome: Outcome<Figures | Audited> | undefined,
): FleetRow {
  const { name, file, vehicle, class: group, type } = entry;
  const figures = figuresIn(outcome);
  const row = { name, label, file, vehicle, class: group, type, ...figures, outliers: [] };
  if (outcome?.ok) {
    const found = 'findings' in outcome.value ? outcome.value : { findings: [], unaudited: true };
    return { ...row, ...found, rejected: entry.problem };
  }
  const unread = { message: entry.problem ?? 'The file can’t be read', place: { file } };
  return { ...row, findings: [], problem: outcome?.problem ?? unread };
}

/** Copies count as one, lest a car in forty colours make every other an outlier. */
function withOutliers(rows: FleetRow[]): FleetRow[] {
  const copies = groupedBy(rows, (row) => resultOf({ ...row, findings: [], rejected: undefined }));
  markOutliers(copies.map(([first]) => first));
  for (const [first, ...others] of copies) for (const row of others) row.outliers = first.outliers;
  return rows;
}

/** The values of these keys for each row of the fleet. It drives nothing. Throws `InputError` for a key that none has. */
export async function fleetKeys(
  workers: Workers,
  source: FleetSource,
  keys: string[],
): Promise<KeyValues[]> {
  const members = membersOf(source);
  const read = await inBatches(unwatched(workers), eachAlone(members), async (batch) =>
    unwrap(await workers.run('keyValues', { ...batch, keys }, workers.signal)),
  );
  const values = members.map((member) => {
    const outcome = read.get(member);
    return outcome?.ok ? outcome.value : Object.fromEntries(keys.map((key) => [key, null]));
  });
  const unknown = keys.find((key) => values.every((own) => own[key] === null));
  if (unknown !== undefined) throw new InputError(`No vehicle has the key ${unknown}`);
  return values;
}
