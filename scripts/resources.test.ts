import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readResources, RESOURCES_MODULE } from './lib/resources.ts';
import { ROOT, tool } from './lib/run.ts';

test('core holds what resources/ holds; `npm run resources` copies it again', () => {
  expect(JSON.parse(readFileSync(RESOURCES_MODULE, 'utf8'))).toEqual(readResources());
});

test('core runs from its source, with no bundler', () => {
  const program = `import('./core/index.ts').then(({ GAMES, builtInDrive }) =>
    console.log(GAMES.map(({ id }) => id).join(), builtInDrive('lap').path))`;
  const [node, ...args] = tool('tsx', 'tsx', '--eval', program);
  expect(execFileSync(node, args, { cwd: ROOT, encoding: 'utf8' }).trim()).toBe(
    'fivem,unturned,vpp built-in:drives/lap.yaml',
  );
});
