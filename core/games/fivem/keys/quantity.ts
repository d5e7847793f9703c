import type { Condition, KeyDefinition } from '../../../vehicle/key-definition.ts';

/** Building a car reads only the keys that act on it, so what it left unread has no effect. */
export interface Use {
  isRead: boolean;
}

/** Says when a key is left unread. */
export const unread = (when: string, reason?: string): Condition<Use>[] => [
  { when, reason, holds: ({ isRead }) => !isRead },
];

/** A key of a car or a compound. */
export interface Quantity extends KeyDefinition<Use> {
  /** Matches what other scripts call it: a path in lower case, with only letters, digits and dots. */
  alias?: RegExp;
  /** Without it the studio would drive something other than the file's car. */
  essential?: boolean;
  /** It is handed to a native as a float. */
  native?: boolean;
}
