import { isBuiltIn } from '../../../text/built-in.ts';
import { baseName, folderOf, pathIn } from '../../../text/paths.ts';
import { lineEndOf } from '../../../text/source.ts';
import type { Exporter } from '../../../vehicle/exporter.ts';
import { carId } from '../files/entries.ts';
import { select } from '../files/selection.ts';
import { build } from './build.ts';
import { exportHandling } from './export.ts';

/** An export holds one car's overrides, whatever other cars its file lists, so it says whose. */
const OWNER = /<!-- The tune of (.*?) -->\s*/;

export const exporter: Exporter = {
  suggest(setup) {
    const home = setup.files.find(({ path }) => !isBuiltIn(path));
    return { name: `${select(setup).name}_handling`, out: home && folderOf(home.path) };
  },

  deliver(setup, { name, out, freshId }, { folder, onDisk }) {
    const built = build(select(setup));
    const existing = (path: string): string | undefined =>
      onDisk(pathIn(out, ...path.split('/')))?.text;
    const { file, replacesAnother, notes } = exportHandling(built, { name, freshId, existing });
    const path = pathIn(out, ...file.path.split('/'));
    const car = built.name.replace(/-(?=-)/g, '_');
    const owner = OWNER.exec(existing(file.path) ?? '')?.[1] ?? car;
    const message = replacesAnother
      ? `A different file, ${baseName(path)}, is already there`
      : carId(owner) !== carId(car) && `${baseName(path)} is the tune of ${owner}`;
    const text = `${file.text.replace(OWNER, '')}<!-- The tune of ${car} -->${lineEndOf(file.text)}`;
    const unsaved = setup.files.filter(
      (own) => !isBuiltIn(own.path) && own.path !== path && own.text !== onDisk(own.path)?.text,
    );
    // What the user typed is part of the tune. A value that was set for one call isn't theirs to keep.
    const typed = unsaved.filter((own) =>
      folder.some((seen) => seen.path === own.path && seen.text === own.text),
    );
    return {
      files: [{ path, text }, ...typed],
      others: [],
      isLinked: false,
      reload: [],
      notes,
      unwritten: unsaved
        .filter((own) => !typed.includes(own))
        .map(
          (own) =>
            `The changes to ${baseName(own.path)} aren’t saved in that file. The export has those that handling.meta can hold.`,
        ),
      replaces: message ? { message } : undefined,
      superseded: [],
    };
  },
};
