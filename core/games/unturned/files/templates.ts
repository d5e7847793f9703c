import type { Template } from '../../../vehicle/game.ts';
import { profileText } from './default-profiles.ts';
import { STAND_IN } from './examples.ts';

const UNGEARED_CAR = [
  'Speed_Max 14',
  'Speed_Min -5',
  'Steer_Max 28',
  'Steer_Min 14',
  'Brake 32',
  'Fuel 1000',
];

export const TEMPLATES: readonly Template[] = [
  {
    label: 'Unturned physics profile',
    // The game loads an .asset under any name, but a .dat only under its folder's.
    fileName: 'My_Profile.asset',
    text: (guid) =>
      profileText(guid, [
        '// A car that names a profile loses the default one, which holds this line.',
        '"Wheel_Mass" "2"',
      ]),
  },
  {
    label: 'Unturned car',
    fileName: 'Asset.dat',
    text: (guid) => [`GUID ${guid}`, 'Type Vehicle', '', ...UNGEARED_CAR, ''].join('\n'),
  },
  {
    label: 'Unturned car with a gearbox',
    fileName: 'Asset.dat',
    text: (guid) => STAND_IN.text.replace(/^GUID \w+/, `GUID ${guid}`),
  },
];
