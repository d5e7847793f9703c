import { entryIn, textOf } from '../../../formats/dat/parser.ts';
import { baseName, stemOf } from '../../../text/paths.ts';
import type { Range } from '../../../text/source.ts';
import { fullTypeOf, type Asset } from '../files/asset.ts';
import { STOCK_PROFILES } from '../files/default-profiles.ts';
import { specOf } from '../keys/key-lists.ts';
import type { ModFolder } from '../files/mod-folder.ts';
import type { DatReporter } from './catalogue.ts';
import { newGuid, removal, setting, valueRangeOf } from './fixes.ts';

const WINDOWS_PATH_LIMIT = 260;

/** Where a missing GUID or Type belongs. */
const headOf = ({ metadata }: Asset): Range => ({ offset: metadata?.range.offset ?? 0, length: 0 });

function checkType(reporter: DatReporter, asset: Asset): void {
  const { file, role, typeEntry, typeAccepted, metadata } = asset;
  if (role === 'other' || typeAccepted) return;
  const wanted = role === 'vehicle' && !metadata ? 'Vehicle' : fullTypeOf(role);
  const written = textOf(typeEntry?.node);
  const fault = written === undefined ? `a ${role} with no Type` : `the Type "${written}"`;
  const needed =
    wanted === 'Vehicle' ? 'exactly "Vehicle"' : `"${wanted.replace(/, Version.*/, '')}"`;
  reporter.report(
    'type-refused',
    typeEntry ? valueRangeOf(typeEntry) : headOf(asset),
    `The game refuses ${fault}, and doesn’t load the file. It needs ${needed}${metadata ? ' in Metadata' : ''}.`,
    ...setting(file, 'Type', wanted, 'Write the Type that the game needs'),
  );
}

function checkGuid(reporter: DatReporter, asset: Asset, folder: ModFolder): void {
  const { file, role, guid, guidEntry, metadata } = asset;
  const range = guidEntry ? valueRangeOf(guidEntry) : headOf(asset);
  const stock = STOCK_PROFILES.get(guid ?? '');
  const root = folder.kindOfRoot(file);
  if (stock && root === 'sandbox') {
    const message = `In Sandbox, this file replaces the game’s own ${stock}, for every vehicle that uses it.`;
    reporter.report('asset-replaced', range, message);
  } else if (stock && (root === 'mod' || stock.toLowerCase() !== stemOf(file.path).toLowerCase())) {
    const message = `This is the GUID of the game’s own ${stock}. Beside that one, this file is rejected.`;
    reporter.report('guid-of-stock-profile', range, message, ...newGuid(file));
  } else if (!guid && (guidEntry ?? metadata)) {
    const message =
      'The game rejects the asset: its GUID must be 32 hex digits, and not all zeros.';
    reporter.report('guid-invalid', range, message, ...newGuid(file));
  } else if (!guid && role !== 'other') {
    const message = `This ${role} has no GUID, so the game gives it a random one, which nothing links to.`;
    reporter.report('guid-missing', range, message, ...newGuid(file));
  }
}

function checkOutsideKeys(reporter: DatReporter, asset: Asset): void {
  const { file, role, document, body, metadata } = asset;
  if (body === document.root) return;
  for (const [name, entry] of document.root.entries) {
    if (name === 'asset' || name === (metadata ? 'metadata' : 'guid')) continue;
    const value = textOf(entry.node);
    const movable =
      value && specOf(role, name) && !entryIn(body, name) && !['guid', 'type'].includes(name);
    const added = movable ? setting(file, entry.key.text, value, 'Move it into Asset') : [];
    const removed = removal(file, entry);
    reporter.report(
      'key-outside-asset',
      entry.key.range,
      `The game ignores ${entry.key.text} here: it reads only the keys inside the Asset block.`,
      ...added.map(({ title, edits }) => ({ title, edits: [...edits, ...removed.edits] })),
      removed,
    );
  }
}

function checkPlace(reporter: DatReporter, asset: Asset, folder: ModFolder): void {
  const { file, role, guidEntry, body } = asset;
  const passedOver = role !== 'other' && folder.whyPassedOver(file);
  if (passedOver)
    reporter.report('file-not-loaded', undefined, `This file is never loaded: ${passedOver}.`);
  if (file.path.length > WINDOWS_PATH_LIMIT)
    reporter.report(
      'path-too-long',
      undefined,
      `The path has ${file.path.length} characters. Past ${WINDOWS_PATH_LIMIT}, the game may not load the file on Windows.`,
    );
  for (const { key, other, lost, isReplacement } of folder.clashesOf(file)) {
    const entry = key === 'GUID' ? guidEntry : entryIn(body, key);
    if (!entry) continue;
    const name = baseName(other.path) === baseName(file.path) ? other.path : baseName(other.path);
    if (isReplacement) {
      const message = lost
        ? `${name}, in Sandbox, has the same GUID and replaces this file.`
        : `In Sandbox, this file replaces ${name}, which has the same GUID.`;
      const isSaid = !lost && STOCK_PROFILES.has(asset.guid ?? '');
      if (!isSaid) reporter.report('asset-replaced', valueRangeOf(entry), message);
      continue;
    }
    reporter.report(
      key === 'GUID' ? 'guid-clash' : 'id-clash',
      valueRangeOf(entry),
      `${name} has the same ${key}. The game rejects whichever of the two it loads later.`,
      ...(key === 'GUID' ? newGuid(file) : [removal(file, entry)]),
    );
  }
}

export function checkIdentity(reporter: DatReporter, asset: Asset, folder: ModFolder): void {
  checkType(reporter, asset);
  checkGuid(reporter, asset, folder);
  checkOutsideKeys(reporter, asset);
  checkPlace(reporter, asset, folder);
}
