import { InputError } from '../../../text/input-error.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import type { GearboxDraft, GearboxOrder } from '../../../vehicle/gearbox-draft.ts';
import { STOCK_RATIOS } from '../driving/gearbox.ts';
import { select } from '../files/selection.ts';
import { hasFlag } from '../keys/flags.ts';
import { build, governorOf } from './build.ts';

export function draftGearbox(setup: GameSetup, { count }: GearboxOrder): GearboxDraft {
  const built = build(select(setup));
  const { car, name, ownRatios, spec } = built;
  if (count > STOCK_RATIOS.length)
    throw new InputError(`A car of GTA has at most ${STOCK_RATIOS.length} forward gears`);
  if (!ownRatios && hasFlag(spec.handling, 'HF_CVT'))
    throw new InputError(`${name} has the flag HF_CVT, with which GTA gives it one gear`);

  const ratiosKey = car?.key('transmission.gearRatios');
  const governor = governorOf(built, 'nInitialDriveGears');
  const countKey = car && governor === ratiosKey ? car.key('transmission.gearCount') : governor;
  return {
    values: {
      [countKey]: String(count),
      // A config's list must stay as long as its count, even where the game doesn't read it.
      ...(car?.has('transmission.gearRatios') &&
        !ownRatios &&
        countKey === car.key('transmission.gearCount') && {
          [car.key('transmission.gearRatios')]: STOCK_RATIOS[count - 1].join(', '),
        }),
    },
    ...(ownRatios && { ratiosKey }),
    paceKey: governorOf(built, 'fInitialDriveMaxFlatVel'),
    notes: [
      ownRatios
        ? 'GTA picks the shift points.'
        : 'GTA picks the ratios by the count of gears, and the shift points too.',
    ],
  };
}
