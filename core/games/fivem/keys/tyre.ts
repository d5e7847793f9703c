import { rowsOf } from '../../../vehicle/key-definition.ts';
import type { Quantity } from './quantity.ts';

// prettier-ignore
const TABLE = {
  peakTractionG: { type: 'number', unit: 'g', default: 'the base car’s', range: [1.2, 3], bound: 'positive', essential: true, native: true, alias: /(peak|max)(traction|grip)|traction(curve)?max|(^|\.)(grip|traction)$/,
    meaning: 'Written to fTractionCurveMax, the grip at the best slip. Sliding grip becomes 0.9 of it.' },
  lateralCurveAngle: { type: 'number', unit: '°', default: 'the base car’s', range: [8, 25], bound: 'positive', essential: true, native: true, alias: /angle|curvelateral|lateralcurve/,
    meaning: 'Written to fTractionCurveLateral. A lower angle is a sharper tyre.' },
  'advancedSettings.thermalConstants.thermalMassK': { type: 'number', unit: 'J/K', default: 1127, range: [600, 2000], bound: 'positive', alias: /thermalmass|heatcapacity/,
    meaning: 'The heat that raises the tyre by one degree.' },
  'advancedSettings.thermalConstants.rollingResistanceK': { type: 'number', default: 0.01938, range: [0.01, 0.03], bound: 'not-negative', alias: /rolling/,
    meaning: 'Heat from rolling. It doesn’t slow the car.' },
  'advancedSettings.thermalConstants.slipFrictionK': { type: 'number', default: 0.0208005, range: [0.01, 0.03], bound: 'not-negative', alias: /slip(friction|heat)/,
    meaning: 'Heat from sliding.' },
  'advancedSettings.thermalConstants.dissipationK': { type: 'number', unit: '1/s', default: 0.0707, range: [0.03, 0.15], bound: 'not-negative', alias: /(?<!speed)(dissipation|cooling)/,
    meaning: 'Cooling at rest.' },
  'advancedSettings.thermalConstants.speedDissipationK': { type: 'number', unit: '1/m', default: 0.0001, range: [0, 0.002], bound: 'not-negative', alias: /(speed|air)(dissipation|cooling)/,
    meaning: 'Further cooling with speed.' },
  'advancedSettings.frictionConstants.optRangeMin': { type: 'number', unit: '°C', default: 70, range: [40, 110], alias: /opt.*(min|low)|minopt/,
    meaning: 'Where the best grip begins.' },
  'advancedSettings.frictionConstants.optRangeMax': { type: 'number', unit: '°C', default: 90, range: [60, 140], alias: /opt.*(max|high)|maxopt/,
    meaning: 'Where the best grip ends.' },
  'advancedSettings.frictionConstants.maxTemp': { type: 'number', unit: '°C', default: 165, range: [120, 220], alias: /maxtemp|temp(erature)?\.?max/,
    meaning: 'The hottest that the tyre gets, where grip is muHot.' },
  'advancedSettings.frictionConstants.muCold': { type: 'number', default: 0.9, range: [0.6, 1.1], bound: 'not-negative', alias: /cold/,
    meaning: 'Multiplies grip at the base temperature.' },
  'advancedSettings.frictionConstants.muOpt': { type: 'number', default: 1.025, range: [0.8, 1.2], bound: 'not-negative', alias: /(mu|grip)\.?opt|opt(imal)?grip|warm/,
    meaning: 'Multiplies grip within the best range.' },
  'advancedSettings.frictionConstants.muHot': { type: 'number', default: 0.7, range: [0.5, 1.1], bound: 'not-negative', alias: /hot/,
    meaning: 'Multiplies grip at maxTemp.' },
} as const satisfies Record<string, Omit<Quantity, 'name'>>;

// prettier-ignore
const UNNAMED = {
  'compound.baseTemperature': { type: 'number', unit: '°C', default: 25, range: [0, 45], alias: /(base|ambient|start|initial)temp|temp(erature)?\.?base/,
    meaning: 'Where a tyre starts, and what it cools towards.' },
  'compound.wearRate': { type: 'number', default: 1, range: [0, 5], bound: 'not-negative', alias: /wear|degrad/,
    meaning: 'Multiplies wear.' },
  'compound.longitudinalFriction': { type: 'number', default: 1, range: [0.6, 1.4], bound: 'not-negative', alias: /long/,
    meaning: 'Multiplies grip along the wheel.' },
  'compound.lateralFriction': { type: 'number', default: 1, range: [0.6, 1.4], bound: 'not-negative', alias: /lat(eral)?(friction|scale|grip|mu)|(friction|scale|grip)\.?lat/,
    meaning: 'Multiplies grip across the wheel.' },
} as const satisfies Record<string, Omit<Quantity, 'name'>>;

export type TyreKey = keyof typeof TABLE | keyof typeof UNNAMED;

export const TYRE_KEYS: readonly Quantity[] = rowsOf(TABLE);

/**
 * A compound has these too, under names that aren't known. Each is a setting until the user binds a
 * key to it, and is never written into a file under the name that it has here.
 */
export const UNNAMED_TYRE_KEYS: readonly Quantity[] = rowsOf(UNNAMED);
