import { checkFile } from '../../../files.ts';

export const guid = (n) => `a${n.toString(16).padStart(31, '0')}`;

export const PROFILE_TYPE = 'SDG.Unturned.VehiclePhysicsProfileAsset, Assembly-CSharp';

/** In a folder of its own name, with its keys from line 3 on. */
const asset = (name, id, type, keys) => ({
  path: `mod/${name}/${name}.dat`,
  text: `GUID ${guid(id)}\nType ${type}\n${keys}\n`,
});

export const vehicle = (keys, name = 'Car', id = 1) =>
  asset(name, id, 'Vehicle', `${keys}\nFuel 1`);
export const profile = (keys, name = 'Tune', id = 2) => asset(name, id, PROFILE_TYPE, keys);
export const redirector = (target, id = 3) =>
  asset(
    'Old',
    id,
    'SDG.Unturned.VehicleRedirectorAsset, Assembly-CSharp',
    `TargetVehicle ${guid(target)}`,
  );

export const LINK = `Physics_Profile ${guid(2)}`;
export const GEARS = 'ForwardGearRatios\n[\n20\n12\n]';

export const wheels = (...powered) =>
  `WheelConfigurations\n[\n${powered
    .map((on, i) => `{\nWheelColliderPath Tires/Tire_${i}\nIsColliderPowered ${on}\n}\n`)
    .join('')}]`;

/** Errors and warnings. */
export const problemsOf = (file, neighbours = []) =>
  checkFile(file, neighbours).filter(({ severity }) => severity !== 'info');
