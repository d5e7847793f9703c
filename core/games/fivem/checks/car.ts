import { literalLike, numberText } from '../../../formats/lua/edit.ts';
import { isTruthy } from '../../../formats/lua/operators.ts';
import { LuaTable, Unknown, type Slot } from '../../../formats/lua/values.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { tidy } from '../../../text/units.ts';
import { specOf } from '../../../vehicle/key-definition.ts';
import { Multiplier, USUAL_MULTIPLIERS } from '../driving/multiplier.ts';
import { byRpm, readCurve, type CurvePoint } from '../files/curve.ts';
import type { EntryReader } from '../files/entry-reader.ts';
import { CAR } from '../files/schema.ts';
import type { CarKey } from '../keys/car.ts';
import type { Report } from './catalogue.ts';
import { checkValue, writeFix } from './entry.ts';

type Car = EntryReader<CarKey>;

const MOST_POWER = 2;
const PTW_TOLERANCE = 0.05;

/** A quantity that is written as a usable number. Anything else has been reported already. */
function written(car: Car, name: CarKey): { slot: Slot; value: number } | undefined {
  const slot = car.slot(name);
  return slot && typeof slot.value === 'number' && slot.value > 0 && slot.value < Infinity
    ? { slot, value: slot.value }
    : undefined;
}

const isOn = (car: Car, name: CarKey): boolean => isTruthy(car.slot(name)?.value);
const isBoosted = (car: Car): boolean =>
  isOn(car, 'forcedInduction.isTurbocharged') || isOn(car, 'forcedInduction.isSupercharged');

function checkCurve(report: Report, car: Car): CurvePoint[] {
  const slot = car.slot('engine.torqueCurve');
  if (!(slot?.value instanceof LuaTable)) return [];
  const { points, strays } = readCurve(slot.value);
  for (const { value, range } of strays) {
    const parts = value instanceof LuaTable ? value.slots.map((own) => own.value) : [value];
    const unknown = parts.find((part) => part instanceof Unknown);
    if (unknown)
      report.report('lua-unevaluated', range, `This point is left out: it ${unknown.reason}.`);
    else
      report.report(
        'bad-curve-point',
        range,
        'A torque point needs a number for both rpm and torque.',
      );
  }
  if (slot.value.slots.length === 0)
    report.report('bad-curve-point', slot.range, 'The torque curve has no points.');
  for (const { rpm, torque, slot: own } of points) {
    if (!(rpm >= 0 && torque >= 0 && rpm + torque < Infinity))
      report.report(
        'bad-curve-point',
        own.range,
        'A torque point’s rpm and torque have to be 0 or more.',
      );
  }

  const index = points.findIndex(({ rpm }, i) => i > 0 && rpm <= points[i - 1].rpm);
  if (index < 0) return points;
  const sorted = byRpm(points);
  const [previous, point] = [points[index - 1], points[index]];
  const range = (point.rpmSlot ?? point.slot).range;
  if (point.rpm === previous.rpm) {
    report.report(
      'unsorted-curve',
      range,
      `Two points are at ${point.rpm} rpm, so the torque jumps there.`,
    );
  } else if (point.rpmSlot) {
    const textOf = ({ offset, length }: Slot): string =>
      report.file.text.slice(offset, offset + length);
    const edits = points.flatMap((own, i) =>
      own === sorted[i] ? [] : [{ ...own.slot.range, text: textOf(sorted[i].slot) }],
    );
    const message = `${point.rpm} rpm comes after ${previous.rpm}. The script sorts the points, so check that this isn’t a slip of the finger.`;
    report.report('unsorted-curve', range, message, { title: 'Sort the points', edits });
  }
  return sorted;
}

