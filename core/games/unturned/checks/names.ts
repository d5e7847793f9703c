import { entryIn, type DatEntry, type DatNode } from '../../../formats/dat/parser.ts';
import { didYouMean } from '../../../text/suggest.ts';
import type { Asset } from '../files/asset.ts';
import { DAT_KINDS, lastPart, specOf, specsIn } from '../keys/key-lists.ts';
import { isOtherVehicleKey } from '../keys/other.ts';
import { childrenOf, walk } from '../files/walk.ts';
import type { DatReporter } from './catalogue.ts';
import { removal, renaming } from './fixes.ts';

type CheckedRole = 'vehicle' | 'profile';

const NEVER_USED = /^EngineRPMMismatch_TorqueReduction_/i;

/** Where the game does read a key of this name. */
function homeOf(name: string, role: CheckedRole): string | undefined {
  for (const owner of [role, role === 'vehicle' ? 'profile' : 'vehicle'] as const) {
    const spec = DAT_KINDS[owner].keys.find(
      (known) => lastPart(known.name).toLowerCase() === name.toLowerCase(),
    );
    if (!spec) continue;
    if (owner !== role) return owner === 'profile' ? 'in a physics profile' : 'in a vehicle’s file';
    const [block, inner] = spec.name.split('.');
    if (!inner) return 'outside this block';
    return owner === 'profile' ? 'inside a friction block' : `inside ${block}`;
  }
  return undefined;
}

function checkName(
  reporter: DatReporter,
  role: CheckedRole,
  block: { path: string; node?: DatNode },
  entry: DatEntry,
): void {
  const { text: name, range } = entry.key;
  const remove = removal(reporter.file, entry);
  if (role === 'vehicle' && NEVER_USED.test(name))
    return reporter.report(
      'key-never-used',
      range,
      `The game reads ${name}, and never uses it.`,
      remove,
    );
  const home = homeOf(name, role);
  if (home)
    return reporter.report(
      'key-misplaced',
      range,
      `The game ignores ${name} here: it reads it only ${home}.`,
      remove,
    );
  const known = specsIn(role, block.path).map((spec) => lastPart(spec.name));
  const meant = didYouMean(name, known);
  if (meant) {
    const fix = entryIn(block.node, meant) ? remove : renaming(entry, meant);
    return reporter.report(
      'key-misspelt',
      range,
      `The game ignores ${name}. Did you mean ${meant}?`,
      fix,
    );
  }
  if (role === 'profile')
    reporter.report(
      'profile-key-unknown',
      range,
      `A profile has no key ${name}, so the game ignores it.`,
      remove,
    );
  else
    reporter.report(
      'vehicle-key-unknown',
      range,
      `${name} isn’t a key that the studio knows. It is left alone.`,
    );
}

/** The studio names a nested key by its path, and someone may copy that name into a file. */
function checkDots(reporter: DatReporter, entry: DatEntry): void {
  const { text: name, range } = entry.key;
  if (!name.includes('.')) return;
  reporter.report(
    'key-misplaced',
    range,
    `The game ignores ${name}: it knows no dots in keys, and needs a block on the lines below ${name.split('.')[0]}.`,
    removal(reporter.file, entry),
  );
}

/** Looks at the keys of every block that the key table describes. */
export function checkNames(reporter: DatReporter, { body }: Asset, role: CheckedRole): void {
  const blocks = [{ path: '', node: body }, ...walk(body)].filter(
    ({ path, node }) => node?.type === 'dictionary' && specsIn(role, path).length > 0,
  );
  for (const block of blocks) {
    for (const { path, entry } of childrenOf(block.node, block.path)) {
      if (!entry || /^metadata$/i.test(path)) continue;
      if (specOf(role, path)) checkDots(reporter, entry);
      else if (role === 'profile' || !isOtherVehicleKey(entry.key.text))
        checkName(reporter, role, block, entry);
    }
  }
}
