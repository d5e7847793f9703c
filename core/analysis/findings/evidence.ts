import { wheelColumns, type Run } from '../../drives/run.ts';
import { STEPS_A_SECOND } from '../../physics/constants.ts';
import { displayUnit, tidy, type SpeedUnit } from '../../text/units.ts';
import type { Diagnosis, Symptom } from '../../vehicle/diagnosis.ts';
import { locationOf, type Field } from '../../vehicle/keys.ts';
import type { Finding, Lever, VehicleInfo, WheelInfo } from '../../vehicle/vehicle.ts';
import type { Shift } from '../shifts.ts';

/** Samples of a run, from `from` up to but not including `to`. */
export interface Stretch {
  from: number;
  to: number;
}

/** What findings are drawn from, and the few ways in which they all look at it. */
export class Evidence {
  readonly channels: Run['channels'];
  readonly length: number;

  constructor(
    readonly info: VehicleInfo,
    readonly run: Run,
    readonly shifts: readonly Shift[],
    private readonly speedUnit?: SpeedUnit,
    private readonly diagnose?: (symptom: Symptom) => Diagnosis | undefined,
  ) {
    this.channels = run.channels;
    this.length = run.channels.time.length;
  }

  /** One channel of each wheel that passes the test. */
  wheels(name: string, test: (wheel: WheelInfo) => boolean = () => true): Float64Array[] {
    return wheelColumns(this.run, name).filter((_, index) => test(this.info.wheels[index]));
  }

  /** The longest stretch in which the test holds, if that lasts at least `seconds`. */
  longest(seconds: number, test: (sample: number) => boolean): Stretch | undefined {
    let best = { from: 0, to: 0 };
    for (let sample = 0, from = 0; sample < this.length; sample++) {
      if (!test(sample)) from = sample + 1;
      else if (sample + 1 - from > best.to - best.from) best = { from, to: sample + 1 };
    }
    return secondsOf(best) >= seconds && best.to > best.from ? best : undefined;
  }

  /** How much the driven wheels outrun the road over a stretch, as a share of their rim speed. */
  wheelspin(stretch: Stretch): number {
    const rims = this.wheels('rimSpeed', ({ driven }) => driven);
    const rim = meanOf(rims.map((column) => meanIn(column, stretch)));
    return rim > 1 ? 1 - meanIn(this.channels.speed, stretch) / rim : 0;
  }

  speed(metresASecond: number): string {
    const { factor, unit } = displayUnit('m/s', this.speedUnit);
    return `${Math.round(metresASecond * factor)} ${unit}`;
  }

  field(key: string | undefined): Field | undefined {
    return this.info.fields.find((field) => field.key === key);
  }

  /** The key and line to look at, and when a new value is given, the cure that sets it. */
  atKey(key: string | undefined, change?: (value: number) => number): Partial<Finding> {
    const field = this.field(key);
    if (!field) return {};
    const place = { key: field.key, location: locationOf(field.source) };
    if (!change || typeof field.value !== 'number' || field.readOnly || field.inert) return place;
    const wanted = change(field.value);
    const value = field.spec.type === 'integer' ? String(Math.round(wanted)) : tidy(wanted, 3);
    if (!Number.isFinite(wanted) || Number(value) === field.value) return place;
    return { ...place, cure: { title: `${field.key} ${value}`, set: { [field.key]: value } } };
  }

  /** The same for the first of these levers that the vehicle has, each with the factor to try. */
  atLever(...tries: [Lever, number?][]): Partial<Finding> {
    const [lever, factor] = tries.find(([one]) => this.field(this.info.levers[one])) ?? [];
    const change = factor === undefined ? undefined : (value: number) => value * factor;
    return lever ? this.atKey(this.info.levers[lever], change) : {};
  }

  /** What happened, then its cause as the game tells it; or else the general advice and its lever. */
  explain(
    symptom: Symptom,
    happened: string,
    { advice, ...lever }: Partial<Finding> & { advice?: string },
  ): Pick<Finding, 'message'> & Partial<Finding> {
    const diagnosis = this.diagnose?.(symptom);
    if (!diagnosis) return { ...lever, message: advice ? `${happened} ${advice}` : happened };
    const cures = Object.entries(diagnosis.cure ?? {}).flatMap(
      ([key, change]) => this.atKey(key, change).cure ?? [],
    );
    const cure = {
      title: cures.map(({ title }) => title).join(', '),
      set: Object.fromEntries(cures.flatMap(({ set }) => Object.entries(set))),
    };
    const message = `${happened} ${diagnosis.cause}`;
    return { message, ...this.atKey(diagnosis.key), ...(cures.length > 0 && { cure }) };
  }
}

/** A test of a sample that holds when it does for any of these columns. It runs for every sample, so it makes no closure. */
export function inAny(
  columns: readonly Float64Array[],
  test: (column: Float64Array, sample: number, index: number) => boolean,
): (sample: number) => boolean {
  return (sample) => {
    for (let i = 0; i < columns.length; i++) if (test(columns[i], sample, i)) return true;
    return false;
  };
}

export const secondsOf = ({ from, to }: Stretch): number => (to - from) / STEPS_A_SECOND;

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

export function meanIn(column: Float64Array, { from, to }: Stretch): number {
  const part = column.subarray(from, to);
  let sum = 0;
  for (let i = 0; i < part.length; i++) sum += part[i];
  return sum / (to - from);
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
