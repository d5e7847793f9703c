import type { SourceFile } from '../text/source.ts';
import type { GameSetup } from './game.ts';
import type { Gearing, VehicleInfo } from './vehicle.ts';

/** Another game's car, as far as it can be told without knowing that game. */
export interface Original {
  info: VehicleInfo;
  gearing: Gearing;
  topSpeed: number;
  /** The seconds for which an upshift cuts the drive. */
  shiftTime: number;
}

/** A key of the new files, and what of the original it stands for. */
export interface Carried {
  key: string;
  value: string;
  from: string;
}

/** Keys that no rule gives, and the figures of the original that they are to match. */
export interface FitStage {
  keys: { key: string; min: number; max: number; from: string }[];
  metrics: string[];
  /** Speed against time at full throttle is matched too. */
  trace?: boolean;
}

/** Files with all that converts by rule, and first guesses for the rest. */
export interface Sketch {
  files: SourceFile[];
  converted: Carried[];
  /** Fitted in order. A stage leaves the figures of the earlier ones as they were. */
  stages: FitStage[];
  /** What this game can't do as the original does. */
  lost: string[];
}

/** How a game takes on a car of another. `sketch` takes an assembled setup. */
export interface Imitator {
  /** The vehicle to build on when the user gives none. */
  blank: SourceFile;
  sketch(onto: GameSetup, original: Original): Sketch;
}
