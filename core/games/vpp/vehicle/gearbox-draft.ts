import type { GearboxDraft } from '../../../vehicle/gearbox-draft.ts';

/** A VPP vehicle always has a gearbox, and its list of ratios is all that counts the gears. */
export const draftGearbox = (): GearboxDraft => ({
  values: {},
  ratiosKey: 'gearbox.forwardGearRatios',
  notes: [],
});
