import { evaluate } from '../../analysis/evaluate.ts';
import { relatedFiles, surveyFolder } from '../../games/files.ts';
import { GAMES } from '../../games/index.ts';

export const FRESH = 'f'.repeat(31) + '0';
export const SHARED = 'a'.repeat(32);
const SOLO = 'b'.repeat(32);

export const shipped = (name) =>
  GAMES.flatMap((game) => game.examples)
    .flatMap(({ files }) => files)
    .find(({ path }) => path.replaceAll('\\', '/').endsWith(`/${name}`)).text;

export const profile = (guid, ...lines) =>
  [
    `GUID ${guid}`,
    'Type SDG.Unturned.VehiclePhysicsProfileAsset, Assembly-CSharp',
    ...lines,
    '',
  ].join('\n');

export const car = (digit, link) =>
  [
    `GUID ${String(digit).repeat(32)}`,
    'Type Vehicle',
    'Fuel 1000',
    ...(link ? [`Physics_Profile ${link}`] : []),
    'Speed_Max 14',
    'Brake 30',
    '',
  ].join('\n');

export const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));

export const PACK = filesOf({
  '/mod/Bus/Bus.dat': car(1, SHARED),
  '/mod/Racer/Racer.dat': car(2, SHARED),
  '/mod/Solo/Solo.dat': car(3, SOLO),
  '/mod/Plain/Plain.dat': car(4),
  '/mod/Lost/Lost.dat': car(5, 'c'.repeat(32)),
  '/mod/Town/Town.dat': profile(SHARED, '// soft, for the town', 'Wheel_Mass 3'),
  '/mod/Own/Own.dat': profile(SOLO, 'Wheel_Mass 4'),
});

/** Cars that share in each way that Lua allows. */
export const GARAGE = filesOf({
  '/res/vehicle_config.lua': `local WEIGHT = 1450.0
local curve = { { rpm = 1000.0, torque = 400.0 }, { rpm = 6000.0, torque = 500.0 } }
local v8 = {
    power = 0.26, -- the big block
    ptwRatio = 0.00018,
    torqueCurve = curve,
}
local street = { useTyreCompound = true, tyreCompound = 'Street' }
vehicleConfig = {
    police = { chassis = { curbWeight = WEIGHT, topSpeed = 220.0 }, engine = v8, tyre = street },
    taxi = { chassis = { curbWeight = WEIGHT, topSpeed = 180.0 }, engine = v8, tyre = street },
    coupe = {
        chassis = { curbWeight = 1200.0, topSpeed = 240.0 },
        engine = { power = v8.power * 1.1, ptwRatio = 0.0002, torqueCurve = curve },
        tyre = { useTyreCompound = true, tyreCompound = 'Race' },
    },
}
vehicleConfig.cab = vehicleConfig.taxi
vehicleConfig['wagon'] = { chassis = vehicleConfig.coupe.chassis, engine = v8 }
`,
  '/res/tire_config.lua': shipped('tire_config.lua'),
});

export const fileIn = (folder, name) =>
  folder.find(({ path }) => path.replaceAll('\\', '/').endsWith(`/${name}`));

export function setupIn(folder, names, choices = {}) {
  const files = [names].flat().map((name) => fileIn(folder, name));
  return { files, neighbours: relatedFiles(files, folder), ...choices };
}

/** Each of a folder's vehicles by its links alone. */
export const vehiclesIn = (folder) =>
  surveyFolder(folder)
    .filter(({ role }) => role === 'vehicle')
    .map(({ name, file, vehicle }) => {
      const files = [folder.find(({ path }) => path === file)];
      return { name, setup: { files, neighbours: relatedFiles(files, folder), vehicle } };
    });

const SHORT = {
  path: 'short.yaml',
  text: 'version: 1\nname: Short\nsteps:\n  - { throttle: 1, for: 1.5 }\n  - { throttle: 1, steer: 0.5, for: 0.7 }\n  - { brake: 1, for: 0.4 }\n',
};

/** Every channel of a short drive that accelerates, turns and brakes. */
export const bitsOf = (setup) => JSON.stringify(evaluate(setup, SHORT).run);
