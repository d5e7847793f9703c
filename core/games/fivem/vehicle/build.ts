import { Unknown, LuaTable } from '../../../formats/lua/values.ts';
import { RADIANS_PER_DEGREE } from '../../../physics/constants.ts';
import { InputError } from '../../../text/input-error.ts';
import { locate } from '../../../text/source.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { TOP_RATIO } from '../driving/gearbox.ts';
import { Multiplier, STOCK_ENGINE, type EngineSpec } from '../driving/multiplier.ts';
import type { CarSpec } from '../driving/spec.ts';
import { fewestSubsteps, MOST_SUBSTEPS } from '../driving/substeps.ts';
import type { Compound } from '../driving/tyre-heat.ts';
import { byRpm, readCurve, type CurvePoint } from '../files/curve.ts';
import type { EntryReader } from '../files/entry-reader.ts';
import { CAR } from '../files/schema.ts';
import type { ChosenCar } from '../files/selection.ts';
import type { CarKey } from '../keys/car.ts';
import { HANDLING_KEYS, type Handling } from '../keys/handling.ts';
import { assumed } from '../keys/settings.ts';
import { TYRE_KEYS, UNNAMED_TYRE_KEYS, type TyreKey } from '../keys/tyre.ts';
import { bodyOf } from './body.ts';
import { chassisOf } from './chassis.ts';
import { gearboxOf, stockRatiosOf } from './gearbox.ts';
import { baseOf, flagsOf, overridesOf, powerOf, type Base, type Overrides } from './overrides.ts';

/** A car ready to drive, with what it was made from. */
export interface Build extends ChosenCar {
  spec: CarSpec;
  before: Base;
  overrides: Overrides;
  engine: EngineSpec;
  /** In order of rpm. None when the curve is missing, and a level one stands in. */
  points: CurvePoint[];
  /** Whether the gears are the config's own. */
  ownRatios: boolean;
}

const ENGINE_UPGRADE = 1.2;
const TURBO_UPGRADE = 1.1;

function pointsOf(car: EntryReader<CarKey>): CurvePoint[] {
  const curve = car.list('engine.torqueCurve');
  if (!curve) return [];
  const { points, strays } = readCurve(curve);
  const key = (): string => `A point of ${car.key('engine.torqueCurve')}`;
  const isUnevaluated = (value: unknown): boolean =>
    value instanceof Unknown ||
    (value instanceof LuaTable && value.slots.some((own) => own.value instanceof Unknown));
  const stray = strays.find(({ value }) => !isUnevaluated(value));
  if (stray) throw car.error(stray, `${key()} needs a number for both rpm and torque`);
  const quantity = CAR.named('engine.torqueCurve.N.torque');
  for (const { rpmSlot, torqueSlot } of points) {
    if (rpmSlot) car.numberOf(rpmSlot, key, quantity);
    car.numberOf(torqueSlot, key, quantity);
  }
  return byRpm(points);
}

function engineOf(
  car: EntryReader<CarKey>,
  points: CurvePoint[],
  base: Base,
  settings: Settings,
): EngineSpec {
  const power = powerOf(car, base);
  const derived = car.has('engine.ptwRatio')
    ? undefined
    : { value: power / car.number('chassis.curbWeight'), note: 'power ÷ curbWeight' };
  const boosted = [
    car.flag('forcedInduction.isTurbocharged'),
    car.flag('forcedInduction.isSupercharged'),
  ];
  return {
    curve: points.length > 0 ? points : STOCK_ENGINE.curve,
    power,
    ptwRatio: car.number('engine.ptwRatio', derived),
    torqueGain: boosted.includes(true) ? car.number('forcedInduction.torqueGain') : 0,
    proportional: settings.text('script.rpmMapping') === 'proportional',
  };
}

/** The config's ratios, scaled so that the last is GTA's top ratio. */
function ratiosOf(car: EntryReader<CarKey>, count: number): number[] | undefined {
  const quantity = CAR.named('transmission.gearRatios.N');
  const ratios = (car.list('transmission.gearRatios')?.items() ?? [])
    .slice(0, Math.max(1, count))
    .map((slot) =>
      car.numberOf(slot, () => `${car.key('transmission.gearRatios')}.${slot.key}`, quantity),
    );
  return ratios.length > 0
    ? ratios.map((ratio) => (TOP_RATIO * ratio) / ratios[ratios.length - 1])
    : undefined;
}

