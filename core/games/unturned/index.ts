import { parseDat, toJson } from '../../formats/dat/parser.ts';
import type { SourceFile } from '../../text/source.ts';
import type { Game } from '../../vehicle/game.ts';
import { bundled } from './bundles/index.ts';
import { DAT_DIAGNOSTICS } from './checks/catalogue.ts';
import { checkDat } from './checks/index.ts';
import { isDatFile } from './files/asset.ts';
import { editKey } from './files/edit-key.ts';
import { complete, keyAt } from './files/editor-help.ts';
import { EXAMPLES } from './files/examples.ts';
import { DAT_KINDS } from './keys/key-lists.ts';
import { TEMPLATES } from './files/templates.ts';
import { assemble, route } from './files/assemble.ts';
import { exportProfile, newProfile } from './files/export.ts';
import { exporter } from './files/exporter.ts';
import { vehicleIdOf } from './files/parts.ts';
import { roots } from './files/searching.ts';
import { sharingWith } from './files/sharing.ts';
import { summaryOf } from './files/summary.ts';
import { related, survey } from './files/survey.ts';
import { imitator } from './imitate/index.ts';
import { isVehiclePrefab } from './prefab/recognise.ts';
import { PREFAB_DIAGNOSTICS, PREFAB_KIND, prefabServices } from './prefab/services.ts';
import { fitTorqueCurve } from './vehicle/dyno.ts';
import { draftGearbox } from './vehicle/gearbox-draft.ts';
import { resolveVehicle } from './vehicle/resolve.ts';
import { OPTIONS, SETTINGS } from './keys/settings.ts';

type Services = Pick<Game, 'show' | 'check' | 'edit' | 'keyAt' | 'complete'>;

const datServices: Services = {
  show: ({ text }) => toJson(parseDat(text).root),
  check: checkDat,
  edit: editKey,
  keyAt,
  complete,
};

const servicesOf = (file: SourceFile): Services => (isDatFile(file) ? datServices : prefabServices);

const edit: Game['edit'] = (file, ...rest) => servicesOf(file).edit(file, ...rest);

export const game: Game = {
  id: 'unturned',
  title: 'Unturned',
  kinds: [...Object.values(DAT_KINDS), PREFAB_KIND],
  settings: SETTINGS,
  options: OPTIONS,
  diagnostics: { ...DAT_DIAGNOSTICS, ...PREFAB_DIAGNOSTICS },
  examples: EXAMPLES,
  templates: TEMPLATES,

  recognise(file, neighbours) {
    if (isDatFile(file)) return DAT_KINDS[summaryOf(file).role];
    return isVehiclePrefab(file, neighbours) ? PREFAB_KIND : undefined;
  },
  ownerOf(file) {
    const summary = isDatFile(file) ? summaryOf(file) : undefined;
    return summary?.role === 'vehicle' ? { id: vehicleIdOf(file), guid: summary.guid } : undefined;
  },
  show: (file) => servicesOf(file).show(file),
  check: (file, neighbours, settings) => servicesOf(file).check(file, neighbours, settings),
  edit,
  keyAt: (file, offset) => servicesOf(file).keyAt(file, offset),
  complete: (file, offset) => servicesOf(file).complete(file, offset),
  focus: (file) => (isDatFile(file) ? undefined : prefabServices.focus?.(file)),

  related,
  survey,
  roots,
  assemble,
  route,
  resolve: resolveVehicle,
  sharing: sharingWith(edit),
  export: exportProfile,
  exporter,
  newProfile,
  bundled,
  imitator,
  draftGearbox,
  fitTorqueCurve,
};
