import { z } from 'zod';
import type { Outcome } from '../core/analysis/outcome.ts';
import { withTexts, type SavedAt } from '../core/text/by-hash.ts';
import { InputError } from '../core/text/input-error.ts';
import { CALLS } from './contract/index.ts';
import type { CallInput, CallName, Replies } from './contract/index.ts';
import { problemOf } from './contract/problem.ts';

export type Handlers = {
  [Name in CallName]: (input: CallInput<Name>) => Replies[Name] | Promise<Replies[Name]>;
};

const isCallName = (name: unknown): name is CallName =>
  typeof name === 'string' && Object.hasOwn(CALLS, name);

/** Checks one call against the contract and carries it out. A failure is a reply like any other. */
export async function answer(
  handlers: Handlers,
  name: unknown,
  sent: unknown,
  savedAt: SavedAt = () => undefined,
): Promise<Outcome<unknown> | null> {
  try {
    const input = withTexts(sent, savedAt);
    if (input === undefined && sent !== undefined) return null;
    if (!isCallName(name)) throw new InputError('There is no such call');
    const parsed = CALLS[name].safeParse(input);
    if (!parsed.success)
      throw new InputError(`The call ${name} was refused: ${z.prettifyError(parsed.error)}`);
    return { ok: true, value: await handlers[name](parsed.data as never) };
  } catch (error) {
    return { ok: false, problem: problemOf(error) };
  }
}