const ADVANCED_KEYS = TYRE_KEYS.filter(({ name }) => name.startsWith('advancedSettings.'));

export const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

function compoundOf(reader: EntryReader<TyreKey>, settings: Settings): Compound {
  const values = [...ADVANCED_KEYS, ...UNNAMED_TYRE_KEYS].map((quantity) => {
    const name = quantity.name as TyreKey;
    const isSetting = UNNAMED_TYRE_KEYS.includes(quantity) && !reader.has(name);
    return [lastPart(name), isSetting ? settings.number(name) : reader.number(name)];
  });
  return Object.fromEntries(values) as Compound;
}

function refuseTooStiff(
  { name, base, handlingFile }: ChosenCar,
  { chassis, suspension }: Pick<CarSpec, 'chassis' | 'suspension'>,
): void {
  if (fewestSubsteps(chassis, suspension) <= MOST_SUBSTEPS) return;
  throw new InputError(
    `${name}: the suspension is too stiff for the body’s inertia to be simulated. Look at fSuspensionForce, the dampers, fAntiRollBarForce, vecInertiaMultiplier and vecCentreOfMassOffset`,
    base && handlingFile && locate(handlingFile, base.nameRange),
  );
}

export function build(selection: ChosenCar): Build {
  const { car, settings } = selection;
  const before = baseOf(selection);
  const overrides = overridesOf(selection, before);
  const numbers = HANDLING_KEYS.map(({ name }) => [name, (overrides[name] ?? before[name]).value]);
  const handling = { ...Object.fromEntries(numbers), ...flagsOf(selection) } as Handling;

  const drivesGearbox = car && overrides.fInitialDriveForce !== undefined;
  const ownRatios = drivesGearbox
    ? ratiosOf(car, overrides.nInitialDriveGears?.value ?? Infinity)
    : undefined;
  if (settings.boolean('upgrades.engine')) handling.fInitialDriveForce *= ENGINE_UPGRADE;
  if (settings.boolean('upgrades.turbo')) handling.fInitialDriveForce *= TURBO_UPGRADE;
  if (!ownRatios && settings.boolean('upgrades.gearbox')) handling.nInitialDriveGears++;
  const ratios = ownRatios ?? stockRatiosOf(handling);

  const points = car ? pointsOf(car) : [];
  const engine = car ? engineOf(car, points, before, settings) : STOCK_ENGINE;
  const compound = selection.compound && compoundOf(selection.compound, settings);
  const grip = assumed(settings, 'grip');
  const body = bodyOf(settings, selection.model);
  const sprung = chassisOf(handling, car?.number('chassis.frontWeightDist') ?? 0.5, body);
  refuseTooStiff(selection, sprung);
  const multiplier = new Multiplier(engine);
  // Settings that don't apply are read from a copy, so that they aren't shown.
  const unshown = settings.forVehicle(selection.name);
  const assists = car ? settings : unshown;
  const spec: CarSpec = {
    handling,
    scripted: car !== undefined,
    multiplier,
    gearbox: gearboxOf(
      { handling, multiplier, weight: sprung.weight },
      ratios,
      assumed(settings, 'drive'),
    ),
    traction: {
      max: handling.fTractionCurveMax,
      min: handling.fTractionCurveMin,
      peakSlip: grip.peakSlip,
      peakAngle: handling.fTractionCurveLateral * grip.peakAngleShare * RADIANS_PER_DEGREE,
      slideFrom: grip.slideFrom,
      longitudinalScale: compound?.longitudinalFriction ?? 1,
      lateralScale: compound?.lateralFriction ?? 1,
    },
    compound,
    ...sprung,
    tcsEnabled: assists.boolean('tcs.enabled'),
    escEnabled: assists.boolean('esc.enabled'),
    tcs: assumed(assists, 'tcs'),
    esc: assumed(assists, 'esc'),
    grip,
    heat: assumed(compound ? settings : unshown, 'heat'),
    body,
  };
  return {
    ...selection,
    spec,
    before,
    overrides,
    engine,
    points,
    ownRatios: ownRatios !== undefined,
  };
}

/** The `Field.key` that decides a handling field. */
export const governorOf = ({ overrides, before }: Build, name: keyof Base): string =>
  (overrides[name] ?? before[name]).key;
