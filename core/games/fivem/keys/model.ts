import { rowsOf, type KeyDefinition } from '../../../vehicle/key-definition.ts';

// prettier-ignore
const TABLE = {
  modelName: { type: 'text', meaning: 'The spawn name, under which a Lua vehicle config lists the car.' },
  handlingId: { type: 'text', meaning: 'The handlingName of its entry, in any letter case, in the pack or in the stock game.' },
  type: { type: 'text', meaning: 'What it is, such as VEHICLE_TYPE_CAR or VEHICLE_TYPE_BIKE. Only cars are driven.' },
  vehicleClass: { type: 'text', meaning: 'Such as VC_SUV. It picks the assumed body, and the cars that a fleet compares it with.' },
  wheelScale: { type: 'number', unit: 'm', range: [0.2, 0.6], meaning: 'Taken as the wheels’ radius, which is assumed.' },
} as const satisfies Record<string, Omit<KeyDefinition<unknown>, 'name'>>;

export type ModelKey = keyof typeof TABLE;

/** The elements of vehicles.meta that the studio reads. */
export const MODEL_KEYS = rowsOf(TABLE) as readonly (KeyDefinition<unknown> & { name: ModelKey })[];

export const modelKeyNamed = (key: string): ModelKey | undefined =>
  MODEL_KEYS.find(({ name }) => name.toLowerCase() === key.toLowerCase())?.name;
