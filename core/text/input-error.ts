import type { Location } from './source.ts';

/** Where an input went wrong, as far as that is known. */
export type Place = Pick<Location, 'file'> & Partial<Location>;

/** An input that can't be used. Its message is for the user, and is never shown with a stack. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}

/** `file:line: message`, leaving out what isn't known. */
export function withPlace({ message, place }: { message: string; place?: Place }): string {
  if (!place) return message;
  return `${place.file}${place.line === undefined ? '' : `:${place.line}`}: ${message}`;
}

/** What `work` gives, or `undefined` when it refuses its input. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
