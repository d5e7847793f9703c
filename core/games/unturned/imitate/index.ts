import { BUILT_IN } from '../../../text/built-in.ts';
import type { ExportRequest, GameSetup } from '../../../vehicle/game.ts';
import type { ExportedImitation, Imitator } from '../../../vehicle/imitation.ts';
import { readAsset } from '../files/asset.ts';
import { STAND_IN } from '../files/examples.ts';
import { partsOf } from '../files/parts.ts';
import { exportProfile } from '../files/export.ts';
import { KEYS_MARK, keysText } from '../files/keys-file.ts';
import { sketch, withKeys } from './sketch.ts';

function exportImitation(fitted: GameSetup, request: ExportRequest): ExportedImitation {
  const { file, replacesAnother, reload, notes } = exportProfile(fitted, request);
  const { guid = '' } = readAsset(file);
  const vehicle = withKeys(partsOf(fitted).vehicle.asset.file, { Physics_Profile: guid });

  const path = `${request.name}/${request.name}_Vehicle.dat`;
  const isAnothers = request.existing(path)?.includes(KEYS_MARK) === false;
  return {
    file,
    reload,
    notes,
    replacesAnother: replacesAnother || isAnothers,
    vehicle,
    keysFile: { path, text: keysText(vehicle, guid) },
  };
}

export const imitator: Imitator = {
  blank: { path: `${BUILT_IN}unturned/Stock_Car.dat`, text: STAND_IN.text },
  sketch,
  export: exportImitation,
};
