import { metricsToShow } from '../../core/analysis/drive-table.ts';
import { runToCsv } from '../../core/analysis/csv.ts';
import { evaluate } from '../../core/analysis/evaluate.ts';
import { evaluateAll, findingsIn } from '../../core/analysis/evaluate-all.ts';
import { CAUSE_IN_WORDS, type Shift } from '../../core/analysis/shifts.ts';
import { suitsUnit } from '../../core/drives/metrics.ts';
import { formatQuantity, type SpeedUnit } from '../../core/text/units.ts';
import { firstDriveOf, readDrive, readSetup } from '../inputs.ts';
import type { CsvOptions, DriveOptions } from '../options.ts';
import { printBlocks, printJson, section, speedUnit } from '../output.ts';
import { allUsed } from '../unused.ts';
import { figuresTable, findingLine, notesOn, withheldIn } from '../wording.ts';
import { checkCsv, writeOutput } from '../write.ts';

const SHIFTS_LISTED = 20;

function shiftLines(shifts: readonly Shift[], unit: SpeedUnit): string[] {
  const lines = shifts.slice(0, SHIFTS_LISTED).map(({ time, from, to, speed, rpm, cause }) => {
    const state = `${formatQuantity(speed, 'm/s', unit)}, ${Math.round(rpm)} rpm`;
    return `${time.toFixed(2)} s: ${from} to ${to} at ${state}; ${CAUSE_IN_WORDS[cause]}`;
  });
  const more = shifts.length - lines.length;
  return more > 0 ? [...lines, `and ${more} more`] : lines;
}

export async function drive(paths: string[], options: DriveOptions & CsvOptions): Promise<void> {
  const { csv, json } = options;
  const speed = speedUnit(options);
  checkCsv(options);
  const setup = await allUsed(await readSetup(paths, options), options.root);
  const script = await readDrive(options.drive);
  const first = evaluate(setup, script ?? firstDriveOf(setup), speed);
  const { info, run, shifts } = first;

  if (csv) await writeOutput(csv, runToCsv(run));
  if (csv === true) return;

  const { figures, findings } = script
    ? { figures: run, findings: findingsIn([first]) }
    : evaluateAll(setup, first, speed);
  const { metrics, withheld } = figures;
  if (json)
    return printJson({
      metrics,
      withheld,
      estimated: info.estimated ?? false,
      findings: findings.map(({ code, message, severity, drive, time, key, cure }) => ({
        ...{ code, message, severity },
        ...{ drive, time, key, cure },
      })),
      channels: run.channels,
      shifts,
      notes: notesOn(info, Object.keys(metrics)),
    });

  const all = script ? metricsToShow([run]).map(({ name }) => name) : Object.keys(metrics);
  const names = all.filter((name) => suitsUnit(name, speed));
  printBlocks(
    (script ? `${info.name}: ${run.title}` : info.name) + (info.estimated ? ' (estimated)' : ''),
    figuresTable(figures, names, speed),
    section(`Gear changes${script ? '' : ` in ${run.drive}`}`, shiftLines(shifts, speed)),
    section(
      'Findings',
      findings.map((finding) => (script ? '' : `${finding.drive}: `) + findingLine(finding)),
    ),
    section('Notes', [...withheldIn([figures], names), ...notesOn(info, names)]),
  );
}
