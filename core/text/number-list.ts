/** `22,5` as a whole item, while something else parts the items. */
const DECIMAL_COMMA = /^[-+]?\d+,\d+$/;

/** `3,05` and `-0,5`: nobody writes the numbers 05 and -0. */
const SPLIT_DECIMAL = /\d,0\d|-0,\d/;

/**
 * The words of a typed list or vector, parted by commas, semicolons or spaces. In `22,5, 16,5` a
 * comma may be a decimal one, and no guess is made. `22,16,12` and `22, 16, 9.5` leave no doubt.
 */
export function readNumberList(text: string): { words: string[] } | { fault: string } {
  if (/,\s*,/.test(text)) return { fault: 'A number is missing between two commas' };
  const inner = text.trim().replace(/^\[(.*)\]$|^\((.*)\)$/s, '$1$2');
  const items = inner
    .split(/[\s;]+/)
    .map((item) => item.replace(/^,|,$/g, ''))
    .filter(Boolean);
  const doubtful = items.find(
    (item) => SPLIT_DECIMAL.test(item) || (items.length > 1 && DECIMAL_COMMA.test(item)),
  );
  if (doubtful === undefined) return { words: items.flatMap((item) => item.split(',')) };
  return {
    fault: `"${doubtful}" may hold a decimal comma. Write decimals with a point, and part all numbers alike: 22.5, 16, 9.5`,
  };
}
