export interface GearboxOrder {
  /** Forward gears. */
  count: number;
  /** In m/s, when it is to change. */
  topSpeed?: number;
}

/** How a game writes a gearbox: all that the designer can't tell from `VehicleInfo`. */
export interface GearboxDraft {
  /** Field values that the gearbox needs, whatever its ratios. With them the vehicle can be described. */
  values: Record<string, string>;
  /** The list of forward ratios. Absent where the game picks them by the count of gears. */
  ratiosKey?: string;
  /** More of this field gives a higher top speed. Absent where only top gear's ratio does. */
  paceKey?: string;
  /** The vehicle had no gearbox, so its launch is to be matched. */
  isNew?: boolean;
  /** Given top gear's ratio, so that reverse is never the faster way. */
  reverseKey?: string;
  /** Field values for ever more grip, to try where wheelspin would drive the gearbox through its gears. */
  grips?: Record<string, string>[];
  /** What the user should know of this game's gearbox. */
  notes: string[];
}
