import type { Field, KeySpec } from './keys.ts';

/** A case in which a key changes nothing. `Context` is what its game needs in order to tell. */
export interface Condition<Context> {
  /** The end of "No effect …", for the key in general. */
  when: string;
  /** The end of "No effect: …", for a vehicle of which it holds, where `when` would say too little. */
  reason?: string;
  /** It holds of every key alike, so no key's description mentions it. */
  general?: boolean;
  holds: (context: Context) => unknown;
}

/** One key of one game. Completion, hover, the form, checks, studies and the reference all follow from it. */
export interface KeyDefinition<Context = never> extends Omit<KeySpec, 'noEffect'> {
  /** Of those that hold, the first is given as the reason. */
  inertIf?: readonly Condition<Context>[];
  /** The tuner moves it when the user names no keys. */
  tunable?: boolean;
}

/** A table written by name, as a list. */
export const rowsOf = <Row>(table: Record<string, Row>): (Row & { name: string })[] =>
  Object.entries(table).map(([name, row]) => ({ name, ...row }));

/** Leaves out what can't cross threads, and what only the game's own readers use. */
export function specOf(definition: KeyDefinition): KeySpec {
  const { name, type, unit, range, bound, choices, flags, inertIf = [], unsimulated } = definition;
  const meaning = definition.meaning + (unsimulated ? ' The studio doesn’t simulate it.' : '');
  const noEffect =
    inertIf.flatMap(({ when, general }) => (general ? [] : when)).join(', or ') || undefined;
  const details = {
    unit,
    range,
    bound,
    atMost: definition.atMost,
    choices,
    flags,
    noEffect,
    unsimulated,
  };
  return { name, type, default: definition.default, meaning, ...details };
}

export const reasonOf = ({ when, reason }: Condition<never>): string =>
  reason ?? `it isn’t used ${when}`;

/** The condition that leaves a key with no effect in the game, if one does. */
export const whyInert = <Context, Own extends Condition<Context>>(
  { inertIf }: { inertIf?: readonly Own[] },
  context: Context,
): Own | undefined => inertIf?.find(({ holds }) => holds(context));

/** A key of one vehicle. What `given` says of it counts before what its definition says. */
export function fieldOf<Context>(
  definition: KeyDefinition<Context>,
  context: Context,
  given: Omit<Field, 'spec'> & { spec?: Partial<KeySpec> },
): Field {
  const { spec, inert: stated, tunable = definition.tunable, ...rest } = given;
  const condition = whyInert(definition, context);
  const inert =
    stated ??
    (condition && reasonOf(condition)) ??
    (definition.unsimulated && 'the game reads it, but the studio doesn’t simulate it');
  return {
    ...rest,
    spec: { ...specOf(definition), ...spec },
    ...(inert ? { inert } : tunable && !rest.readOnly && { tunable }),
  };
}
