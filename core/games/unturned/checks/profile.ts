import { entryIn } from '../../../formats/dat/parser.ts';
import { reasonOf, whyInert } from '../../../vehicle/key-definition.ts';
import type { Asset } from '../files/asset.ts';
import { STOCK_PROFILES } from '../files/default-profiles.ts';
import { readProfile, type ProfileFile } from '../files/profile-file.ts';
import { FRICTION_BLOCKS, STOCK_FRICTION, type FrictionKeys } from '../keys/profile.ts';
import { readVehicle, type VehicleFile } from '../files/vehicle-file.ts';
import { assetNameOf } from '../files/folder-names.ts';
import type { ModFolder } from '../files/mod-folder.ts';
import { tidy } from '../../../text/units.ts';
import type { DatReporter } from './catalogue.ts';
import { removal, setting, valueRangeOf } from './fixes.ts';
import { profileEffects } from './no-effect.ts';

const nameOf = ({ asset }: VehicleFile): string => assetNameOf(asset.file);

export function checkFrictionBlocks(
  reporter: DatReporter,
  profile: ProfileFile,
  rules: string,
): void {
  for (const block of FRICTION_BLOCKS) {
    for (const [name, { key, entry, definition }] of Object.entries(
      profile.friction[block] ?? {},
    )) {
      if (entry || whyInert(definition, { profile, rules })) continue;
      const gripless =
        name === 'Stiffness' || name === 'Extremum_Value' ? ', which takes away the grip' : '';
      reporter.report(
        'friction-key-missing',
        entryIn(profile.asset.body, block)?.key.range,
        `${block} has no ${name}. The game takes 0 for it, not the prefab’s value${gripless}.`,
        ...setting(reporter.file, key, String(STOCK_FRICTION[block][name as keyof FrictionKeys])),
      );
    }
  }
}

/** A key is dimmed only when it does nothing for any vehicle that uses the profile. */
function checkEffects(
  reporter: DatReporter,
  profile: ProfileFile,
  users: VehicleFile[],
  rules: string,
): void {
  for (const { entry, definition, context, inert: anywhere } of profileEffects(profile, rules)) {
    if (!entry) continue;
    const ignoring = users.filter((vehicle) => whyInert(definition, { ...context, vehicle }));
    const vehicle = ignoring.at(0);
    const found = whyInert(definition, { ...context, vehicle });
    if (!found || (users.length > 0 && !vehicle)) continue;
    const where = vehicle && found.code !== anywhere?.code ? ` on ${nameOf(vehicle)}` : '';
    const message = `${entry.key.text} has no effect${where}: ${reasonOf(found)}.`;
    if (ignoring.length < users.length)
      reporter.report('key-ignored-by-some', entry.key.range, message);
    else reporter.report(found.code, entry.key.range, message, removal(reporter.file, entry));
  }
}

function checkTwoWheelers(
  reporter: DatReporter,
  { keys }: ProfileFile,
  users: VehicleFile[],
): void {
  const bike = users.find(({ wheels }) => wheels?.length === 2);
  if (!bike) return;
  for (const { key, entry, value } of [keys.Wheel_Drive_Model, keys.Wheel_Brake_Model]) {
    if (!entry || value === 'All') continue;
    const wheels = value === 'Front' ? 'both wheels' : 'neither wheel';
    reporter.report(
      'two-wheeler-axles',
      valueRangeOf(entry),
      `${nameOf(bike)} has two wheels, and Front means wheels 0 and 1: ${key} ${value} is ${wheels}.`,
      removal(reporter.file, entry),
    );
  }
}

/** A gearbox divides its torque by the wheels that the vehicle's file powers, whichever then get it. */
function checkTorqueShare(
  reporter: DatReporter,
  { keys }: ProfileFile,
  users: VehicleFile[],
): void {
  const { entry, value: model } = keys.Wheel_Drive_Model;
  if (!entry) return;
  for (const user of users) {
    const { wheels, gearRatios } = user;
    if (!wheels || gearRatios.length === 0) continue;
    const shares = Math.max(1, wheels.filter((wheel) => wheel.keys.IsColliderPowered.value).length);
    const driven = wheels.filter(
      (wheel, index) =>
        wheel.keys.WheelColliderPath.value &&
        (model === 'All' || index < 2 === (model === 'Front')),
    ).length;
    if (driven === shares || driven === 0) continue;
    return reporter.report(
      'drive-model-changes-torque',
      valueRangeOf(entry),
      `This multiplies the total torque of ${nameOf(user)} by ${tidy(driven / shares)}: its gearbox splits the torque ${shares} ways, as its own file says, and ${driven} wheels each get a share.`,
    );
  }
}

export function checkProfile(
  reporter: DatReporter,
  { file, guid, guidEntry }: Asset,
  folder: ModFolder,
  rules: string,
): void {
  const profile = readProfile(file);
  const users = folder.typicalUsersOf(guid).map(readVehicle);
  checkFrictionBlocks(reporter, profile, rules);
  checkEffects(reporter, profile, users, rules);
  checkTwoWheelers(reporter, profile, users);
  checkTorqueShare(reporter, profile, users);
  if (guid && guidEntry && users.length === 0 && !STOCK_PROFILES.has(guid))
    reporter.report(
      'profile-unused',
      valueRangeOf(guidEntry),
      `No vehicle in this mod folder uses the profile. One does with the line: Physics_Profile ${guid}`,
    );
}
