export interface Resistance {
  cause: 'drag' | 'wheel-damping' | 'rolling';
  /** Force in N = constant + linear × v + quadratic × v². */
  constant: number;
  linear: number;
  quadratic: number;
}

/** The force (N) with which all of these hold a vehicle back at a speed (m/s). */
export const resistanceAt = (resistances: readonly Resistance[], speed: number): number =>
  resistances.reduce(
    (sum, { constant, linear, quadratic }) => sum + constant + speed * (linear + speed * quadratic),
    0,
  );
