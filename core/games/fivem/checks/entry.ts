import { keyText, numberText, replaceValue } from '../../../formats/lua/edit.ts';
import { LuaTable, Unknown, type Path, type Slot } from '../../../formats/lua/values.ts';
import type { QuickFix } from '../../../text/diagnostic.ts';
import { endOf, rangeBetween, touches } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { outOfBounds } from '../../../vehicle/keys.ts';
import { whyReadOnly } from '../files/edit-config.ts';
import { numberIn, type EntryReader } from '../files/entry-reader.ts';
import { likelyLeaves } from '../files/resemblance.ts';
import { keyOf } from '../files/schema.ts';
import { bindingName } from '../keys/settings.ts';
import type { Quantity } from '../keys/quantity.ts';
import type { Report } from './catalogue.ts';

// The checks that cars and compounds share.

export const writeFix = (slot: Slot, text: string, title = `Write ${text}`): QuickFix[] =>
  whyReadOnly(slot) ? [] : [{ title, edits: [replaceValue(slot, text)] }];

const MISREAD_AS_TRUE = /^(0|false|no|off)$/i;

export function checkValue(report: Report, key: string, slot: Slot, quantity: Quantity): void {
  const { value, range } = slot;
  const { type } = quantity;
  if (value instanceof Unknown) {
    report.report(
      'lua-unevaluated',
      range,
      `${key} is read-only, and a default stands in: it ${value.reason}.`,
    );
  } else if (type === 'boolean') {
    if (typeof value === 'boolean') return;
    const meant = typeof value === 'object' || !MISREAD_AS_TRUE.test(String(value));
    const message = `${key} takes true or false. Lua reads anything else, 0 and "false" included, as true.`;
    report.report('lua-wrong-type', range, message, ...writeFix(slot, String(meant)));
  } else if (type === 'list' || type === 'group') {
    if (!(value instanceof LuaTable))
      report.report('lua-wrong-type', range, `${key} takes a table in braces.`);
  } else if (type === 'text') {
    if (typeof value !== 'string')
      report.report('lua-wrong-type', range, `${key} takes a name in quotes.`);
  } else if (typeof value !== 'number') {
    const meant = numberIn(typeof value === 'string' ? value.replace(',', '.') : undefined);
    const fixes = meant === undefined ? [] : writeFix(slot, numberText(meant, type === 'number'));
    report.report('lua-wrong-type', range, `${key} takes a number, with no quotes.`, ...fixes);
  } else {
    const fault = outOfBounds(key, quantity, value);
    if (fault) report.report('config-out-of-range', range, `${fault}.`);
    else if (quantity.native && slot.integer && slot.form === 'literal')
      report.report(
        'lua-integer',
        range,
        `${key} goes to a native as a float, and natives can misread a Lua integer.`,
        ...writeFix(slot, numberText(value, true)),
      );
  }
}

/** `power = 0,28` is `power = 0` and a stray 28. */
function checkDecimalComma(report: Report, slot: Slot): void {
  const { text } = report.file;
  if (!slot.integer || slot.keyLength === 0 || text[endOf(slot)] !== ',') return;
  const decimals = /^\d+/.exec(text.slice(endOf(slot) + 1, endOf(slot) + 30))?.[0];
  if (!decimals) return;
  const range = rangeBetween(slot.offset, endOf(slot) + 1 + decimals.length);
  const whole = text.slice(slot.offset, endOf(slot));
  report.report(
    'lua-decimal-comma',
    range,
    `Lua reads ${whole},${decimals} as ${whole}, followed by a stray ${decimals}.`,
    {
      title: `Write ${whole}.${decimals}`,
      edits: [{ offset: endOf(slot), length: 1, text: '.' }],
    },
  );
}

/** Far enough to reach a torque point's numbers. */
const DEEPEST = 3;

export function checkTables(report: Report, table: LuaTable, seen: Set<LuaTable>, depth = 0): void {
  if (seen.has(table)) return;
  if (depth < DEEPEST) seen.add(table);
  for (const slot of table.slots) {
    checkDecimalComma(report, slot);
    const { replaced, value } = slot;
    if (replaced && touches(table, slot.keyOffset)) {
      const message = `${slot.key} is written again further on in this table, and the last one counts.`;
      report.report(
        'lua-duplicate-key',
        rangeBetween(replaced.keyOffset, endOf(replaced)),
        message,
      );
    }
    if (value instanceof LuaTable && depth < DEEPEST) checkTables(report, value, seen, depth + 1);
  }
}

/** The first key along a path that the script doesn't have there, if it is nearly one that it has. */
function misspelling(
  { schema, table }: EntryReader,
  path: Path,
): { slot: Slot; meant: string } | undefined {
  let parent = table;
  for (const [depth, key] of path.entries()) {
    const members = schema.membersAt(path.slice(0, depth));
    const slot = parent.slot(key);
    if (!members.includes(String(key))) {
      const meant = didYouMean(
        String(key),
        members.filter((name) => !parent.slot(name)),
      );
      return slot && meant ? { slot, meant } : undefined;
    }
    if (!(slot?.value instanceof LuaTable)) break;
    parent = slot.value;
  }
  return undefined;
}

/** `mentioned` holds the unknown keys already reported: once in a file is enough. */
export function checkKeys(
  report: Report,
  reader: EntryReader,
  entrySlot: Slot,
  mentioned: Set<string>,
): void {
  const { schema, name: entryName } = reader;
  const strangers = reader.strangers();
  for (const { path, slot } of strangers) {
    const key = keyOf(path);
    const typo = misspelling(reader, path);
    if (typo) {
      const { keyRange } = typo.slot;
      const isName = /^\w/.test(report.file.text[keyRange.offset]);
      const edits = [{ ...keyRange, text: isName ? keyText(typo.meant) : `["${typo.meant}"]` }];
      const message = `The script doesn’t read ${typo.slot.key}. Did you mean ${typo.meant}? If your script does spell it so, bind it in the settings.`;
      report.report('config-misspelt-key', keyRange, message, {
        title: `Write ${typo.meant}`,
        edits,
      });
    } else if (!mentioned.has(key)) {
      mentioned.add(key);
      const likely = schema.singles.find(
        (quantity) =>
          quantity.alias &&
          !reader.slot(quantity.name) &&
          likelyLeaves(quantity, [{ path, slot }]).length > 0,
      );
      const hint = likely
        ? ` If it holds ${likely.name}, set ${bindingName(likely)} to ${key}.`
        : '';
      report.report(
        'config-unknown-key',
        slot.keyRange,
        `The studio doesn’t know ${key}, and leaves it as it is.${hint}`,
      );
    }
  }

  for (const quantity of schema.singles) {
    const slot = reader.slot(quantity.name);
    if (slot) checkValue(report, reader.key(quantity.name), slot, quantity);
    if (slot || !quantity.essential) continue;
    const likely = likelyLeaves(quantity, strangers).at(0);
    const hint = likely
      ? ` If ${keyOf(likely.path)} holds it, set ${bindingName(quantity)} to that.`
      : '';
    report.report(
      'config-missing-key',
      entrySlot.keyRange,
      `${entryName} has no ${quantity.name}, so a default stands in.${hint}`,
    );
  }
}
