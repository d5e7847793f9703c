/** A way in which a drive went wrong, which looks the same in every game. */
export interface Symptom {
  kind: 'tips' | 'pitches' | 'wheelspin' | 'locks' | 'spins' | 'understeers' | 'oversteers';
  /** The sample of the run at which it began. */
  sample: number;
}

/** Why it happened, which only the vehicle's game can tell. */
export interface Diagnosis {
  /** Whole sentences, which name the fields and their values. */
  cause: string;
  /** The field to look at. */
  key: string;
  /** By field: the value that would cure it, given the present one. */
  cure?: Record<string, (value: number) => number>;
}
