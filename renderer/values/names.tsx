import { Anchor } from '@mantine/core';
import type { Place } from '../../core/text/input-error.ts';
import { baseName, folderOf } from '../../core/text/paths.ts';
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

/** Opens the editor at a line. Its folder tells it from another file of the same name. */
export function PlaceLink({ place, withFolder }: { place: Place; withFolder?: boolean }) {
  const folder = withFolder ? baseName(folderOf(place.file)) : '';
  return (
    <Anchor component="button" inherit truncate title={place.file} onClick={() => reveal(place)}>
      {folder && `${folder}/`}
      {placeName(place)}
    </Anchor>
  );
}
