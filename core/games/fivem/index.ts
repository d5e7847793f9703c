import { elementToJson, readHandling } from '../../formats/handling-meta/read.ts';
import { chunkToJson } from '../../formats/lua/json.ts';
import { readLua } from '../../formats/lua/read.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import { tidy } from '../../text/units.ts';
import type { DynoFit, Game, GameSetup } from '../../vehicle/game.ts';
import type { Point } from '../../vehicle/plot.ts';
import type { Vehicle } from '../../vehicle/vehicle.ts';
import { DIAGNOSTICS } from './checks/catalogue.ts';
import { checkConfig } from './checks/config.ts';
import { checkHandling } from './checks/handling.ts';
import { CHANNELS } from './driving/channels.ts';
import { CarModel } from './driving/model.ts';
import { editConfig } from './files/edit-config.ts';
import { editHandling } from './files/edit-handling.ts';
import { EXAMPLES, TEMPLATES } from './files/examples.ts';
import { assemble, related, survey } from './files/folder.ts';
import { complete, focus, keyAt } from './files/help.ts';
import { HANDLING_KIND, KINDS, recognise } from './files/kinds.ts';
import { route } from './files/route.ts';
import { select } from './files/selection.ts';
import { sharing } from './files/sharing.ts';
import { SETTINGS } from './keys/settings.ts';
import { build } from './vehicle/build.ts';
import { diagnose } from './vehicle/causes/index.ts';
import { describe } from './vehicle/describe.ts';
import { exportHandling } from './vehicle/export.ts';
import { exporter } from './vehicle/exporter.ts';
import { findingsOf } from './vehicle/findings.ts';

declare module '../../vehicle/choices.ts' {
  interface GameOptions {
    /** FiveM: which compound of a tyre config. */
    tyres?: string;
  }
}

const isHandling = (file: SourceFile): boolean => recognise(file) === HANDLING_KIND;

function show(file: SourceFile): unknown {
  if (!isHandling(file)) return chunkToJson(readLua(file.text), file.text);
  const { root } = readHandling(file.text);
  return root ? { [root.name]: elementToJson(root) } : null;
}

function resolve(setup: GameSetup): Vehicle {
  const built = build(select(setup));
  return {
    surface: 'dry',
    channels: CHANNELS,
    createModel: (conditions) => new CarModel(built.spec, conditions),
    describe: () => describe(built),
    findings: (run) => findingsOf(built, run),
    diagnose: (run, symptom) => diagnose(built, run, symptom),
  };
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
  check: (file, neighbours, settings) =>
    isHandling(file) ? checkHandling(file) : checkConfig(file, neighbours, settings),
  edit: (file, key, value) => (isHandling(file) ? editHandling : editConfig)(file, key, value),
  keyAt,
  complete,
  focus,
  related,
  survey,
  assemble,
  route,
  resolve,
  sharing,
  export: (setup, request) => exportHandling(build(select(setup)), request),
  exporter,
  fitTorqueCurve,
};
