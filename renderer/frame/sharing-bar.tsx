import { Button } from '@mantine/core';
import { useMemo } from 'react';
import { changeOnlyThisVehicle, changeOthersToo } from '../store/edits.ts';
import { isDirty, pathsOf, tryAction, useStudio } from '../store/index.ts';
import { namesInWords } from '../../core/vehicle/sharing.ts';

/** The vehicles, B's own aside, that the unsaved text of the file in front is an edit for. */
function useOtherUsers(): string[] {
  const path = useStudio(({ activePath = '', documents }) =>
    documents[activePath] && isDirty(documents[activePath]) ? activePath : undefined,
  );
  const entries = useStudio(({ folder }) => folder.entries);
  const inB = useStudio(({ resolved }) => pathsOf(resolved?.inUse).join('\n'));
  const name = useStudio(({ results }) => results.b.evaluation?.info.name);
  return useMemo(() => {
    const own = inB.split('\n');
    return entries
      .filter(({ role, uses }) => role === 'vehicle' && path !== undefined && uses.includes(path))
      .filter(({ file, vehicle }) => !(own.includes(file) && (vehicle ?? name) === name))
      .map((entry) => entry.name);
  }, [entries, path, inB, name]);
}

/** Says which other vehicles an edit reaches, or has spared. */
export function SharingBar() {
  const sharing = useStudio((state) => state.sharing);
  const users = useOtherUsers();
  if (!sharing && users.length === 0) return null;
  const others = sharing?.others ?? users;
  const names = namesInWords(others);
  return (
    <div className="sharing-bar" role="status" title={others.join(', ')}>
      {!sharing ? (
        <span>This file’s changes are for {names} too.</span>
      ) : sharing.forAll ? (
        <>
          <span>Sliders change {names} too.</span>
          <Button size="compact-xs" variant="default" onClick={changeOnlyThisVehicle}>
            From now on, only this vehicle
          </Button>
        </>
      ) : (
        <>
          <span>This vehicle now has its own copy of the values that it shared.</span>
          <Button size="compact-xs" variant="default" onClick={() => tryAction(changeOthersToo)}>
            Change {names} too
          </Button>
        </>
      )}
    </div>
  );
}
