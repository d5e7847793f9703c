import { handlingNumber, setHandlingValue } from '../../../formats/handling-meta/edit.ts';
import { readHandling } from '../../../formats/handling-meta/read.ts';
import { applyEdits } from '../../../text/edits.ts';
import { endOf, lineEndOf } from '../../../text/source.ts';
import type { Exported, ExportRequest } from '../../../vehicle/game.ts';
import { EXAMPLE_HANDLING } from '../files/examples.ts';
import { EXPORT_MARK } from '../files/kinds.ts';
import { FLAG_WORDS } from '../keys/flags.ts';
import { HANDLING_KEYS } from '../keys/handling.ts';
import type { Build } from './build.ts';

/** A whole file for one car. The game needs some fifty fields, so the rest are the example's. */
function genericFile(name: string): string {
  const { text } = EXAMPLE_HANDLING;
  const { entries } = readHandling(text);
  const [first] = entries;
  const others = {
    offset: endOf(first.range),
    length: endOf(entries[entries.length - 1].range) - endOf(first.range),
  };
  const single = applyEdits(text, [
    setHandlingValue(text, first, 'handlingName', name.toUpperCase()),
    { ...others, text: '' },
  ]);
  return single.replace(/<!--[^]*?-->\s*/g, '');
}

/** The base car's file with the script's overrides written in, and all else as it was. */
export function exportHandling(build: Build, { name, existing }: ExportRequest): Exported {
  const { base, handlingFile, overrides, before } = build;
  const source = base && handlingFile ? handlingFile.text : genericFile(build.name);
  const entry = base ?? readHandling(source).entries[0];
  const edits = HANDLING_KEYS.flatMap(({ name: field }) => {
    const value = overrides[field]?.value ?? (base ? undefined : before[field].value);
    if (value === undefined) return [];
    return [
      setHandlingValue(source, entry, field, handlingNumber(field, Number(value.toFixed(6)))),
    ];
  });
  // The generic car has no switch on, and the example that lends its text has.
  const flags = base ? [] : FLAG_WORDS.map((word) => setHandlingValue(source, entry, word, '0'));
  const written = applyEdits(source, [...edits, ...flags]);
  const lineEnd = lineEndOf(written);
  const mark = written.includes(EXPORT_MARK)
    ? ''
    : `${written.endsWith(lineEnd) ? '' : lineEnd}${EXPORT_MARK}${lineEnd}`;

  const path = `${name}/handling.meta`;
  const notes = [
    'handling.meta can’t hold the torque multiplier, the assists, tyre heat or gear ratios: those stay with the script.',
    'The game loads it from a resource whose fxmanifest.lua lists it under files and as a HANDLING_FILE data_file. Restart that resource, then spawn the car anew.',
    ...(base
      ? []
      : [
          `No handling.meta had ${build.name}, so its suspension, damage and flags are generic values. Compare them with the car’s own before use.`,
        ]),
  ];
  const replacesAnother = existing(path)?.includes(EXPORT_MARK) === false;
  return { file: { path, text: written + mark }, replacesAnother, notes };
}
