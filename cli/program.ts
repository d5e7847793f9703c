import { Command, Option } from 'commander';
import { ENTRY_OPTIONS, GAME_OPTIONS } from '../core/games/choices.ts';
import type { GameOption } from '../core/vehicle/choices.ts';
import { description, version } from '../package.json';
import { axes, keyValues, metricValues, movables, targets, wholeNumber, words } from './options.ts';

// Every command and flag. A command's code is loaded only when it is called.

export const program = new Command('skidpad')
  .description(description)
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help to see how to call it.');

/** An action that loads its function first. */
const from =
  <Name extends string>(
    name: Name,
    load: () => Promise<Record<Name, (...args: never[]) => unknown>>,
  ) =>
  async (...args: unknown[]): Promise<void> =>
    void (await (await load())[name](...(args as never[])));

const command = (name: string, summary: string): Command =>
  program.command(name).description(summary).option('--json', 'print JSON, in SI units');

const ROOT = new Option('--root <dir>', 'the mod folder, where linked files are looked for');
const DRIVE = new Option('--drive <name|file>', 'a built-in drive, or a drive script');
const CSV = new Option('--csv [file]', 'write CSV, to stdout if no file is given');
const METRIC = new Option('--metric <name...>', 'the metrics to take (default: the headline ones)');
const THREADS = new Option('--threads <count>', 'workers (default: one a core)').argParser(
  wholeNumber,
);
const SHARED = new Option('--shared', 'change what other vehicles share, rather than make a copy');
const SEED = new Option('--seed <number>', 'of the search’s random jumps').argParser(wholeNumber);

/** Adds a flag for each of the games' own options. With `vs-`, it is B's. */
function withOptions(target: Command, options: readonly GameOption[], prefix = ''): Command {
  for (const { name, argument, help, values } of options) {
    const flag = new Option(`--${prefix}${name} <${argument}>`, prefix ? `for B: ${help}` : help);
    target.addOption(values ? flag.choices(values) : flag);
  }
  return target;
}

const withVehicleFlags = (target: Command): Command =>
  withOptions(target.addOption(ROOT), GAME_OPTIONS)
    .option('--set <key=value>', 'a value for this run only; repeatable', keyValues)
    .option('--mph', 'show speeds in mph');

const setupCommand = (name: string, summary: string): Command =>
  withVehicleFlags(
    command(name, summary)
      .argument('<setup...>', 'a vehicle, and any of its profile, prefab, tyres and settings')
      .option('--vehicle <name>', 'which car of a file with many'),
  );

program
  .command('studio')
  .description('open the window')
  .argument('[path...]', 'a file or a mod folder')
  .allowUnknownOption()
  .action(from('studio', () => import('./commands/studio.ts')));

command('show', 'print files as their game reads them')
  .argument('<path...>', 'files or folders')
  .action(from('show', () => import('./commands/show.ts')));

command('check', 'list the problems in files or folders')
  .argument('<path...>', 'files or folders, checked as if loaded together')
  .addOption(ROOT)
  .option('--strict', 'exit with 1 for a warning too')
  .addOption(
    new Option('--severity <least>', 'the least to list (default: warning; in JSON, info)').choices(
      ['error', 'warning', 'info'],
    ),
  )
  .option('--path <part>', 'only the files whose path holds this; repeatable', words)
  .option('--skip-path <part>', 'not the files whose path holds this; repeatable', words)
  .option('--code <code>', 'only this code, and all of it; repeatable', words)
  .option('--skip-code <code>', 'not this code; repeatable', words)
  .option('--no-findings', 'take only the figures, in half the time')
  .option('--no-fold', 'list every repeat of a code')
  .action(from('check', () => import('./commands/check.ts')));

setupCommand('resolve', 'list effective values, their sources, and ignored keys').action(
  from('resolve', () => import('./commands/resolve.ts')),
);

setupCommand('drive', 'take one test drive')
  .addOption(DRIVE)
  .addOption(CSV)
  .action(from('drive', () => import('./commands/drive.ts')));

withOptions(setupCommand('compare', 'compare A with B'), ENTRY_OPTIONS, 'vs-')
  .option('--vs <file...>', 'B’s files, which replace A’s of the same kind')
  .option('--vs-set <key=value>', 'a value for B alone; repeatable', keyValues)
  .option('--vs-vehicle <name>', 'B’s car')
  .option('--drive <name|file>', 'a built-in drive, or a drive script; repeatable', words)
  .option('--html <file>', 'also write a report with charts')
  .action(from('compare', () => import('./commands/compare.ts')));

withOptions(command('set', 'change values in a file, and nothing else'), ENTRY_OPTIONS)
  .argument('<file>', 'the file to edit in place')
  .argument('<key=value...>', 'nested keys are joined by dots', keyValues)
  .option('--vehicle <name>', 'which car of a file with many')
  .addOption(SHARED)
  .addOption(ROOT)
  .option('--dry-run', 'show the change without saving it')
  .addOption(new Option('--force', 'has no effect').hideHelp())
  .action(from('set', () => import('./commands/set.ts')));

command('undo', 'take back the last save, of a command or of the window').action(
  from('undo', () => import('./commands/undo.ts')),
);

command('stock-bundle', 'name or show the core.masterbundle that holds Unturned’s own vehicles')
  .argument('[path]', 'the bundle, or the game’s folder; it is remembered')
  .option('--forget', 'go back to the one that Steam has')
  .action(from('stockBundle', () => import('./commands/stock-bundle.ts')));

