import { BUILT_IN } from '../../../text/built-in.ts';
import type { Imitator } from '../../../vehicle/imitation.ts';
import { STAND_IN } from '../files/examples.ts';
import { sketch } from './sketch.ts';

export const imitator: Imitator = {
  blank: { path: `${BUILT_IN}unturned/Stock_Car.dat`, text: STAND_IN.text },
  sketch,
};
