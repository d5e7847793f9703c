import { Anchor, Button, Menu } from '@mantine/core';
import { useMemo } from 'react';
import { FILE_KINDS } from '../../core/games/index.ts';
import { baseName } from '../../core/text/paths.ts';
import { useShallow } from 'zustand/react/shallow';
import {
  choose,
  chooseEntry,
  openDocument,
  setView,
  pathsOf,
  tryAction,
  useStudio,
} from '../store/index.ts';
import { setScope } from '../fleet/fleet-state.ts';
import { loadDocument } from '../store/documents.ts';
import { counted } from '../values/wording.ts';
import { useCaret } from './caret.ts';
import { linkedPaths } from './links.ts';

const MOST_USERS = 200;
const UNKNOWN = 'Not a file that the studio reads';

async function compareUsers(path: string): Promise<void> {
  setScope({ kind: 'users', file: await loadDocument(path) });
  setView('analysis', 'Fleet');
}

/** Typing in a car that isn't being driven moves no chart, so this offers to drive it. */
function CaretOffer() {
  const caret = useCaret();
  const choices = useStudio(({ results }) => results.b.evaluation?.info.choices);
  return choices?.map(({ option, chosen, names }) => {
    const name = caret[option];
    if (name === undefined || name === chosen || !names.includes(name)) return null;
    return (
      <Button
        key={option}
        size="compact-xs"
        ml="auto"
        flex="none"
        title={`B has ${chosen}, so an edit here moves no chart`}
        onClick={() => tryAction(() => choose(option, name))}
      >
        {option === 'vehicle' ? 'Drive' : 'Fit'} {name}
      </Button>
    );
  });
}

/** What the shown file is, the files that it is driven with, and the vehicles that use it. */
export function LinkBar({ path }: { path: string }) {
  const kind = useStudio(({ kinds }) =>
    path in kinds ? (FILE_KINDS.find(({ id }) => id === kinds[path])?.label ?? UNKNOWN) : '',
  );
  const links = useStudio(useShallow(linkedPaths));
  const isInB = useStudio(({ resolved }) => pathsOf(resolved?.inUse).includes(path));
  const entries = useStudio(({ folder }) => folder.entries);
  const users = useMemo(() => entries.filter(({ uses }) => uses.includes(path)), [entries, path]);

  return (
    <nav className="link-bar" aria-label="Linked files">
      <span className="view-cut link-kind">{kind}</span>
      {links.length > 0 && <span className="link-kind">with</span>}
      {links.map((link) => (
        <Anchor key={link} component="button" inherit truncate onClick={() => openDocument(link)}>
          {baseName(link)}
        </Anchor>
      ))}
      {isInB && <CaretOffer />}
      {users.length > 0 && (
        <Menu position="bottom-end">
          <Menu.Target>
            <Anchor component="button" inherit ml="auto" flex="none">
              Used by{' '}
              {counted(users.length, users[0].role === 'redirector' ? 'redirector' : 'vehicle')}
            </Anchor>
          </Menu.Target>
          <Menu.Dropdown mah={320} style={{ overflowY: 'auto' }}>
            {isInB && users[0].role === 'vehicle' && (
              <>
                <Menu.Item onClick={() => tryAction(() => compareUsers(path))}>
                  Compare A and B on each
                </Menu.Item>
                <Menu.Divider />
              </>
            )}
            {users.slice(0, MOST_USERS).map((user) => (
              <Menu.Item key={user.file + user.name} onClick={() => chooseEntry(user)}>
                {user.name}
              </Menu.Item>
            ))}
            {users.length > MOST_USERS && (
              <Menu.Label>and {users.length - MOST_USERS} more</Menu.Label>
            )}
          </Menu.Dropdown>
        </Menu>
      )}
    </nav>
  );
}
