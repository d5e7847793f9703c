/**
 * What can be chosen for a setup beside its files. Each game adds its own members, all optional
 * strings, with `declare module`, and describes them in `Game.options`.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface GameOptions {}

export interface Choices extends GameOptions {
  /** Which car of a file with many. */
  vehicle?: string;
}

/** A member of `GameOptions`, which is also the command line's flag of that name. */
export interface GameOption {
  name: keyof GameOptions;
  /** What the flag's help calls its value. */
  argument: string;
  help: string;
  /** All that it takes, where that doesn't depend on the files. */
  values?: readonly string[];
  /** It is short for the setting of the same name. Otherwise it picks one entry of a file. */
  isSetting?: boolean;
}
