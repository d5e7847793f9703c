import { expect, test } from 'vitest';
import { applied } from '../../changes/plan.ts';
import { surveyFolder } from '../../games/files.ts';
import { runHere } from '../jobs.ts';
import { measure } from '../measure.ts';
import { ratingOf } from './performance.ts';
import { tuneFleet } from './tune-fleet.ts';

test('a train, whose one key sets all its figures, still reaches a class', async () => {
  const text = `GUID ${'3'.repeat(32)}\nType Vehicle\nEngine Train\nFuel 1\nSpeed_Max 32\nSpeed_Min -8\n`;
  const folder = [{ path: 'Train/Train.dat', text }];
  const classIn = (files) => ratingOf(measure({ files }, { metrics: 'headline' })).performanceClass;
  const entries = surveyFolder(folder).map((entry) => ({
    ...entry,
    aim: { targets: {}, rating: 'E' },
  }));
  const { changes } = await tuneFleet(
    { run: runHere },
    { folder, entries, freshId: 'f'.repeat(32) },
  );
  expect([classIn(folder), classIn(applied(folder, changes))]).toEqual(['C', 'E']);
});
