import {
  changesBetween,
  compareMetrics,
  type Change,
  type Difference,
} from '../../core/analysis/compare.ts';
import { evaluate } from '../../core/analysis/evaluate.ts';
import { measure } from '../../core/analysis/measure.ts';
import { metricSpec } from '../../core/drives/metrics.ts';
import { ENTRY_OPTIONS } from '../../core/games/choices.ts';
import { resolveSetup, withFiles } from '../../core/games/setup.ts';
import { figureRows, NOT_REACHED, notesOn, type FigureRow } from '../../core/report/figure-rows.ts';
import { changeRows, valueInWords } from '../../core/report/value-rows.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import { stemOf } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { withUnit } from '../../core/text/units.ts';
import type { Choices } from '../../core/vehicle/choices.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { firstDriveOf, readAll, readScript, readSetup, withNeighbours } from '../inputs.ts';
import { WrongCall, type SetupOptions } from '../options.ts';
import { printBlocks, printJson, section, speedUnit, table } from '../output.ts';
import { checkOutput, writeOutput } from '../write.ts';

/** `--vs-vehicle` and its like. */
type ChoicesOfB = { [Name in keyof Choices as `vs${Capitalize<Name>}`]: string };

export interface CompareOptions extends SetupOptions, ChoicesOfB {
  drive?: string[];
  vs?: string[];
  vsSet?: Record<string, string>;
  html?: string;
}

const isReached = ({ a, b }: Difference): boolean => a !== null || b !== null;

async function sideB(a: Setup, options: CompareOptions): Promise<Setup> {
  const { vs = [], vsSet, root } = options;
  const b: Setup = { ...a, set: { ...a.set, ...vsSet } };
  for (const name of ['vehicle' as const, ...ENTRY_OPTIONS.map((option) => option.name)])
    b[name] = options[`vs${name[0].toUpperCase()}${name.slice(1)}` as keyof ChoicesOfB] ?? a[name];
  return withNeighbours(withFiles(b, await readAll(vs)), root);
}

/** Each metric is taken in the named drive that owns it, or else in the first that reaches it. */
function compareIn(drives: readonly SourceFile[], a: Setup, b: Setup): Record<string, Difference> {
  if (drives.length === 0) return compareMetrics(measure(a), measure(b));
  const metrics: Record<string, Difference> = {};
  for (const drive of drives) {
    const taken = compareMetrics(measure(a, { drive }), measure(b, { drive }));
    for (const [name, difference] of Object.entries(taken)) {
      const owned = isBuiltIn(drive.path) && stemOf(drive.path) === metricSpec(name)?.drive;
      if (owned || !(name in metrics) || !isReached(metrics[name])) metrics[name] = difference;
    }
  }
  return metrics;
}

function cellsOf({ spec, unit, a, b, difference, verdict }: FigureRow): string[] {
  const shown = (figure: string): string =>
    figure === NOT_REACHED ? figure : withUnit(figure, unit);
  return [
    spec.label,
    shown(a),
    shown(b),
    difference === '0' ? '' : shown(difference),
    verdict ?? '',
  ];
}

function changesInWords(changes: readonly Change[]): string {
  if (changes.length === 0) return 'A and B have the same effective values.';
  const rows = changes.map(({ path, a, b, unit = '' }) => [
    path,
    valueInWords(a),
    valueInWords(b),
    unit,
  ]);
  return table('lrrl', [['Changed', 'A', 'B'], ...rows]);
}

export async function compare(paths: string[], options: CompareOptions): Promise<void> {
  if (!(options.vs ?? options.vsSet ?? options.vsVehicle ?? options.vsTyres))
    throw new WrongCall('Say what B is, with --vs, --vs-set, --vs-vehicle or --vs-tyres');
  checkOutput('--html', options.html);
  const a = await readSetup(paths, options);
  const b = await sideB(a, options);
  const drives = await Promise.all((options.drive ?? []).map(readScript));

  const [infoA, infoB] = [a, b].map((setup) => resolveSetup(setup).describe());
  const metrics = compareIn(drives, a, b);
  if (options.html) {
    // The charts' libraries take a while to load, and only a report needs them.
    const { reportHtml } = await import('../../core/report/html.ts');
    const script = drives.at(0) ?? firstDriveOf(a);
    const side = (setup: Setup) => ({
      setup,
      evaluation: evaluate(setup, script, speedUnit(options)),
    });
    const report = reportHtml({ a: side(a), b: side(b), metrics, speed: speedUnit(options) });
    await writeOutput(options.html, report);
  }
  if (options.json) return printJson({ changes: changesBetween(infoA, infoB), metrics });

  const rows = figureRows(metrics, [infoA, infoB], speedUnit(options)).filter(({ spec }) =>
    isReached(metrics[spec.name]),
  );
  const caveats = rows.flatMap(({ spec, caveat }) => (caveat ? [`${spec.label}: ${caveat}`] : []));
  printBlocks(
    infoA.name === infoB.name ? infoA.name : `A: ${infoA.name}\nB: ${infoB.name}`,
    changesInWords(changeRows(infoA, infoB)),
    table('lrrrl', [['', 'A', 'B', 'Difference'], ...rows.map(cellsOf)]),
    section('Notes', [...notesOn(infoA, infoB), ...caveats]),
  );
}
