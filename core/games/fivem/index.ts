import { chunkToJson } from '../../formats/lua/json.ts';
import { readLua } from '../../formats/lua/read.ts';
import { readManifest } from '../../formats/manifest/read.ts';
import { elementToJson, readXml } from '../../formats/xml/read.ts';
import type { Diagnostic } from '../../text/diagnostic.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import { tidy } from '../../text/units.ts';
import type { DynoFit, Game, GameSetup } from '../../vehicle/game.ts';
import type { Point } from '../../vehicle/plot.ts';
import type { Settings } from '../../vehicle/settings.ts';
import { DIAGNOSTICS } from './checks/catalogue.ts';
import { checkConfig } from './checks/config.ts';
import { checkHandling } from './checks/handling.ts';
import { checkManifest } from './checks/manifest.ts';
import { checkModels } from './checks/models.ts';
import { edit } from './files/edit.ts';
import { EXAMPLES, TEMPLATES } from './files/examples.ts';
import { assemble, related } from './files/folder.ts';
import { complete, focus, keyAt } from './files/help.ts';
import { HANDLING_KIND, KINDS, MANIFEST_KIND, MODELS_KIND, recognise } from './files/kinds.ts';
import { route } from './files/route.ts';
import { select } from './files/selection.ts';
import { sharing } from './files/sharing.ts';
import { SETTINGS } from './keys/settings.ts';
import { survey } from './pack/survey.ts';
import { build } from './vehicle/build.ts';
import { exportHandling } from './vehicle/export.ts';
import { exporter } from './vehicle/exporter.ts';
import { draftGearbox } from './vehicle/gearbox-draft.ts';
import { vehicleOf } from './vehicle/vehicle.ts';

declare module '../../vehicle/choices.ts' {
  interface GameOptions {
    /** FiveM: which compound of a tyre config. */
    tyres?: string;
  }
}

function show(file: SourceFile): unknown {
  const kind = recognise(file);
  if (kind === MANIFEST_KIND) {
    const { dataFiles, files } = readManifest(file.text);
    return {
      files: files.map(({ pattern }) => pattern),
      dataFiles: dataFiles.map(({ type, pattern }) => ({ type, path: pattern })),
    };
  }
  if (kind?.syntax !== 'xml') return chunkToJson(readLua(file.text), file.text);
  const { root } = readXml(file.text);
  return root ? { [root.name]: elementToJson(root) } : null;
}

function check(file: SourceFile, folder: readonly SourceFile[], settings: Settings): Diagnostic[] {
  switch (recognise(file)) {
    case HANDLING_KIND:
      return checkHandling(file, folder);
    case MODELS_KIND:
      return checkModels(file, folder);
    case MANIFEST_KIND:
      return checkManifest(file, folder);
    default:
      return checkConfig(file, folder, settings);
  }
}

function fitTorqueCurve(setup: GameSetup, points: readonly Point[]): DynoFit {
  const { car, name } = select(setup);
  if (!car)
    throw new InputError(
      `No vehicle config lists ${name}, and handling.meta holds no torque curve`,
    );
  const pairs = points
    .toSorted((a, b) => a[0] - b[0])
    .map(([rpm, torque]) => `${Math.round(rpm)}:${tidy(torque)}`);
  return {
    set: { [car.key('engine.torqueCurve')]: pairs.join(', ') },
    note: 'Written as given. The first point becomes idle and the last the limiter, and 500 N·m is a factor of 1.',
  };
}

export const game: Game = {
  id: 'fivem',
  title: 'FiveM',
  kinds: KINDS,
  settings: SETTINGS,
  options: [{ name: 'tyres', argument: 'name', help: 'which compound of a tyre config' }],
  diagnostics: DIAGNOSTICS,
  examples: EXAMPLES,
  templates: TEMPLATES,
  recognise,
  show,
  check,
  edit,
  keyAt,
  complete,
  focus,
  related,
  survey,
  assemble,
  route,
  resolve: (setup) => vehicleOf(select(setup)),
  sharing,
  export: (setup, request) => exportHandling(build(select(setup)), request),
  exporter,
  draftGearbox,
  fitTorqueCurve,
};
