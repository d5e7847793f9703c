import type { Game } from '../vehicle/game.ts';
import { game as fivem } from './fivem/index.ts';
import { game as unturned } from './unturned/index.ts';
import { game as vpp } from './vpp/index.ts';

/** A new game is one folder here, and one entry in this list. */
export const GAMES: readonly Game[] = [fivem, unturned, vpp];
