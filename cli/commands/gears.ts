import { designGears, type GearDesign } from '../../core/analysis/studies/gear-design.ts';
import type { Spacing } from '../../core/analysis/studies/gear-layout.ts';
import { absoluteTargets, type Target } from '../../core/analysis/studies/read-target.ts';
import { baseName } from '../../core/text/paths.ts';
import { deliver, type SavingOptions } from '../deliver.ts';
import { readSetup } from '../inputs.ts';
import type { StudyOptions } from '../options.ts';
import { section, speedUnit, table } from '../output.ts';
import { resultInWords } from '../tuning.ts';
import { allUsed } from '../unused.ts';
import { figureOf } from '../wording.ts';
import { onWorkers } from '../workers.ts';

interface GearsOptions extends StudyOptions, SavingOptions {
  count: number;
  topSpeed?: Target;
  launch?: Target;
  spacing?: Spacing;
}

function gearsInWords({ gears, upRpm, downRpm }: GearDesign, options: GearsOptions): string {
  const rows = gears.map(({ ratio, upTo }, i) => [
    String(i + 1),
    String(ratio),
    figureOf('topSpeed', upTo, speedUnit(options)),
  ]);
  const shifts = upRpm ? `\nIt shifts up at ${upRpm} rpm, and down at ${downRpm}.` : '';
  return table('lr', [['Gear', 'Ratio', 'Up to'], ...rows]) + shifts;
}

export async function designGearbox(paths: string[], options: GearsOptions): Promise<void> {
  const { count, spacing } = options;
  const setup = await allUsed(await readSetup(paths, options), options.root);
  const design = await onWorkers(1, async (workers) => {
    const { topSpeed, zeroTo50: launch } = await absoluteTargets(workers, setup, {
      ...(options.topSpeed !== undefined && { topSpeed: options.topSpeed }),
      ...(options.launch !== undefined && { zeroTo50: options.launch }),
    });
    const order = { count, topSpeed, launch, spacing };
    return designGears(workers, { setup, ...order, speedUnit: speedUnit(options) });
  });
  await deliver(setup, design.values, `Gears for ${baseName(paths[0])}`, options, {
    json: design,
    words: [
      gearsInWords(design, options),
      resultInWords(design, design.targets, options),
      section('Notes', design.notes),
    ],
  });
}
