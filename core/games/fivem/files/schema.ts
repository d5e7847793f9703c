import type { Key, Path } from '../../../formats/lua/values.ts';
import { CAR_KEYS, CAR_SYNONYMS } from '../keys/car.ts';
import type { Quantity } from '../keys/quantity.ts';
import { TYRE_KEYS, UNNAMED_TYRE_KEYS } from '../keys/tyre.ts';

/** Lua's lists count from 1, and so do these paths. */
export const pathOf = (key: string): Key[] =>
  key.split('.').map((part) => (/^-?\d+$/.test(part) ? Number(part) : part));

export const keyOf = (path: Path): string => path.join('.');

const patternOf = (path: Path): string =>
  path.map((key) => (typeof key === 'number' ? 'N' : key)).join('.');

/** The keys of a car or of a compound, arranged for looking up. */
export class Schema {
  /** The quantities that stand once in an entry, as opposed to once in each item of a list. */
  readonly singles: readonly Quantity[];
  private readonly byName = new Map<string, Quantity>();
  private readonly byPattern = new Map<string, Quantity>();
  private readonly paths = new Map<Quantity, Path[]>();
  private readonly members = new Map<string, Set<string>>();

  /** `unnamed` have no key of their own, and are only ever bound. */
  constructor(
    readonly noun: 'car' | 'compound',
    readonly keys: readonly Quantity[],
    readonly unnamed: readonly Quantity[],
    synonyms: Readonly<Partial<Record<string, readonly string[]>>> = {},
  ) {
    this.singles = [...keys.filter(({ name }) => !/\.N\b/.test(name)), ...unnamed];
    for (const quantity of [...keys, ...unnamed]) this.byName.set(quantity.name, quantity);
    for (const quantity of keys) {
      const names = [quantity.name, ...(synonyms[quantity.name] ?? [])];
      this.paths.set(quantity, names.map(pathOf));
      for (const name of names) this.byPattern.set(name, quantity);
      quantity.name.split('.').forEach((part, depth, parts) => {
        const parent = parts.slice(0, depth).join('.');
        this.members.set(parent, (this.members.get(parent) ?? new Set<string>()).add(part));
      });
    }
  }

  named(name: string): Quantity {
    const quantity = this.byName.get(name);
    if (!quantity) throw new Error(`A ${this.noun} has no ${name}`);
    return quantity;
  }

  at(path: Path): Quantity | undefined {
    return this.byPattern.get(patternOf(path));
  }

  /** Where the script's own names put a quantity, the usual place first. */
  pathsOf(quantity: Quantity): readonly Path[] {
    return this.paths.get(quantity) ?? [];
  }

  /** The names that belong in the table at a path. None unless it is a group of known keys. */
  membersAt(path: Path): string[] {
    return [...(this.members.get(patternOf(path)) ?? [])].filter((name) => name !== 'N');
  }
}

export const CAR = new Schema('car', CAR_KEYS, [], CAR_SYNONYMS);
export const COMPOUND = new Schema('compound', TYRE_KEYS, UNNAMED_TYRE_KEYS);
