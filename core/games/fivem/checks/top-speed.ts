import { builtInDrive } from '../../../drives/built-in.ts';
import { measureDrive } from '../../../drives/runner.ts';
import { speedInBothUnits } from '../../../text/units.ts';
import { unlessRefused } from '../../../text/input-error.ts';
import { rememberByText } from '../../../text/remember.ts';
import { endOf, type Range, type SourceFile } from '../../../text/source.ts';
import { Settings } from '../../../vehicle/settings.ts';
import { select } from '../files/selection.ts';
import { SETTINGS } from '../keys/settings.ts';
import { vehicleOf } from '../vehicle/vehicle.ts';

const driven = rememberByText((text) => {
  const setup = {
    files: [{ path: 'entry.meta', text }],
    neighbours: [],
    settings: new Settings(SETTINGS),
  };
  const topSpeed = unlessRefused(
    () => measureDrive(vehicleOf(select(setup)), builtInDrive('top-speed')).topSpeed,
  );
  return { topSpeed };
}, 1000);

/** Of one entry as it is written, with no script or upgrade. None if it can’t be driven. */
export function topSpeedInWords({ text }: SourceFile, entry: Range): string | undefined {
  const { topSpeed } = driven(text.slice(entry.offset, endOf(entry)));
  return topSpeed ? speedInBothUnits(topSpeed) : undefined;
}
