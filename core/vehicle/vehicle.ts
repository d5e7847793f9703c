import type { ChannelSpec } from '../drives/channels.ts';
import type { Drivable } from '../drives/model.ts';
import type { Run } from '../drives/run.ts';
import type { Location } from '../text/source.ts';
import type { Choices } from './choices.ts';
import type { Diagnosis, Symptom } from './diagnosis.ts';
import type { Field, Scalar, Sourced } from './keys.ts';
import type { Plot, Point } from './plot.ts';
import type { Resistance } from './resistance.ts';

/** `before` is the value ahead of the profile or the overrides. */
export interface EffectiveValue extends Sourced {
  before: Scalar;
  unit?: string;
}

export interface IgnoredKey {
  key: string;
  reason: string;
  location?: Location;
}

/** The parts that a field can play, so that findings can name a key without knowing the game. */
export type Lever =
  | 'speedCap'
  | 'drag'
  | 'wheelDamping'
  | 'power'
  | 'forwardGrip'
  | 'sideGrip'
  | 'brake'
  | 'spring'
  | 'damper'
  | 'wheelMass'
  // What resists the body's roll at one axle, and so sets the balance.
  | 'rollResistance'
  // Side grip that wheelspin takes nothing from, so that only less of it frees the tail.
  | 'slideGrip'
  | 'steeringLock'
  // The front wheels' share of the drive; or, where whole axles are chosen, that choice.
  | 'frontDrive'
  | 'drivenAxle'
  | 'upshift'
  | 'downshift'
  | 'upshiftMinSpeed';

export interface Gear {
  ratio: number;
  /** Engine rpm for each m/s of road speed, with no slip. */
  rpmPerSpeed: number;
  /** Force at the road (N) against speed (m/s), at full throttle with unlimited grip. */
  force: Point[];
  /** The field that holds the ratio, if one does. */
  key?: string;
}

/** The drivetrain in a straight line on the level. A vehicle with no gearbox has one gear. */
export interface Gearing {
  /** Forward gears, first to last. */
  gears: Gear[];
  idleRpm: number;
  /** Where the engine stops gaining speed, or the end of its curve. */
  limiterRpm: number;
  /** Whether drive ends at `limiterRpm`, so that the top gear bounds the speed. */
  revLimited: boolean;
  /** Absent when nothing shifts by itself. */
  upRpm?: number;
  downRpm?: number;
  /** The most that the driven tyres can pass to the road (N), against speed. */
  gripLimit: Point[];
  resistances: Resistance[];
  /** The speed that the files ask for (m/s), and whether the game cuts drive beyond it. */
  target?: { speed: number; enforced: boolean };
}

/** Where a wheel is, from the centre of mass, and what it does. In channel order. */
export interface WheelInfo {
  label: string;
  x: number;
  y: number;
  z: number;
  radius: number;
  driven: boolean;
  steered: boolean;
  braked: boolean;
  /** Of critical damping, for the mass that this wheel carries. */
  dampingRatio: number;
}

/** A row shows a fixed `value`, or a `channel` at the cursor's moment. */
export interface PanelRow {
  label: string;
  value?: Scalar;
  channel?: string;
  unit?: string;
  formula?: string;
  assumed?: boolean;
}

/** A game's own live view, such as a torque pipeline or a data bus. */
export interface Panel {
  id: string;
  title: string;
  sections: { title: string; note?: string; rows: PanelRow[] }[];
}

/** A speed past which a multiplayer server refuses the vehicle's movement. */
export interface SpeedLimit {
  direction: 'level' | 'up' | 'down';
  speed: number;
  key: string;
}

/** A picker, such as which car of a file. `option` is the member of `Setup` that it sets. */
export interface Choice {
  option: keyof Choices;
  label: string;
  chosen: string;
  names: string[];
}

/** Everything that views need of a vehicle. Plain data, so it crosses threads. */
export interface VehicleInfo {
  game: string;
  name: string;
  /** Its name in the settings file. */
  id: string;
  /** What a reader of the figures should know: a stand-in car, an aid that isn't simulated. */
  notes: string[];
  /** No file gives its body and wheels, so every figure rests on a guess at them. */
  estimated?: boolean;
  /** Metrics that something unsimulated would change, each with the reason. */
  caveats: Record<string, string>;
  choices: Choice[];
  /** By value path, such as `wheels.0.mass`. */
  values: Record<string, EffectiveValue>;
  ignored: IgnoredKey[];
  fields: Field[];
  /** Field keys. More of the field gives more of the thing that the lever names. */
  levers: Partial<Record<Lever, string>>;
  /** The built-in drives that suit it. */
  drives: string[];
  /** The game's own channels, in the order that its model samples them. */
  channels: readonly ChannelSpec[];
  frictionPlots: Plot[];
  torquePlot: Plot;
  /** Absent for what isn't driven through wheels. */
  gearing?: Gearing;
  wheels: WheelInfo[];
  /** The body's extent, and its middle from the centre of mass, for drawing. */
  outline: { width: number; height: number; length: number; y: number; z: number };
  panels: Panel[];
  speedLimits: SpeedLimit[];
}

/** Something worth saying about a drive, in plain words. */
export interface Finding {
  code: string;
  message: string;
  severity: 'warning' | 'info';
  /** The moment in the trace. */
  time?: number;
  /** The field to look at, and its line when it is written somewhere. */
  key?: string;
  location?: Location;
  /** Field values that would cure it. */
  cure?: { title: string; set: Record<string, string> };
}

export const warningsFirst = <Found extends Finding>(findings: readonly Found[]): Found[] =>
  findings.toSorted((a, b) => Number(a.severity === 'info') - Number(b.severity === 'info'));

export interface Vehicle extends Drivable, Pick<VehicleInfo, 'estimated' | 'drives'> {
  /** Built when first asked for: a sweep drives thousands of vehicles and describes none. */
  describe(): VehicleInfo;
  /** Findings that only this game can make. */
  findings?(run: Run): Finding[];
  /** Without a diagnosis, a finding gives general advice and points at a lever. */
  diagnose?(run: Run, symptom: Symptom): Diagnosis | undefined;
}
