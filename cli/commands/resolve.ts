import { resolveSetup } from '../../core/games/setup.ts';
import { foldIndices, valueInWords } from '../../core/report/value-rows.ts';
import { describeSource, type Source } from '../../core/vehicle/keys.ts';
import { readSetup } from '../inputs.ts';
import { asTyped } from '../names.ts';
import type { SetupOptions } from '../options.ts';
import { printBlocks, printJson, section, table } from '../output.ts';
import { allUsed } from '../unused.ts';
import { lineOf } from '../wording.ts';

function sourceInWords(source: Source): string {
  if (source.kind === 'default' || !source.location) return describeSource(source);
  const location = { ...source.location, file: asTyped(source.location.file) };
  return describeSource({ ...source, location });
}

export async function resolve(paths: string[], options: SetupOptions): Promise<void> {
  const setup = await allUsed(await readSetup(paths, options), options.root);
  const { name, values, ignored, notes } = resolveSetup(setup).describe();
  const rows = Object.entries(values).map(([path, { value, before, unit, source }]) => ({
    path,
    entry: { value, before, source: sourceInWords(source), unit },
  }));

  if (options.json)
    return printJson({
      values: Object.fromEntries(rows.map(({ path, entry }) => [path, entry])),
      ignored: ignored.map(({ key, reason }) => ({ key, reason })),
      notes,
    });

  const cells = foldIndices(
    rows.map(({ path, entry: { value, before, unit = '', source } }) => [
      path,
      [before === value ? '' : valueInWords(before), valueInWords(value), unit, source],
    ]),
  ).map((row) => row.flat());
  printBlocks(
    name,
    table('lrrl', [['', 'Before', 'Value', '', 'Source'], ...cells]),
    section(
      'Ignored',
      ignored.map(
        ({ key, reason, location }) =>
          `${key}${location ? ` (${lineOf(location)})` : ''}: ${reason}`,
      ),
    ),
    section('Notes', notes),
  );
}
