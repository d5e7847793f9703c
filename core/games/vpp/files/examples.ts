import { builtInFiles } from '../../../text/built-in.ts';
import { baseName, stemOf } from '../../../text/paths.ts';
import type { Example, Template } from '../../../vehicle/game.ts';

const FILES = builtInFiles('examples/vpp');

const LABELS: Record<string, string> = {
  hatchback: 'Manual hatchback',
  saloon: 'Automatic saloon',
  truck: 'Twelve-speed truck',
};

export const EXAMPLES: readonly Example[] = FILES.map((file) => ({
  id: `vpp-${stemOf(file.path)}`,
  label: LABELS[stemOf(file.path)],
  files: [file],
}));

export const TEMPLATES: readonly Template[] = EXAMPLES.map(({ label, files: [file] }) => ({
  label: `VPP vehicle: ${label.toLowerCase()}`,
  fileName: baseName(file.path),
  text: () => file.text,
}));
