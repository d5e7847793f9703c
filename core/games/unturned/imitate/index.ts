import { BUILT_IN } from '../../../text/built-in.ts';
import type { ExportRequest, GameSetup } from '../../../vehicle/game.ts';
import type { ExportedImitation, Imitator } from '../../../vehicle/imitation.ts';
import { readAsset } from '../files/asset.ts';
import { STAND_IN } from '../files/examples.ts';
import { partsOf } from '../files/parts.ts';
import { exportProfile } from '../files/export.ts';
import { sketch, withKeys } from './sketch.ts';

const KEYS_MARK = '// Written by Skidpad. The game never loads this file:';

function exportImitation(fitted: GameSetup, request: ExportRequest): ExportedImitation {
  const { file, replacesAnother, reload, notes } = exportProfile(fitted, request);
  const { guid = '' } = readAsset(file);
  const vehicle = withKeys(partsOf(fitted).vehicle.asset.file, { Physics_Profile: guid });

  // The copy has an identity of its own, so that it clashes with nothing if it is ever loaded.
  const copy = withKeys(vehicle, { GUID: [...guid].reverse().join(''), ID: '' });
  const path = `${request.name}/${request.name}_Vehicle.dat`;
  const heading = `${KEYS_MARK} copy its keys, but for the GUID, into your own.`;
  const isAnothers = request.existing(path)?.includes(KEYS_MARK) === false;
  return {
    file,
    reload,
    notes,
    replacesAnother: replacesAnother || isAnothers,
    vehicle,
    keysFile: { path, text: `${heading}\n${copy.text.replace(/\r\n?/g, '\n')}` },
  };
}

export const imitator: Imitator = {
  blank: { path: `${BUILT_IN}unturned/Stock_Car.dat`, text: STAND_IN.text },
  sketch,
  export: exportImitation,
};
