import { setEntry, type Content } from '../../../formats/dat/edit.ts';
import { parseDat } from '../../../formats/dat/parser.ts';
import { BUILT_IN, builtInFiles } from '../../../text/built-in.ts';
import { applyEdits } from '../../../text/edits.ts';
import { baseName } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Example } from '../../../vehicle/game.ts';
import type { Prefab } from '../prefab/prefab.ts';

/** A small mod folder. */
export const EXAMPLE_FOLDER: readonly SourceFile[] = builtInFiles('examples/unturned');

const filesNamed = (...names: string[]): SourceFile[] =>
  names.flatMap((name) => EXAMPLE_FOLDER.filter(({ path }) => baseName(path) === `${name}.dat`));

export const EXAMPLES: readonly Example[] = [
  {
    id: 'unturned',
    label: 'Geared car with its profile',
    files: filesNamed('Kestrel', 'Road_Tune'),
  },
  { id: 'unturned-ungeared', label: 'Van with no gearbox', files: filesNamed('Mule') },
  {
    id: 'unturned-truck',
    label: 'Six-wheeled truck with its profile',
    files: filesNamed('Bison', 'Trail_Tune'),
  },
  { id: 'unturned-boat', label: 'Boat', files: filesNamed('Otter') },
  { id: 'unturned-plane', label: 'Plane', files: filesNamed('Swift') },
  { id: 'unturned-helicopter', label: 'Helicopter', files: filesNamed('Dragonfly') },
];

/** Without its own profile the first example's car would only spin its wheels. */
const DETUNED: Record<string, Content> = {
  Speed_Max: '14',
  EngineMaxTorque: '1.85',
  ForwardGearRatios: ['24', '22', '20.5', '19'],
};

function standInCar(): string {
  const { text } = EXAMPLES[0].files[0];
  const { root } = parseDat(text);
  const edits = Object.entries(DETUNED).flatMap(([key, value]) => setEntry(text, root, key, value));
  return applyEdits(text, edits).replace(/^Physics_Profile .*\r?\n/m, '');
}

/** For a setup that has no vehicle file: a geared car that drives like a stock one. */
export const STAND_IN: SourceFile = {
  path: `${BUILT_IN}unturned/Stand_In.dat`,
  text: standInCar(),
};

const [UNGEARED, BOAT, HELICOPTER] = filesNamed('Mule', 'Otter', 'Dragonfly').map(({ text }) => ({
  ...STAND_IN,
  text,
}));

/** A prefab doesn't name its engine, so this goes by what it could stand or float on. */
export function standInFor({ wheels, pontoons }: Prefab): SourceFile {
  if (wheels.length === 0) return pontoons.length > 0 ? BOAT : HELICOPTER;
  const paths = new Set(wheels.map(({ path }) => path));
  const fits = paths.size === 4 && [0, 1, 2, 3].every((i) => paths.has(`Tires/Tire_${i}`));
  return fits ? STAND_IN : UNGEARED;
}
