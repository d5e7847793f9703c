import { builtInDrive } from '../../../drives/built-in.ts';
import { measureDrive } from '../../../drives/runner.ts';
import { InputError, unlessRefused } from '../../../text/input-error.ts';
import { baseName } from '../../../text/paths.ts';
import { locate } from '../../../text/source.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import type { Vehicle } from '../../../vehicle/vehicle.ts';
import { assemble } from '../files/assemble.ts';
import { resolveVehicle } from '../vehicle/resolve.ts';
import type { DatReporter } from './catalogue.ts';

// What only building the vehicle can tell. It is built as for a drive, so the two never disagree.

const build = (setup: GameSetup): Vehicle => resolveVehicle({ ...setup, files: assemble(setup) });

export const topSpeedOf = (setup: GameSetup): number | undefined =>
  unlessRefused(() => measureDrive(build(setup), builtInDrive('top-speed')).topSpeed) ?? undefined;

/** Comes after the other checks, as it keeps quiet about a line that already has an error. */
export function checkDrivable(reporter: DatReporter, setup: GameSetup): void {
  try {
    build(setup);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, place } = error;
    if (place && place.file !== reporter.file.path) {
      const where = `It can’t be driven, because of ${baseName(place.file)}`;
      return reporter.report('cannot-be-driven', undefined, `${where}: ${message}`);
    }
    const { line } = locate(reporter.file, place?.range);
    const isSaid = reporter.diagnostics.some(
      (one) => one.severity === 'error' && one.line === line,
    );
    if (!isSaid) reporter.report('cannot-be-driven', place?.range, message);
  }
}