setupCommand('export', 'write a game-ready profile, DIR/NAME/NAME.dat')
  .option('--name <name>', 'the profile’s name (default: that of the vehicle’s own)')
  .option('--out <dir>', 'the folder to write below (default: one that the game searches)')
  .option('--link', 'also write the vehicle’s own keys, and point it at the profile')
  .option('--force', 'replace another’s file of that name, or leave the vehicle’s keys out')
  .option('--to <game>', 'unturned (the default), or fivem for a FiveM car’s handling.meta')
  .option('--onto <file...>', 'for another game’s car: the Unturned vehicle to fit it on')
  .option('--html <file>', 'for another game’s car: also write a report of both runs')
  .addOption(SEED)
  .addOption(THREADS)
  .action(from('exportProfile', () => import('./commands/export.ts')));

withVehicleFlags(command('fleet', 'drive every vehicle of a folder, or every car of a config'))
  .argument('<folder...>', 'folders, or files of vehicles')
  .option('--with <file...>', 'a profile, or another file, for every vehicle to take')
  .option('--class <name>', 'only the vehicles of this class, such as Boat, or A by performance')
  .option('--sort <metric>', 'order by this metric, the best first')
  .option('--finding <code>', 'only the vehicles that have this finding, with its words')
  .option('--cure <code>', 'cure this finding in every vehicle that has it')
  .option('--write', 'with --cure: save the cures')
  .option('--column <key...>', 'also show these keys of the files, such as Health')
  .option('--no-findings', 'take only the figures, in half the time')
  .option('--no-fold', 'give vehicles with the same results a row each')
  .addOption(METRIC)
  .addOption(DRIVE)
  .addOption(CSV)
  .addOption(THREADS)
  .action(from('driveFleet', () => import('./commands/fleet.ts')));

setupCommand('sweep', 'drive a grid of values')
  .requiredOption('--vary <key=from:to:count...>', 'an axis; the last changes fastest', axes)
  .addOption(METRIC)
  .addOption(DRIVE)
  .addOption(CSV)
  .addOption(THREADS)
  .action(from('driveSweep', () => import('./commands/sweep.ts')));

setupCommand('tune', 'find values that meet targets')
  .option('--target <metric=value...>', 'in SI units, or as 180km/h, 110mph or -10%', targets)
  .option('--like <file...>', 'take another vehicle’s figures and speed trace as the targets')
  .option('--like-vehicle <name>', 'which car of those files')
  .option('--vary <key...>', 'a key that may move, or KEY=MIN:MAX', movables)
  .addOption(
    new Option('--limit <limit...>', 'what must hold').choices(['no-rollover', 'no-snap-back']),
  )
  .option('--all', 'tune every vehicle of the folders or files given')
  .option('--targets <file>', 'with --all: a CSV of targets for each vehicle or class')
  .option('--class <name>', 'with --all: only the vehicles of this class, such as Boat or A')
  .option('--write', 'save the values in their files, if the targets are reached')
  .option('--force', 'with --write: save the nearest result too')
  .addOption(SHARED)
  .addOption(DRIVE)
  .addOption(SEED)
  .addOption(THREADS)
  .action(from('tuneToTargets', () => import('./commands/tune.ts')));

setupCommand('gears', 'design a gearbox: its ratios and shift points')
  .requiredOption('--count <gears>', 'how many forward gears', wholeNumber)
  .option(
    '--top-speed <speed>',
    'in m/s, or as 180km/h or +10% (default: as now)',
    (text) => targets(`topSpeed=${text}`).topSpeed,
  )
  .option(
    '--launch <seconds>',
    'the time to 50 km/h, or as -10%',
    (text) => targets(`zeroTo50=${text}`).zeroTo50,
  )
  .addOption(
    new Option(
      '--spacing <kind>',
      'equal steps (the default), or closer ones towards top gear',
    ).choices(['geometric', 'progressive']),
  )
  .option('--write', 'save the gearbox, if it meets its targets')
  .option('--force', 'with --write: save the nearest result too')
  .addOption(SHARED)
  .action(from('designGearbox', () => import('./commands/gears.ts')));

setupCommand('calibrate', 'fit the assumed values to what was measured in the game')
  .option('--measured <metric=value...>', 'in SI units, or as 180km/h or 110mph', metricValues)
  .option('--trace <file>', 'a CSV of speed against time, from rest at full throttle')
  .addOption(
    new Option('--trace-unit <unit>', 'of a trace whose heading names none').choices([
      'm/s',
      'km/h',
      'mph',
    ]),
  )
  .addOption(new Option('--trace-time-unit <unit>', 'the same for its time').choices(['s', 'ms']))
  .option(
    '--speed-column <column>',
    'the trace’s column of speed: its heading, or its number from 1',
  )
  .option('--time-column <column>', 'the same for its time')
  .option('--vary <key...>', 'an assumed value that may move')
  .option('--write [file]', 'keep the fit in the setup’s settings file, or in a new one')
  .option('--force', 'with --write: keep the nearest result, though the figures aren’t met')
  .option('--ranges', 'also give each headline figure’s range over the assumed values')
  .addOption(SEED)
  .addOption(THREADS)
  .action(from('calibrateToGame', () => import('./commands/calibrate.ts')));
