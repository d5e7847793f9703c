import { z } from 'zod';
import { CHOICES_SHAPE } from '../games/choices.ts';
import { checkFile, completeAt, focusOf, keyAt } from '../games/files.ts';
import { planEdits } from '../changes/plan-edits.ts';
import { resolveSetup } from '../games/setup.ts';
import type { Setup } from '../vehicle/game.ts';
import { auditEach, cureInAudit } from './audit.ts';
import { originalOf } from './conversion/original.ts';
import { provenCure } from './cure.ts';
import { evaluate } from './evaluate.ts';
import { draftGearbox, fitDyno, sketchImitation } from './game-tasks.ts';
import { keyValuesOf } from './key-values.ts';
import { likenessOf } from './likeness.ts';
import { measure, measureFigures, withVariant } from './measure.ts';
import { newWarnings } from './new-warnings.ts';
import { attempt, type Outcome } from './outcome.ts';
import { filesInUse, identityOf } from './selection.ts';
import type { Batch } from './studies/fleet-batches.ts';

export const fileSchema = z.object({ path: z.string(), text: z.string() });
const file = fileSchema;
const offset = z.int();
const files = z.array(file).readonly();
const values = z.record(z.string(), z.string());
const variant = z.object({ ...CHOICES_SHAPE, set: values.optional() });

export const setupSchema = variant.extend({
  files: z.array(file),
  neighbours: files.optional(),
});
const setup = setupSchema;

const measurement = {
  metrics: z.union([z.array(z.string()).readonly(), z.literal('headline')]).optional(),
  drive: file.optional(),
  brakeFrom: z.number().positive().optional(),
};

/** Some vehicles of a fleet: see `Batch`. */
const batch = { setups: z.array(setup), cars: z.array(z.object({ setup: z.int(), variant })) };
const audit = { ...batch, ...measurement, speedUnit: z.enum(['km/h', 'mph']).optional() };

const setupsIn = ({ setups, cars }: Batch): Setup[] =>
  cars.map((car) => withVariant(setups[car.setup], car.variant));

const forEach = <Result>(input: Batch, work: (setup: Setup) => Result): Outcome<Result>[] =>
  setupsIn(input).map((one) => attempt(() => work(one)));

function job<Shape extends z.ZodRawShape, Output>(
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>) => Output,
) {
  return { input: z.object(shape), run };
}

/** What a worker can be asked to do. Each job is pure, and takes and gives plain data. */
export const JOBS = {
  check: job({ file, neighbours: files.optional(), settings: file.optional() }, (input) =>
    checkFile(input.file, input.neighbours, input.settings),
  ),
  identify: job({ file }, (input) => identityOf(input.file)),
  keyAt: job({ file, offset }, (input) => keyAt(input.file, input.offset)),
  complete: job({ file, offset }, (input) => completeAt(input.file, input.offset)),
  focus: job({ file, vehicle: z.string().optional() }, (input) =>
    focusOf(input.file, input.vehicle),
  ),
  filesInUse: job({ setup }, (input) => filesInUse(input.setup)),
  describe: job({ setup }, (input) => resolveSetup(input.setup).describe()),
  evaluate: job({ setup, drive: file, speedUnit: z.enum(['km/h', 'mph']).optional() }, (input) =>
    evaluate(input.setup, input.drive, input.speedUnit),
  ),
  cure: job({ setup, drive: file, code: z.string() }, (input) =>
    provenCure(input.setup, input.drive, input.code),
  ),
  measure: job({ setup, ...measurement }, (input) => measure(input.setup, input)),
  /** The same, with the reason for each metric that is withheld. */
  figures: job({ setup, ...measurement }, (input) => measureFigures(input.setup, input)),
  /** A batch, in which one variant's problem doesn't stop the others. */
  measureMany: job({ setup, variants: z.array(variant), ...measurement }, (input) =>
    input.variants.map((one) =>
      attempt(() => measureFigures(withVariant(input.setup, one), input)),
    ),
  ),
  likenesses: job(batch, (input) => forEach(input, (one) => likenessOf(resolveSetup(one)))),
  auditMany: job(audit, (input) => auditEach(setupsIn(input), input)),
  measureBatch: job({ ...batch, ...measurement }, (input) =>
    forEach(input, (one) => measureFigures(one, input)),
  ),
  cureMany: job({ ...audit, code: z.string() }, (input) =>
    forEach(input, (one) => cureInAudit(one, input.code, input)),
  ),
  keyValues: job({ ...batch, keys: z.array(z.string()) }, (input) =>
    forEach(input, (one) => keyValuesOf(one, input.keys)),
  ),
  newWarnings: job(
    { setup, values, drives: z.array(z.string()), speedUnit: z.enum(['km/h', 'mph']).optional() },
    (input) => newWarnings(input.setup, input.values, input.drives, input.speedUnit),
  ),
  planEdits: job({ setup, values }, (input) => planEdits(input.setup, input.values)),
  /** The start of a conversion: `setup`'s car as it drives, and `onto`'s files made like it. */
  sketch: job({ setup, onto: setup }, (input) => {
    const original = originalOf(input.setup);
    return { name: original.info.name, ...sketchImitation(input.onto, original) };
  }),
  draftGearbox: job({ setup, count: z.int(), topSpeed: z.number().optional() }, (input) =>
    draftGearbox(input.setup, input),
  ),
  /** `points` are rpm and N·m. */
  fitDyno: job({ setup, points: z.array(z.tuple([z.number(), z.number()]).readonly()) }, (input) =>
    fitDyno(input.setup, input.points),
  ),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]['run']>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]['run']>;

/** Runs a job somewhere. When `signal` aborts, it rejects with the signal's reason. */
export type JobRunner = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  signal?: AbortSignal,
) => Promise<Outcome<JobOutput<Name>>>;

export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
): Outcome<JobOutput<Name>> {
  const run = JOBS[name].run as (input: JobInput<Name>) => JobOutput<Name>;
  return attempt(() => run(input));
}

/** Runs jobs on the calling thread. */
export const runHere: JobRunner = (name, input, signal) =>
  new Promise((resolve) => {
    signal?.throwIfAborted();
    resolve(runJob(name, input));
  });
