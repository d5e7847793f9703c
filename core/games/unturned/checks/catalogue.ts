import type { Catalogue, Reporter, Rule } from '../../../text/diagnostic.ts';

const error = (summary: string): Rule => ({ severity: 'error', summary });
const warning = (summary: string): Rule => ({ severity: 'warning', summary });
const info = (summary: string): Rule => ({ severity: 'info', summary });
const inert = (summary: string): Rule => ({ severity: 'warning', summary, inert: true });

export const DAT_DIAGNOSTICS = {
  'unclosed-quote': error('A quote is never closed, and takes in the rest of the file.'),
  'unclosed-bracket': error('A block is never closed.'),
  'stray-closer': error('A closing bracket that closes nothing.'),
  'bad-escape': error('A backslash that begins no escape.'),
  'too-deep': error('Blocks are nested past the studio’s limit.'),
  'bracket-on-key-line': error('A bracket on its key’s line is read as text, not as a block.'),
  'block-detached': error('A block that isn’t on the line after its key belongs to nothing.'),
  'odd-space': error('A no-break space, or the like, cuts a key off from its value.'),
  'duplicate-key': inert('Of two equal keys, the game takes the last.'),

  'type-refused': error('The Type is missing, or isn’t written as the game needs it.'),
  'guid-invalid': error('The GUID is empty, all zeros or malformed, so the asset is rejected.'),
  'guid-missing': warning('With no GUID the game makes one up, so nothing can link to the asset.'),
  'guid-clash': error('Two assets have one GUID, and the later to load is rejected.'),
  'id-clash': error('Two vehicles or redirectors have one ID, and the later to load is rejected.'),
  'guid-of-stock-profile': warning('A copy of a stock profile still has the stock GUID.'),
  'file-not-loaded': warning('The game never opens a file of this name, or in this place.'),
  'path-too-long': warning('A path of over 260 characters may not load on Windows.'),
  'asset-replaced': info('An asset in Sandbox takes the place of another with its GUID.'),
  'key-stops-loading': error('A Rarity or a paint mode for which the game refuses the vehicle.'),
  'key-outside-asset': inert('With an Asset block, keys outside it are ignored.'),

  'comment-in-value': error('A comment after an unquoted value is part of the value.'),
  'number-comma': error('A comma in a number is dropped, so 1,5 is 15.'),
  'value-unreadable': error('The game can’t read the value, and takes another.'),
  'value-unusable': error(
    'A value that can’t be simulated: NaN, infinity, or a mass of 0 or less.',
  ),
  'flag-with-value': error('A flag is on by its presence, even when false follows it.'),
  'block-expected': error('A key that takes a block has none.'),
  'friction-key-missing': error('A key that is missing inside a friction block is 0.'),
  'key-misspelt': inert('A key that is close to one that the game reads.'),
  'key-misplaced': inert('A key that the game reads only in another file or block.'),
  'profile-key-unknown': inert('A key that no physics profile has.'),
  'vehicle-key-unknown': info('A key that the studio doesn’t know, and leaves alone.'),

  'key-overridden': inert('Another key wins over this one.'),
  'key-needs-another': inert('The key counts only together with another.'),
  'key-not-for-engine': inert('The key isn’t used by this kind of vehicle.'),
  'key-never-used': inert('The game reads the key, and does nothing with it.'),
  'wheel-mass-blocked': inert('Wheel_Collider_Mass_Override beats a profile’s Wheel_Mass.'),
  'motor-torque-geared': inert('A geared vehicle ignores the motor torque multipliers.'),
  'asymptote-ignored': inert('The game never applies a friction curve’s asymptote.'),
  'key-ignored-by-some': info('The key has no effect on some of the profile’s vehicles.'),

  'cannot-be-driven': error('A value or a wheel for which the studio refuses to drive.'),
  'no-fuel': warning('With no fuel, stamina or battery to run on, a vehicle gets no torque.'),
  'steering-runs-away': warning('At a negative steering rate, a wheel turns without end.'),
  'speed-target': info('The game aims for 1.25 times Speed_Max.'),
  'reverse-drives-forward': error('A negative ReverseGearRatio drives forward.'),
  'gearbox-never-shifts': warning('The gearbox has no powered wheel to read its speed from.'),
  'wheel-dropped': inert('A wheel with neither collider nor model is dropped.'),
  'drive-model-changes-torque': warning('A drive model changes a geared vehicle’s total torque.'),
  'two-wheeler-axles': warning('On a two-wheeler, Front is both wheels and Rear is none.'),

  'link-dangling': warning('A Physics_Profile or TargetVehicle that leads nowhere.'),
  'bundle-unread': warning('The vehicle’s bundle can’t be read, or lacks its prefab.'),
  'default-profile-lost': warning(
    'Naming a profile takes away the default’s Wheel_Mass 2, and the car is slower for it.',
  ),
  'no-default-profile': info('The game gives this vehicle no default profile.'),
  'profile-unused': info('No vehicle in the mod folder names the profile.'),
} satisfies Catalogue;

export type DatReporter = Reporter<keyof typeof DAT_DIAGNOSTICS>;
