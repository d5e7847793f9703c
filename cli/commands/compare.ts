import { changesBetween, type Change } from '../../core/analysis/compare.ts';
import { compareFigures, type Compared } from '../../core/analysis/compare-figures.ts';
import { metricsToShow } from '../../core/analysis/drive-table.ts';
import { evaluate } from '../../core/analysis/evaluate.ts';
import { runHere } from '../../core/analysis/jobs.ts';
import { measurePair } from '../../core/analysis/studies/pair.ts';
import { metricSpec } from '../../core/drives/metrics.ts';
import { choicesOf, ENTRY_OPTIONS } from '../../core/games/choices.ts';
import { resolveSetup, withFiles } from '../../core/games/setup.ts';
import {
  estimateMark,
  figureRows,
  NOT_REACHED,
  notesOn,
  reasonsIn,
  type FigureRow,
} from '../../core/report/figure-rows.ts';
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
import { noteMissingControls, refuseUnusedByPair } from '../unused.ts';
import { checkOutput, writeOutput } from '../write.ts';

/** `--vs-vehicle` and its like. */
type ChoicesOfB = { [Name in keyof Choices as `vs${Capitalize<Name>}`]: string };

export interface CompareOptions extends SetupOptions, ChoicesOfB {
  drive?: string[];
  vs?: string[];
  vsSet?: Record<string, string>;
  html?: string;
}

/** A side reached it, or has a reason why not. */
const isTold = ({ a, b, withheld }: Compared): boolean => a !== null || b !== null || !!withheld;

function choicesOfB(options: CompareOptions): Choices {
  const choices: Choices = {};
  for (const name of ['vehicle' as const, ...ENTRY_OPTIONS.map((option) => option.name)])
    choices[name] = options[`vs${name[0].toUpperCase()}${name.slice(1)}` as keyof ChoicesOfB];
  return choicesOf(choices);
}

async function sideB(a: Setup, options: CompareOptions): Promise<Setup> {
  const { vs = [], vsSet, root } = options;
  const b: Setup = { ...a, ...choicesOfB(options), set: { ...a.set, ...vsSet } };
  return withNeighbours(withFiles(b, await readAll(vs)), root);
}

/**
 * The figures of each named drive, and those that suit them. A metric is taken in the drive that
 * owns it, or else in the first that suits it, or else in the first that reaches it.
 */
async function compareIn(drives: readonly SourceFile[], a: Setup, b: Setup) {
  const workers = { run: runHere };
  if (drives.length === 0) {
    const metrics = compareFigures(...(await measurePair(workers, [a, b])));
    return { metrics, suited: new Set(Object.keys(metrics)) };
  }
  const metrics: Record<string, Compared> = {};
  const suited = new Set<string>();
  for (const drive of drives) {
    const pair = await measurePair(workers, [a, b], { drive });
    const stem = stemOf(drive.path);
    const own = metricsToShow(pair.map((figures) => ({ ...figures, drive: stem })));
    for (const [name, compared] of Object.entries(compareFigures(...pair))) {
      const owned = isBuiltIn(drive.path) && stem === metricSpec(name)?.drive;
      const suits = own.some((spec) => spec.name === name);
      if (owned || (suits && !suited.has(name)) || !(name in metrics) || !isTold(metrics[name]))
        metrics[name] = compared;
      if (suits) suited.add(name);
    }
  }
  return { metrics, suited };
}

/** The released shape of `metrics`, with the reasons beside it. */
function inJson(compared: Readonly<Record<string, Compared>>) {
  const entries = Object.entries(compared);
  const reasonOf = ({ a, b }: NonNullable<Compared['withheld']>): string =>
    [a && `A: ${a}`, b && `B: ${b}`].filter(Boolean).join('; ');
  return {
    metrics: Object.fromEntries(entries.map(([name, { a, b, delta }]) => [name, { a, b, delta }])),
    withheld: Object.fromEntries(
      entries.flatMap(([name, { withheld }]) => (withheld ? [[name, reasonOf(withheld)]] : [])),
    ),
    stopSpeeds: Object.fromEntries(
      entries.flatMap(([name, { from }]) => (from ? [[name, from]] : [])),
    ),
  };
}

function cellsOf({ spec, unit, from, a, b, withheld, difference, verdict }: FigureRow): string[] {
  const shown = (figure: string): string =>
    figure === NOT_REACHED ? figure : withUnit(figure, unit);
  return [
    from ? `${spec.label} ${from}` : spec.label,
    withheld?.a ?? shown(a),
    withheld?.b ?? shown(b),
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
  const ofB = Object.keys({ ...choicesOfB(options), ...options.vsSet });
  await refuseUnusedByPair([a, b], ofB, options.root);
  const drives = await Promise.all((options.drive ?? []).map(readScript));
  for (const drive of drives) noteMissingControls([a, b], drive);

  const [infoA, infoB] = [a, b].map((setup) => resolveSetup(setup).describe());
  const { metrics, suited } = await compareIn(drives, a, b);
  const shown = Object.fromEntries(
    Object.entries(metrics).filter(([name, compared]) => suited.has(name) && isTold(compared)),
  );
  if (options.html) {
    // The charts' libraries take a while to load, and only a report needs them.
    const { reportHtml } = await import('../../core/report/html.ts');
    const script = drives.at(0) ?? firstDriveOf(a);
    const side = (setup: Setup) => ({
      setup,
      evaluation: evaluate(setup, script, speedUnit(options)),
    });
    const report = reportHtml({
      a: side(a),
      b: side(b),
      metrics: shown,
      speed: speedUnit(options),
    });
    await writeOutput(options.html, report);
  }
  const estimated = !!(infoA.estimated || infoB.estimated);
  if (options.json)
    return printJson({ changes: changesBetween(infoA, infoB), ...inJson(metrics), estimated });

  const rows = figureRows(shown, [infoA, infoB], speedUnit(options));
  const caveats = rows.flatMap(({ spec, caveat }) => (caveat ? [`${spec.label}: ${caveat}`] : []));
  printBlocks(
    infoA.name === infoB.name ? infoA.name : `A: ${infoA.name}\nB: ${infoB.name}`,
    changesInWords(changeRows(infoA, infoB)),
    table('lrrrl', [[estimateMark(infoA, infoB), 'A', 'B', 'Difference'], ...rows.map(cellsOf)]),
    section('Notes', [...reasonsIn(rows), ...notesOn(infoA, infoB), ...caveats]),
  );
}
