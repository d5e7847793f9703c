import { z } from 'zod';
import { CHOICES_SHAPE } from '../../core/games/choices.ts';

// What the window keeps between starts. Main writes each as JSON, with its version.

/** Windows allows 32,767 characters in a long path. */
export const path = z.string().min(1).max(32_767);

const sourceFile = z.object({ path, text: z.string() });

/** Which files make a setup. Their texts are whatever the documents hold. */
const selection = z.object({ paths: z.array(path), ...CHOICES_SHAPE });

/** A setup with its texts, so that nothing can change it later. */
const snapshot = z.object({
  files: z.array(sourceFile),
  neighbours: z.array(sourceFile).readonly().optional(),
  ...CHOICES_SHAPE,
});

const baseline = z.object({
  setup: snapshot,
  /** Such as "as saved". */
  note: z.string(),
  /** Only a `chosen` baseline stays when B becomes another vehicle. */
  origin: z.enum(['saved', 'b', 'chosen']),
});

const workspace = z.object({
  /** The mod folder, or else a file of the examples that stand in for one. */
  root: path.optional(),
  example: path.optional(),
  tabs: z.array(path),
  activePath: path.optional(),
  selection: selection.optional(),
  baseline: baseline.optional(),
  drive: z.string(),
  speedUnit: z.enum(['km/h', 'mph']),
  theme: z.enum(['auto', 'light', 'dark']),
  /** The tab shown in each pane, and the panel sizes of each splitter. */
  views: z.record(z.string(), z.string()),
  layouts: z.record(z.string(), z.record(z.string(), z.number())),
});

const recovery = z.object({
  drafts: z.array(z.object({ path, text: z.string(), savedText: z.string() })),
});

/** Runs share most of their files, so a text is kept once and named by its index. */
const packedFile = z.object({ path, text: z.int().nonnegative() });
const history = z.object({
  texts: z.array(z.string()),
  runs: z.array(
    z.object({
      time: z.number(),
      name: z.string(),
      summary: z.string(),
      metrics: z.record(z.string(), z.number().nullable()),
      drive: packedFile,
      files: z.array(packedFile),
      neighbours: z.array(packedFile),
      ...CHOICES_SHAPE,
    }),
  ),
});

export const STORED = {
  workspace: { version: 1, schema: workspace },
  recovery: { version: 1, schema: recovery },
  history: { version: 1, schema: history },
} as const;

type StoredName = keyof typeof STORED;
export type Stored<Name extends StoredName> = z.output<(typeof STORED)[Name]['schema']>;
export type Baseline = z.output<typeof baseline>;
