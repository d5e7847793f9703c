import type { SourceFile } from '../../text/source.ts';
import { basesOf } from '../../unity/project.ts';
import type { FolderEntry, Game, GameSetup } from '../../vehicle/game.ts';
import type { Vehicle } from '../../vehicle/vehicle.ts';
import { showDocuments } from '../../formats/unity-yaml/file.ts';
import { readYamlTree } from '../../formats/unity-yaml/value.ts';
import { check } from './checks/index.ts';
import { describe, DRIVES } from './vehicle/describe/index.ts';
import { DIAGNOSTICS } from './checks/catalogue.ts';
import { fitEngine } from './vehicle/dyno.ts';
import { EXAMPLES, TEMPLATES } from './files/examples.ts';
import { complete, keyAt } from './files/assist.ts';
import { designFrom } from './files/design.ts';
import { edit, qualify } from './files/edit.ts';
import { faultsOf } from './files/faults.ts';
import {
  isUnityFile,
  nameIn,
  openFile,
  recognise,
  refuse,
  VEHICLE_KIND,
  vehicleIn,
} from './files/open.ts';
import { readingOf, type VehicleReading } from './files/reading.ts';
import { sharing } from './files/sharing.ts';
import { findingsOf } from './vehicle/findings.ts';
import { draftGearbox } from './vehicle/gearbox-draft.ts';
import { CHANNELS } from './driving/channels.ts';
import { Model } from './driving/model.ts';
import { SETTINGS } from './keys/settings.ts';

/** A setup is one file. Throws when its vehicle can't be driven. */
function read({ files: [file], neighbours, vehicle }: GameSetup): VehicleReading {
  const reading = readingOf(vehicleIn(openFile(file, neighbours), vehicle));
  const [fault] = faultsOf(reading);
  return fault ? refuse(file, fault) : reading;
}

function resolve(setup: GameSetup): Vehicle {
  const [file] = setup.files;
  const reading = read(setup);
  const settings = setup.settings.forVehicle(nameIn(file, reading.source));
  const design = designFrom(reading, settings);
  return {
    surface: 'dry',
    channels: CHANNELS,
    createModel: (conditions) => new Model(design, conditions),
    drives: DRIVES,
    describe: () => describe(openFile(file, setup.neighbours), reading, design, settings),
    findings: (run) => findingsOf(run, design.config),
  };
}

function entriesOf(file: SourceFile, folder: readonly SourceFile[]): FolderEntry[] {
  const { vehicles, faults } = openFile(file, folder);
  return vehicles.map((source) => {
    const name = nameIn(file, source);
    const [fault] = faults.length > 0 ? faults : faultsOf(readingOf(source));
    return {
      file: file.path,
      game: 'vpp',
      kind: VEHICLE_KIND.id,
      name,
      role: 'vehicle',
      class: 'VPP',
      uses: [],
      ...(vehicles.length > 1 && { vehicle: name }),
      ...(fault && { problem: fault.message }),
    };
  });
}

export const game: Game = {
  id: 'vpp',
  title: 'Vehicle Physics Pro',
  kinds: [VEHICLE_KIND],
  settings: SETTINGS,
  diagnostics: DIAGNOSTICS,
  examples: EXAMPLES,
  templates: TEMPLATES,

  recognise,
  show: (file) =>
    isUnityFile(file) ? showDocuments(file.text) : readYamlTree(file.text).root.toJSON(),
  check,
  edit,
  keyAt,
  complete,
  focus(file, vehicle) {
    const { vehicles } = openFile(file);
    return (vehicles.find((source) => nameIn(file, source) === vehicle) ?? vehicles.at(0))?.focus;
  },

  related: (files, folder) => [...new Set(files.flatMap((file) => basesOf(file, folder)))],
  survey: (folder) =>
    folder.filter((file) => recognise(file, folder)).flatMap((file) => entriesOf(file, folder)),
  assemble: ({ files }) => [...files],
  route: ({ files: [file], neighbours, vehicle }, key) => ({
    file,
    key: qualify(openFile(file, neighbours), vehicle, key),
  }),
  resolve,
  sharing,
  draftGearbox,
  fitTorqueCurve: (setup, points) => fitEngine(read(setup).config.engine, points),
};
