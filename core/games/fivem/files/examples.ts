import { builtInFiles } from '../../../text/built-in.ts';
import { baseName } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Example, Template } from '../../../vehicle/game.ts';

const FILES = builtInFiles('examples/fivem');

const named = (name: string): SourceFile => FILES.filter(({ path }) => baseName(path) === name)[0];

export const EXAMPLE_VEHICLES = named('vehicle_config.lua');
export const EXAMPLE_TYRES = named('tire_config.lua');
export const EXAMPLE_HANDLING = named('handling.meta');

export const EXAMPLES: readonly Example[] = [
  {
    id: 'fivem-garage',
    label: 'FiveM: four cars and five compounds',
    files: [EXAMPLE_VEHICLES, EXAMPLE_TYRES],
  },
  {
    id: 'fivem-handling',
    label: 'FiveM: a car on its own handling.meta',
    files: [EXAMPLE_VEHICLES, EXAMPLE_TYRES, EXAMPLE_HANDLING],
  },
];

const NEW_VEHICLES = `vehicleConfig = {
    ['mycar'] = { -- the spawn name
        chassis = {
            curbWeight = 1400.0,
            dragCoefficient = 0.32,
            bodyRollAmmount = 0.25,
            frontWeightDist = 0.52,
            topSpeed = 220.0, -- km/h
            useAutoCom = true,
        },
        engine = {
            power = 0.25, -- on the scale of fInitialDriveForce, not hp
            ptwRatio = 0.25 / 1400, -- power / curbWeight
            torqueCurve = {
                { rpm = 1000.0, torque = 230.0 },
                { rpm = 3000.0, torque = 340.0 },
                { rpm = 5000.0, torque = 380.0 },
                { rpm = 7000.0, torque = 320.0 },
            },
        },
        forcedInduction = { isTurbocharged = true, torqueGain = 0.1 },
        tyre = { useTyreCompound = true, tyreCompound = 'Sport' },
    },
}
`;

export const TEMPLATES: readonly Template[] = [
  { label: 'FiveM vehicle config', fileName: 'vehicle_config.lua', text: () => NEW_VEHICLES },
  { label: 'FiveM tyre config', fileName: 'tire_config.lua', text: () => EXAMPLE_TYRES.text },
];