function checkEngine(report: Report, car: Car, curve: readonly CurvePoint[]): void {
  const power = written(car, 'engine.power');
  const weight = written(car, 'chassis.curbWeight');
  const ptw = written(car, 'engine.ptwRatio');
  if (!power) return;
  if (power.value > MOST_POWER) {
    const implied = ptw && weight ? ptw.value * weight.value : Infinity;
    const fixes =
      implied <= MOST_POWER
        ? writeFix(
            power.slot,
            tidy(implied, 2),
            `Write ${tidy(implied, 2)}, which ptwRatio implies`,
          )
        : [];
    const message = `power is ${tidy(power.value)}, which looks like hp or kW. It is on the scale of fInitialDriveForce, where stock cars have 0.17 to 0.40, so the script multiplies torque by ${tidy(power.value * 5)}.`;
    return report.report('power-in-hp', power.slot.range, message, ...fixes);
  }

  const fresh = weight && power.value / weight.value;
  if (ptw && fresh && Math.abs(ptw.value / fresh - 1) > PTW_TOLERANCE) {
    const quotient = `${numberText(power.value, true)} / ${numberText(weight.value, false)}`;
    const message = `ptwRatio is ${tidy(ptw.value, 3)}, but power ÷ curbWeight is ${tidy(fresh, 3)}. The script uses it as written, so the car gets ${Math.round((100 * ptw.value) / fresh)}% of the torque that it would.`;
    report.report('stale-ptw-ratio', ptw.slot.range, message, ...writeFix(ptw.slot, quotient));
  }

  const ptwRatio = ptw?.value ?? fresh;
  if (!ptwRatio || curve.length === 0) return;
  const gain =
    car.slot('forcedInduction.torqueGain')?.value ??
    CAR.named('forcedInduction.torqueGain').default;
  const torqueGain = isBoosted(car) && typeof gain === 'number' ? gain : 0;
  const [least, most] = new Multiplier({
    curve,
    power: power.value,
    ptwRatio,
    torqueGain,
    proportional: false,
  }).span();
  const [low, high] = USUAL_MULTIPLIERS;
  if (least >= low && most <= high) return;
  const message = `The torque multiplier of ${car.name} runs from ${tidy(least, 3)} to ${tidy(most, 3)}. Rockstar’s own scripts stay within ${low} to ${high}, and the game may not scale evenly beyond.`;
  report.report('multiplier-range', power.slot.range, message);
}

function checkSwitches(report: Report, car: Car): void {
  const switchedOff = (name: CarKey, isActive: boolean): void => {
    const own = written(car, name);
    if (own && !isActive)
      report.report(
        'config-no-effect',
        own.slot.keyRange,
        `${own.slot.key} has no effect ${specOf(CAR.named(name)).noEffect}.`,
      );
  };
  switchedOff('forcedInduction.torqueGain', isBoosted(car));
  switchedOff(
    'chassis.bodyRollAmmount',
    !car.has('chassis.useAutoCom') || isOn(car, 'chassis.useAutoCom'),
  );
}

function checkGears(report: Report, car: Car): void {
  const list = car.slot('transmission.gearRatios')?.value;
  if (!(list instanceof LuaTable)) return;
  const ratios = list.items();
  const quantity = CAR.named('transmission.gearRatios.N');
  for (const slot of ratios) checkValue(report, `The ratio of gear ${slot.key}`, slot, quantity);
  const count = written(car, 'transmission.gearCount');
  if (!count || count.value === ratios.length) return;
  const message = `gearCount is ${count.value}, and gearRatios holds ${ratios.length}.`;
  report.report(
    'gear-count',
    count.slot.range,
    message,
    ...writeFix(count.slot, String(ratios.length)),
  );
}

function checkCompound(report: Report, car: Car, compounds: readonly string[]): void {
  const slot = car.slot('tyre.tyreCompound');
  const name = slot?.value;
  if (!slot || typeof name !== 'string' || car.slot('tyre.useTyreCompound')?.value === false)
    return;
  if (name === CAR.named('tyre.tyreCompound').default || compounds.includes(name)) return;
  const meant = didYouMean(name, compounds);
  const fixes = (meant ? [meant] : compounds.slice(0, 6)).flatMap((other) =>
    writeFix(slot, literalLike(report.file.text, slot, other)),
  );
  const help = meant
    ? ` Did you mean ${meant}?${meant.toLowerCase() === name.toLowerCase() ? ' Letter case counts.' : ''}`
    : '';
  report.report(
    'unknown-compound',
    slot.range,
    `The tyre config has no ${name}, so ${car.name} keeps its base grip.${help}`,
    ...fixes,
  );
}

/** `compounds` is absent when no tyre config can be read whole. */
export function checkCar(report: Report, car: Car, compounds: readonly string[] | undefined): void {
  checkEngine(report, car, checkCurve(report, car));
  checkSwitches(report, car);
  checkGears(report, car);
  if (compounds) checkCompound(report, car, compounds);
}
