import { textOf, type DatEntry } from '../../../formats/dat/parser.ts';
import { readBoolean, readGuid, readNumber, readVector } from '../../../formats/dat/values.ts';
import type { QuickFix } from '../../../text/diagnostic.ts';
import type { Range, SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import type { KeySpec } from '../../../vehicle/keys.ts';
import type { Asset } from '../files/asset.ts';
import { canonicalPath, definitionOf, specOf, wordsOf } from '../keys/key-lists.ts';
import { GEAR_RATIO } from '../keys/gearbox.ts';
import type { Key } from '../keys/section.ts';
import { walk, type Member } from '../files/walk.ts';
import type { DatReporter } from './catalogue.ts';
import { removal, replacement, valueRangeOf } from './fixes.ts';
import { hasBracketAsValue } from './syntax.ts';

/** A known key, or an item of a known list, as it is written. */
interface Written extends Member {
  definition: Key;
  text?: string;
  range?: Range;
}

const MASS_KEY = /_Mass(_Multiplier|_Override)?$/;

/** Words that modders write, which no spelling check would match. */
const SYNONYMS: [RegExp, string][] = [
  [/^(awd|4wd|4x4|both)$/i, 'All'],
  [/^(rwd|back)$/i, 'Rear'],
  [/^fwd$/i, 'Front'],
  [/^(y|t|yes|on)$/i, 'true'],
  [/^(n|f|no|off)$/i, 'false'],
];

function likelyMeant(key: Key, text: string): string | undefined {
  const word = text.trim();
  const number = /^-?(\d+[.,]?\d*|\.\d+)/.exec(word)?.[0].replace(',', '.');
  const guess =
    key.type === 'number'
      ? number && (word.endsWith('%') ? String(Number(number) / 100) : number)
      : (SYNONYMS.find(([pattern]) => pattern.test(word))?.[1] ?? didYouMean(word, wordsOf(key)));
  return key.parse(guess) === undefined ? undefined : guess;
}

const takenInstead = ({ whenUnreadable, whenAbsent, default: words }: Key): string =>
  whenUnreadable === undefined
    ? `its default (${words})`
    : `${whenUnreadable}${whenUnreadable === whenAbsent ? '' : ', not the default'}`;

function quoting(file: SourceFile, member: Member, value: string): QuickFix[] {
  const [fix] = replacement(file, member, value);
  return [{ ...fix, title: 'Put the value in quotes' }];
}

/** The value before a `//` that was meant to begin a comment. */
const beforeComment = ({ node }: Member): string | undefined =>
  node?.type === 'value' && !node.quoted ? /^(.+?)\/\//.exec(node.text)?.[1].trim() : undefined;

function reportUnreadable(reporter: DatReporter, written: Written): void {
  const { definition, path, text, range } = written;
  const { file } = reporter;
  const outcome =
    definition === GEAR_RATIO ? 'drops this gear' : `takes ${path} as ${takenInstead(definition)}`;
  const bare = beforeComment(written);
  if (bare && definition.parse(bare) !== undefined) {
    const message = `After an unquoted value, // begins no comment. The game can’t read "${text}", and ${outcome}.`;
    return reporter.report('comment-in-value', range, message, ...quoting(file, written, bare));
  }
  const guess = likelyMeant(definition, text ?? '');
  const choices = wordsOf(definition);
  const fault =
    text === undefined
      ? `${path} has no value on its line, so the game ${outcome}`
      : `The game can’t read "${text.trim()}", and ${outcome}`;
  reporter.report(
    'value-unreadable',
    range,
    `${fault}.${choices.length > 0 ? ` It knows ${choices.join(', ')}.` : ''}`,
    ...(guess ? [guess] : choices).flatMap((value) => replacement(file, written, value)),
  );
}

function checkNumber(reporter: DatReporter, written: Written, value: number): void {
  const { path, text = '', range } = written;
  if (text.includes(',')) {
    const decimal = text.trim().replace(',', '.');
    const meant = readNumber(decimal) === undefined ? [] : [decimal];
    reporter.report(
      'number-comma',
      range,
      `The game reads ${text.trim()} as ${value}: it drops commas, and takes only a point for decimals.`,
      ...[...meant, String(value)].flatMap((fixed) => replacement(reporter.file, written, fixed)),
    );
  } else if (!Number.isFinite(value) || (MASS_KEY.test(path) && value <= 0)) {
    const needed = Number.isFinite(value) ? 'a mass must be above 0' : 'it must be a finite number';
    reporter.report(
      'value-unusable',
      range,
      `${path} is ${value}, and can’t be simulated: ${needed}.`,
    );
  }
}

function checkPlainValue(reporter: DatReporter, written: Written): void {
  const { definition, path, entry, text, range } = written;
  const { type, choices } = definition;
  const value = definition.parse(text);
  if (value === undefined) return reportUnreadable(reporter, written);
  if (typeof value === 'number') return checkNumber(reporter, written, value);
  const word = (beforeComment(written) ?? text ?? '').trim();
  if (type === 'flag' && entry && (readBoolean(word) === false || /^(no|off)$/i.test(word))) {
    const message = `${path} is on: the game counts a flag by its presence, and ignores "${word}".`;
    reporter.report('flag-with-value', range, message, removal(reporter.file, entry));
  } else if (choices && /^[+-]?\d+$/.test(word) && !choices[Number(word)]) {
    reporter.report(
      'value-unreadable',
      range,
      `${word} is the number of no ${path}, and acts as ${value}.`,
      ...choices.flatMap((choice) => replacement(reporter.file, written, choice.value)),
    );
  }
}

function checkText(reporter: DatReporter, member: Member, entry: DatEntry): void {
  const { path, node } = member;
  const text = textOf(node);
  if (path === 'Center_Of_Mass' && readVector(text)) return;
  const bare = beforeComment(member);
  const range = valueRangeOf(entry);
  const isLink = path === 'Physics_Profile' || path === 'TargetVehicle';
  const outcome = isLink
    ? `reads the file as if it had no ${path}`
    : `doesn’t get the ${path} that was meant`;
  if (bare && (isLink || path.endsWith('Path') || path === 'Center_Of_Mass')) {
    const message = `After an unquoted value, // begins no comment. The game takes "${text}" as the value, and ${outcome}.`;
    reporter.report('comment-in-value', range, message, ...quoting(reporter.file, member, bare));
  } else if (isLink && !readGuid(text)) {
    const message = `"${text ?? ''}" isn’t a GUID of 32 hex digits, so the game ${outcome}.`;
    reporter.report('value-unreadable', range, message, removal(reporter.file, entry));
  } else if (path === 'Center_Of_Mass' && node?.type !== 'dictionary') {
    const message = `"${text ?? ''}" isn’t three numbers as x, y, z, so the game ${outcome}.`;
    reporter.report('value-unreadable', range, message);
  }
}

function checkBlock(reporter: DatReporter, { role }: Asset, spec: KeySpec, entry: DatEntry): void {
  const isFriction = role === 'profile';
  if (entry.node?.type === (isFriction ? 'dictionary' : 'list')) return;
  const needed = `${spec.name} needs ${isFriction ? '{' : '['} on the very next line`;
  const outcome = isFriction ? 'fails to load the profile' : 'ignores the key';
  reporter.report('block-expected', entry.key.range, `${needed}. Without it the game ${outcome}.`);
}

export function checkValues(reporter: DatReporter, asset: Asset): void {
  for (const found of walk(asset.body)) {
    const spec = specOf(asset.role, found.path);
    if (!spec) continue;
    const member = { ...found, path: canonicalPath(asset.role, found.path) };
    const { entry, node } = member;
    const definition = definitionOf(asset.role, member.path);
    if (entry && (spec.type === 'group' || spec.type === 'list')) {
      checkBlock(reporter, asset, spec, entry);
    } else if (entry && spec.type === 'text') {
      checkText(reporter, member, entry);
    } else if (definition && !(entry && hasBracketAsValue(entry))) {
      const range = entry ? valueRangeOf(entry) : node?.range;
      checkPlainValue(reporter, { ...member, definition, text: textOf(node), range });
    }
  }
}
