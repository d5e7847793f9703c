/** HTML or SVG that is safe to write as it is. Only `markup` makes it, so a user's text stays text. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | undefined | false | readonly Part[];

function write(part: Part): string {
  if (part === undefined || part === false) return '';
  if (part instanceof Markup) return part.source;
  if (typeof part === 'object') return part.map(write).join('');
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template that escapes whatever is put into it, unless that is markup itself. */
export const markup = (strings: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(strings.reduce((source, text, i) => source + write(parts[i - 1]) + text));
