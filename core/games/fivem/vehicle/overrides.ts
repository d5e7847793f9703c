import { flagsIn, numberIn, valueNamed } from '../../../formats/handling-meta/read.ts';
import { KMH_PER_METRE_A_SECOND } from '../../../physics/constants.ts';
import { InputError } from '../../../text/input-error.ts';
import { locate } from '../../../text/source.ts';
import { outOfBounds, type Source } from '../../../vehicle/keys.ts';
import { TOP_RATIO } from '../driving/gearbox.ts';
import type { EntryReader } from '../files/entry-reader.ts';
import type { ChosenCar } from '../files/selection.ts';
import type { CarKey } from '../keys/car.ts';
import { FLAG_WORDS, type Flags } from '../keys/flags.ts';
import { HANDLING_KEYS, type HandlingName } from '../keys/handling.ts';
import { assumed } from '../keys/settings.ts';
import { formerSuspension } from './former-settings.ts';

/** A handling field's value, and the `Field.key` that governs it. */
interface Governed {
  value: number;
  key: string;
  /** Found only when asked for: a sweep resolves thousands of cars, and locates nothing. */
  source: () => Source;
}

export type Base = Record<HandlingName, Governed>;
export type Overrides = Partial<Base>;

/** A change takes this many seconds ÷ fClutchChangeRateScaleUpShift. */
export const SHIFT_SCALE = 0.9;
/** A gear of ratio 1 meets the limiter at this many m/s for each unit of fInitialDriveMaxFlatVel. */
export const LIMITER_PER_FLAT_VELOCITY = 1.2 / KMH_PER_METRE_A_SECOND;

/** What fitting a compound also writes. */
const SLIDING_SHARE = 0.9;
const LOW_SPEED_LOSS = 0.01;

function from<Name extends string>(
  reader: EntryReader<Name>,
  name: Name,
  value = reader.number(name),
): Governed {
  return { value, key: reader.key(name), source: () => reader.sourced(name).source };
}

/** What the config says of the drivetrain and the brakes. */
function drivetrainOf(car: EntryReader<CarKey>): Overrides {
  const fields: Overrides = {};
  if (car.has('transmission.gearCount')) {
    fields.nInitialDriveGears = from(car, 'transmission.gearCount');
  } else if (car.has('transmission.gearRatios')) {
    const count = car.list('transmission.gearRatios')?.items().length;
    if (count) fields.nInitialDriveGears = from(car, 'transmission.gearRatios', count);
  }
  if (car.has('transmission.frontTorqueDist'))
    fields.fDriveBiasFront = from(car, 'transmission.frontTorqueDist');
  if (car.has('brakes.brakeForce')) fields.fBrakeForce = from(car, 'brakes.brakeForce');
  if (car.has('transmission.shiftingTime')) {
    const time = car.number('transmission.shiftingTime');
    const seconds = Math.max(0.001, time > 5 ? time / 1000 : time);
    fields.fClutchChangeRateScaleUpShift = from(
      car,
      'transmission.shiftingTime',
      SHIFT_SCALE / seconds,
    );
    fields.fClutchChangeRateScaleDownShift = fields.fClutchChangeRateScaleUpShift;
  }
  return fields;
}

/** The car before the script: its entry of handling.meta, or else the generic car with the config's drivetrain. */
export function baseOf(selection: ChosenCar): Base {
  const { base, handlingFile: file, car } = selection;
  const unshown = selection.settings.forVehicle(selection.name);
  const former = formerSuspension(unshown);
  // What an entry lacks is shown as its own field, whose edit adds the element, and not as a setting.
  const settings = base ? unshown : selection.settings;
  const standIns = car && !base ? drivetrainOf(car) : {};
  const fields = HANDLING_KEYS.map((spec): [HandlingName, Governed] => {
    const { name } = spec;
    const written = base && valueNamed(base, name);
    const standIn = standIns[name];
    if (standIn) return [name, standIn];
    if (!written || !file) {
      const setting = `base.${name}`;
      const { value, source } = settings.get(setting, former[name]);
      const key = base ? name : setting;
      return [name, { value: Number(value), key, source: () => source }];
    }
    const value = numberIn(written);
    const fault =
      value === undefined
        ? `${name} takes a number, with a point for decimals, not "${written.text}"`
        : outOfBounds(name, spec, value);
    if (fault) throw new InputError(`${base.name}: ${fault}`, locate(file, written.range));
    const source = (): Source => ({ kind: 'file', location: locate(file, written.range) });
    return [name, { value: Number(value), key: name, source }];
  });
  return Object.fromEntries(fields) as Base;
}

