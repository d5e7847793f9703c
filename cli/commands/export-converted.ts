import { convert, type Conversion } from '../../core/analysis/conversion/convert.ts';
import { evaluate } from '../../core/analysis/evaluate.ts';
import { builtInDrive } from '../../core/drives/built-in.ts';
import { reportHtml } from '../../core/report/html.ts';
import type { SpeedUnit } from '../../core/text/units.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import type { Carried } from '../../core/vehicle/imitation.ts';
import {
  exportAsJson,
  exportInWords,
  planFor,
  saveExport,
  type ExportOptions,
} from '../export-files.ts';
import { readSetup } from '../inputs.ts';
import { WrongCall } from '../options.ts';
import { printBlocks, printJson, section, speedUnit, table } from '../output.ts';
import { figureOf, labelOf } from '../wording.ts';
import { onWorkers } from '../workers.ts';
import { checkOutput, writeOutput } from '../write.ts';

const carriedInWords = (title: string, carried: readonly Carried[]): string =>
  section(
    title,
    carried.map(({ key, value, from }) => `${key} ${value}  (${from})`),
  );

function figuresInWords({ name, metrics }: Conversion, speed: SpeedUnit): string {
  const rows = Object.entries(metrics).map(([metric, { a, b }]) => [
    labelOf(metric),
    figureOf(metric, a, speed),
    figureOf(metric, b, speed),
  ]);
  return table('lr', [['', name, 'Converted'], ...rows]);
}

function overlay(original: Setup, { setup, metrics }: Conversion, speed: SpeedUnit): string {
  const [a, b] = [original, setup].map((side) => ({
    setup: side,
    evaluation: evaluate(side, builtInDrive('top-speed'), speed),
  }));
  return reportHtml({ a, b, metrics, speed });
}

/** `export` for a car of another game. */
export async function exportConverted(setup: Setup, options: ExportOptions): Promise<void> {
  const { root, chassis, rules, seed, link, html } = options;
  if (link && !options.onto) throw new WrongCall('--link needs a vehicle to edit: give --onto');
  checkOutput('--html', html);
  const onto = await readSetup(options.onto ?? [], { root, chassis, rules });
  const conversion = await onWorkers(options.threads, (workers) =>
    convert(workers, { setup, onto, seed }),
  );

  const plan = await planFor(conversion.setup, onto, options, conversion.name);
  if (link && !plan.vehicle)
    throw new WrongCall('--link needs a vehicle to edit, and --onto names none');
  await saveExport(plan, options);
  const speed = speedUnit(options);
  if (html) await writeOutput(html, overlay(setup, conversion, speed));

  const { converted, fitted, lost, metrics } = conversion;
  if (options.json) return printJson({ ...exportAsJson(plan), converted, fitted, lost, metrics });
  printBlocks(
    figuresInWords(conversion, speed),
    carriedInWords('Converted', converted),
    carriedInWords('Fitted', fitted),
    section('Lost', lost),
    ...exportInWords(plan),
  );
}
