import { numberIn, readHandling, valueNamed } from '../../../formats/handling-meta/read.ts';
import { HANDLING_KEYS } from '../keys/handling.ts';
import { typeOfEntry } from './vehicle-type.ts';

/** All that the studio ships of the stock game’s handlings. */
export interface StockFacts {
  /** In lower case, with a space between them. */
  names: string;
  /** The least and the greatest value of each simulated field, among the cars. */
  ranges: Partial<Record<string, number[]>>;
}

export function stockFactsOf(handlingMeta: string): StockFacts {
  const { entries } = readHandling(handlingMeta);
  const cars = entries.filter((entry) => typeOfEntry(entry) === 'car');
  const ranges = HANDLING_KEYS.map(({ name }): [string, number[]] => {
    const values = cars
      .flatMap((car) => valueNamed(car, name) ?? [])
      .flatMap((value) => numberIn(value) ?? []);
    return [name, [Math.min(...values), Math.max(...values)]];
  });
  const names = new Set(entries.map(({ name }) => name.toLowerCase()));
  return { names: [...names].sort().join(' '), ranges: Object.fromEntries(ranges) };
}