/** A word that is absent or unreadable has no switch on, and nor has the generic car. */
export function flagsOf({ base }: ChosenCar): Flags {
  const words = FLAG_WORDS.map((word) => {
    const written = base && valueNamed(base, word);
    return [word, (written && flagsIn(written)) ?? 0];
  });
  return Object.fromEntries(words) as Flags;
}

export const powerOf = (car: EntryReader<CarKey>, base: Base): number =>
  car.number('engine.power', {
    value: base.fInitialDriveForce.value,
    note: 'the base car’s drive force',
  });

function chassisOverrides(
  car: EntryReader<CarKey>,
  { settings }: ChosenCar,
  drivesGearbox: boolean,
): Overrides {
  const { dragScale, topSpeedScale } = assumed(settings, 'script');
  const fields: Overrides = {
    fMass: from(car, 'chassis.curbWeight'),
    fInitialDragCoeff: from(
      car,
      'chassis.dragCoefficient',
      car.number('chassis.dragCoefficient') * dragScale,
    ),
  };
  if (!drivesGearbox) {
    const fallback = car.has('chassis.topSpeed')
      ? undefined
      : { value: 0.95 * car.number('transmission.maxSpeed'), note: '0.95 × maxSpeed' };
    const topSpeed = car.number('chassis.topSpeed', fallback);
    fields.fInitialDriveMaxFlatVel = from(car, 'chassis.topSpeed', topSpeed * topSpeedScale);
  }
  // A car that says nothing of its roll keeps the base car's roll centres.
  const setsRoll = car.has('chassis.bodyRollAmmount') || car.has('chassis.useAutoCom');
  if (setsRoll && car.flag('chassis.useAutoCom')) {
    const rear = from(car, 'chassis.bodyRollAmmount');
    fields.fRollCentreHeightRear = rear;
    fields.fRollCentreHeightFront = {
      ...rear,
      value: (car.number('chassis.frontWeightDist') - 0.5) * rear.value,
    };
  }
  return fields;
}

function gearboxOverrides(car: EntryReader<CarKey>, base: Base): Overrides {
  const limiterSpeed = (TOP_RATIO * car.number('transmission.maxSpeed')) / KMH_PER_METRE_A_SECOND;
  return {
    ...drivetrainOf(car),
    fInitialDriveForce: from(car, 'engine.power', powerOf(car, base)),
    fInitialDriveMaxFlatVel: from(
      car,
      'transmission.maxSpeed',
      limiterSpeed / LIMITER_PER_FLAT_VELOCITY,
    ),
  };
}

function tyreOverrides({ compound }: ChosenCar, base: Base): Overrides {
  if (!compound) return {};
  const orBase = (name: 'peakTractionG' | 'lateralCurveAngle', { value }: Governed): Governed =>
    from(compound, name, compound.number(name, { value, note: 'the base car’s' }));
  const peak = orBase('peakTractionG', base.fTractionCurveMax);
  const source = (): Source => ({ kind: 'default', note: 'fitting a compound sets it' });
  return {
    fTractionCurveMax: peak,
    fTractionCurveMin: { ...peak, value: SLIDING_SHARE * peak.value },
    fTractionCurveLateral: orBase('lateralCurveAngle', base.fTractionCurveLateral),
    fLowSpeedTractionLossMult: { value: LOW_SPEED_LOSS, key: peak.key, source },
  };
}

/** The fields that the script writes when a player gets in, and when tyres are fitted. */
export function overridesOf(selection: ChosenCar, base: Base): Overrides {
  const { car, settings } = selection;
  if (!car || settings.boolean('handlingEditor')) return tyreOverrides(selection, base);
  const drivesGearbox = settings.boolean('script.drivesGearbox');
  return {
    ...chassisOverrides(car, selection, drivesGearbox),
    ...(drivesGearbox && gearboxOverrides(car, base)),
    ...tyreOverrides(selection, base),
  };
}
