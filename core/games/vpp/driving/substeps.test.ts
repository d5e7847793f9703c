import { expect, test } from 'vitest';
import { builtInDrive } from '../../../drives/built-in.ts';
import { measureDrive } from '../../../drives/runner.ts';
import { expectNear } from '../../../testing/near.ts';
import { resolveSetup } from '../../setup.ts';
import { example } from '../testing/cars.ts';

const saloon = resolveSetup({ files: [example('saloon')] });

/** The saloon, with a say in each step's count of substeps. */
const counting = (choose) => ({
  ...saloon,
  createModel(conditions) {
    const model = saloon.createModel(conditions);
    const own = model.wheelModel.substeps.bind(model.wheelModel);
    model.wheelModel.substeps = (chassis) => choose(own(chassis));
    return model;
  },
});

test.each([
  ['launch', 'zeroTo100'],
  ['skidpad', 'maxLateralG'],
])('the %s takes far fewer substeps than four a step, for the same %s', (name, metric) => {
  const counts = [];
  const noting = counting((count) => (counts.push(count), count));
  const chosen = measureDrive(noting, builtInDrive(name));
  const full = measureDrive(
    counting(() => 4),
    builtInDrive(name),
  );
  expectNear(chosen[metric], full[metric], 0.005);
  expect(counts.reduce((a, b) => a + b) / counts.length).toBeLessThan(2.5);
  expect(Math.max(...counts)).toBe(4);
});
