/** In metres. `height` is that of the centre of mass, on wheels of `wheelRadius`. */
export interface BodySize {
  wheelbase: number;
  track: number;
  height: number;
  wheelRadius: number;
}

const size = (wheelbase: number, track: number, height: number, wheelRadius: number): BodySize => ({
  wheelbase,
  track,
  height,
  wheelRadius,
});

export const GENERIC_BODY = size(2.7, 2.4, 0.45, 0.34);
const SEDAN = size(2.9, 2.4, 0.45, 0.34);
const VAN = size(3.3, 2.6, 0.6, 0.37);
const LORRY = size(4.8, 3.0, 0.75, 0.5);

/**
 * A model's size is in none of the files that the studio reads, so these are assumed, by the
 * `vehicleClass` of vehicles.meta. Tracks are wider than life: with GTA's tyres of 2 to 3 g, a real
 * car would tip where the stock cars slide.
 */
export const BODIES: Readonly<Partial<Record<string, BodySize>>> = {
  VC_COMPACT: size(2.4, 2.3, 0.42, 0.31),
  VC_SEDAN: SEDAN,
  VC_COUPE: size(2.8, 2.4, 0.43, 0.34),
  VC_MUSCLE: size(2.85, 2.4, 0.44, 0.35),
  VC_SPORT_CLASSIC: size(2.55, 2.3, 0.4, 0.33),
  VC_SPORT: size(2.6, 2.4, 0.4, 0.34),
  VC_SUPER: size(2.7, 2.5, 0.37, 0.35),
  VC_OPEN_WHEEL: size(3.2, 2.5, 0.3, 0.34),
  VC_SUV: size(2.9, 2.6, 0.56, 0.39),
  VC_OFF_ROAD: size(3, 2.7, 0.6, 0.44),
  VC_VAN: VAN,
  VC_UTILITY: VAN,
  VC_EMERGENCY: SEDAN,
  VC_SERVICE: VAN,
  VC_COMMERCIAL: LORRY,
  VC_INDUSTRIAL: LORRY,
  VC_MILITARY: LORRY,
};

/** What vehicles.meta says of a car's model. */
export interface ModelFacts {
  /** Such as `VC_SUV`. */
  vehicleClass?: string;
  /** Taken as the wheels' radius, in metres. */
  wheelScale?: number;
}
