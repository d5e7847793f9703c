import { z } from 'zod';
import type { Choices, GameOption } from '../vehicle/choices.ts';
import { GAMES } from './registry.ts';

export const GAME_OPTIONS: readonly GameOption[] = GAMES.flatMap((game) => game.options ?? []);

/** Those that pick an entry of a file, as `vehicle` does, and so may differ between A and B. */
export const ENTRY_OPTIONS = GAME_OPTIONS.filter(({ isSetting }) => !isSetting);

const NAMES: readonly (keyof Choices)[] = ['vehicle', ...GAME_OPTIONS.map(({ name }) => name)];

/** Only the choices of something that has more, such as a setup or a command's flags. */
export const choicesOf = (holder: Choices): Choices =>
  Object.fromEntries(
    NAMES.flatMap((name) => (holder[name] === undefined ? [] : [[name, holder[name]]])),
  );

export const sameChoices = (a: Choices, b: Choices): boolean =>
  NAMES.every((name) => a[name] === b[name]);

/** To spread into the schema of something that holds `Choices`. */
export const CHOICES_SHAPE = Object.fromEntries(
  NAMES.map((name) => [name, z.string().optional()]),
) as Record<keyof Choices, z.ZodOptional<z.ZodString>>;
