/** What is refused rather than attempted. Each is far above real use. */
export const LIMITS = {
  /** Bytes in one file. A garage of 1,000 cars with 80-point curves is about 5 MB. */
  fileBytes: 64_000_000,
  /** Brackets inside brackets, in any syntax. */
  nesting: 100,
  /** Simulated seconds in one drive. */
  driveSeconds: 3600,
  /** Numbers in the recording of one drive, which takes 16 bytes for each. An hour of a car is 18 million. */
  recordedValues: 50_000_000,
  /** Metres in the course of one drive. */
  courseMetres: 100_000,
  /** Points in one sweep. */
  sweepPoints: 100_000,
  /** Wheels on one vehicle. */
  wheels: 128,
} as const;
