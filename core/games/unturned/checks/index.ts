import { Reporter, type Diagnostic } from '../../../text/diagnostic.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { readAsset, type Asset } from '../files/asset.ts';
import { readProfile } from '../files/profile-file.ts';
import { readVehicle } from '../files/vehicle-file.ts';
import { folderAround } from '../files/mod-folder.ts';
import { isNoAsset } from '../files/searching.ts';
import { DAT_DIAGNOSTICS, type DatReporter } from './catalogue.ts';
import { checkDrivable } from './drivable.ts';
import { checkIdentity } from './identity.ts';
import { checkBundle, checkProfileLink, checkRedirector } from './links.ts';
import { checkNames } from './names.ts';
import { checkFrictionBlocks, checkProfile } from './profile.ts';
import { checkSyntax } from './syntax.ts';
import { checkValues } from './values.ts';
import { checkVehicle } from './vehicle.ts';

/** Whether the game reads what was meant, whatever the asset's identity and neighbours. */
function checkText(asset: Asset): DatReporter {
  const reporter = new Reporter(DAT_DIAGNOSTICS, asset.file);
  checkSyntax(reporter, asset.document);
  checkValues(reporter, asset);
  return reporter;
}

const inOrder = ({ diagnostics }: DatReporter): Diagnostic[] =>
  diagnostics.sort((a, b) => a.range.offset - b.range.offset);

export function checkDat(
  file: SourceFile,
  neighbours: readonly SourceFile[],
  settings: Settings,
): Diagnostic[] {
  if (isNoAsset(file)) return [];
  const asset = readAsset(file);
  const folder = folderAround(file, neighbours);
  const setup = { files: [file], neighbours, settings };
  const reporter = checkText(asset);
  checkIdentity(reporter, asset, folder);
  if (asset.role === 'vehicle') {
    const vehicle = readVehicle(file);
    checkNames(reporter, asset, asset.role);
    checkVehicle(reporter, vehicle);
    checkBundle(reporter, asset, neighbours);
    checkProfileLink(reporter, vehicle, folder, setup);
    checkDrivable(reporter, setup);
  } else if (asset.role === 'profile') {
    checkNames(reporter, asset, asset.role);
    checkProfile(reporter, asset, folder, settings.text('rules'));
    checkDrivable(reporter, setup);
  } else if (asset.role === 'redirector') {
    checkRedirector(reporter, asset, folder);
  }
  return inOrder(reporter);
}

/** The first thing in a profile's keys that the game would misread. */
export function firstErrorInKeys(profile: Asset): Diagnostic | undefined {
  const reporter = checkText(profile);
  checkFrictionBlocks(reporter, readProfile(profile.file), 'game');
  return inOrder(reporter).find(({ severity }) => severity === 'error');
}
