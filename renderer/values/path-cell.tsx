import { Breakable } from './breakable.tsx';

/** A row's heading, such as `wheels.0.mass`. */
export function PathCell({ path }: { path: string }) {
  return (
    <th scope="row">
      <Breakable name={path} />
    </th>
  );
}
