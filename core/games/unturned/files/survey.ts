import { isBuiltIn } from '../../../text/built-in.ts';
import type { SourceFile } from '../../../text/source.ts';
import { basesOf } from '../../../unity/project.ts';
import type { FolderEntry } from '../../../vehicle/game.ts';
import { findPrefab } from '../bundles/find-prefab.ts';
import { isDatFile } from './asset.ts';
import { DAT_KINDS } from '../keys/key-lists.ts';
import { defaultProfileIn } from './links.ts';
import { isIncidental } from './searching.ts';
import { folderAround, modFolderOf, type ModFolder } from './mod-folder.ts';
import { summaryOf, type Summary } from './summary.ts';

function entryOf({ file, role, link, engine }: Summary, folder: ModFolder): FolderEntry {
  const linked =
    role === 'vehicle' && !link
      ? defaultProfileIn(folder, engine)
      : folder.find(link, role === 'vehicle' ? 'profile' : 'vehicle');
  const problem = folder.problemOf(file);
  return {
    file: file.path,
    game: 'unturned',
    kind: DAT_KINDS[role].id,
    name: folder.nameOf(file),
    role,
    uses: linked ? [linked.path] : [],
    ...(role === 'vehicle' && { class: engine }),
    ...(problem && { problem: `Not loaded: ${problem}` }),
  };
}

/** The folder's vehicles, profiles and redirectors, and any asset too broken to tell what it is. */
export function survey(files: readonly SourceFile[]): FolderEntry[] {
  const folder = modFolderOf(files);
  return folder.assets
    .filter(
      ({ file, role }) => !isIncidental(file) && (role !== 'other' || !folder.whyPassedOver(file)),
    )
    .map((asset) => entryOf(asset, folder.seenFrom(asset.file)));
}

/** What the file links to, and what that links to in turn: a redirector's vehicle has a profile. */
function chainFrom(file: SourceFile, folder: ModFolder): SourceFile[] {
  const chain = new Set([file]);
  for (const linked of chain) {
    const { role, link, engine } = summaryOf(linked);
    const fallback = role === 'vehicle' && !link && defaultProfileIn(folder, engine);
    const next = fallback && !isBuiltIn(fallback.path) ? fallback : folder.holderOf(link)?.file;
    if (next && chain.size < 3) chain.add(next);
  }
  return [...chain];
}

export function related(files: readonly SourceFile[], all: readonly SourceFile[]): SourceFile[] {
  const needed = files.filter(isDatFile).flatMap((start) => {
    const folder = folderAround(start, all);
    const { role, guid } = summaryOf(start);
    return [
      ...chainFrom(start, folder).flatMap((file) => [
        file === start ? undefined : file,
        folder.loadedInstead(file),
        ...folder.clashesOf(file).map(({ other }) => other),
        folder.beside(file, 'English.dat'),
        ...(summaryOf(file).role === 'vehicle' ? findPrefab(file, all).consulted : []),
      ]),
      ...folder.marks,
      ...(role === 'profile' ? folder.typicalUsersOf(guid) : []),
    ];
  });
  const found = needed.filter((file) => file !== undefined);
  const bases = [...files, ...found].flatMap((file) => basesOf(file, all));
  return [...new Set([...found, ...bases])];
}
