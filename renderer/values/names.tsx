import { Anchor } from '@mantine/core';
import type { Place } from '../../core/text/input-error.ts';
import { folderOf, tailsOf } from '../../core/text/paths.ts';
import { reveal } from '../store/index.ts';
import { placeName } from './wording.ts';

/** A key or a path that a narrow column may break between its words. */
export const Breakable = ({ name }: { name: string }) =>
  name.split(/(?<=[._])|(?<=[a-z])(?=[A-Z])/).flatMap((part, index) => [part, <wbr key={index} />]);

/** A row's heading, such as `wheels.0.mass`. */
export function PathCell({ path }: { path: string }) {
  return (
    <th scope="row">
      <Breakable name={path} />
    </th>
  );
}

/** Opens the editor at a line. Folders tell it from the file `besides`, if they have one name. */
export function PlaceLink({ place, besides }: { place: Place; besides?: string }) {
  const folder = besides && folderOf(tailsOf([place.file, besides]).get(place.file) ?? '');
  return (
    <Anchor component="button" inherit truncate title={place.file} onClick={() => reveal(place)}>
      {folder && `${folder}/`}
      {placeName(place)}
    </Anchor>
  );
}
