import { InputError } from '../../../text/input-error.ts';
import type { SourceFile } from '../../../text/source.ts';
import { BOUNDS, locationOf, type Bound } from '../../../vehicle/keys.ts';
import type { Keyed } from '../prefab/prefab.ts';

/** An error for a value that can't be simulated, at the line that gave it, or else in `file`. */
export function refusal(
  { key, source }: Keyed<unknown>,
  fault: string,
  file?: SourceFile,
): InputError {
  return new InputError(`${key} ${fault}`, locationOf(source) ?? (file && { file: file.path }));
}

export function demand(quantity: Keyed, what: string, bound: Bound): void {
  const [holds, words] = BOUNDS[bound];
  if (holds(quantity.value)) return;
  const fault = `makes ${what} ${quantity.value}, which can’t be simulated: it must be ${words}`;
  throw refusal(quantity, fault);
}
