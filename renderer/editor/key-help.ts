import { foldIndices } from '../../core/report/value-rows.ts';
import { touches } from '../../core/text/source.ts';
import type { KeySpec, KeyUse, Source } from '../../core/vehicle/keys.ts';
import type { VehicleInfo } from '../../core/vehicle/vehicle.ts';
import { noEffect, sourceName, valueText } from '../values/wording.ts';

// The Markdown of hovers and completions. Whatever may come from a file is escaped.

const MOST_EFFECTS = 6;

export const escapeMarkdown = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** Such as "kg, default 1". */
export function unitAndDefault({ unit, default: fallback }: KeySpec): string {
  return [unit, fallback === undefined ? '' : `default ${String(fallback)}`]
    .filter(Boolean)
    .join(', ');
}

/** A paragraph on a key in general. */
export function specHelp({ meaning, range, choices, noEffect: when }: KeySpec): string {
  const named = choices?.map(({ value, label }) =>
    value === label ? value : `${value} (${label})`,
  );
  const sentences = [
    meaning,
    range && `Usually ${range[0]} to ${range[1]}.`,
    named && `One of ${named.join(', ')}.`,
    when && `No effect ${when}.`,
  ];
  return escapeMarkdown(sentences.filter(Boolean).join(' '));
}

/** Paragraphs on what a key, as written in `path`, does to the vehicle being driven. */
export function effectHelp(use: KeyUse, path: string, info: VehicleInfo): string[] {
  const isHere = (source: Source): boolean =>
    source.kind !== 'default' &&
    source.location?.file === path &&
    [use.keyRange, use.valueRange].some(
      (range) => range && source.location && touches(range, source.location.range.offset),
    );
  const isChosen = info.choices.every(({ option, chosen }) => (use[option] ?? chosen) === chosen);
  const field =
    info.fields.find(({ source }) => isHere(source)) ??
    info.fields.find(({ key, file }) => isChosen && key === use.key && file === path);
  const effects = foldIndices(
    Object.entries(info.values).filter(([, { source }]) => isHere(source)),
  ).map(([name, { value, before, unit }]) => {
    const earlier = before === value ? '' : `, and ${valueText(before, unit)} before`;
    return `- ${escapeMarkdown(name)} is **${escapeMarkdown(valueText(value, unit))}**${escapeMarkdown(earlier)}`;
  });

  const paragraphs: string[] = [];
  if (field) {
    const value = escapeMarkdown(valueText(field.value, field.spec.unit));
    paragraphs.push(
      field.inert
        ? `**${escapeMarkdown(noEffect(field.inert))}**`
        : `${escapeMarkdown(info.name)} uses **${value}** ${escapeMarkdown(`(${sourceName(field.source)})`)}`,
    );
  }
  if (effects.length > 0) paragraphs.push(effects.slice(0, MOST_EFFECTS).join('\n'));
  return paragraphs;
}

export function keyHelp({ key, spec, readAs }: KeyUse): string[] {
  return [
    `**${escapeMarkdown(key)}** ${escapeMarkdown(spec ? unitAndDefault(spec) : '')}`,
    ...(spec ? [specHelp(spec)] : []),
    ...(readAs ? [`Read as: ${escapeMarkdown(readAs)}`] : []),
  ];
}
