import { expect, test } from 'vitest';
import { newWarnings } from './new-warnings.ts';

const entry = (name, peak) => `<Item type="CHandlingData"><handlingName>${name}</handlingName>
  <fTractionCurveMax value="${peak}" /><fTractionCurveMin value="2.0" /></Item>`;
const text = `<CHandlingDataMgr><HandlingData>${entry('TUNED', 2.4)}${entry('FAULTY', 1.8)}
  </HandlingData></CHandlingDataMgr>`;
const messagesAfter = (vehicle, values) =>
  newWarnings({ files: [{ path: '/pack/handling.meta', text }], vehicle }, values, [])
    .diagnostics.filter(({ code }) => code === 'handling-sliding-grip')
    .map(({ message }) => message);

test('a new warning names the car that was changed, not another that had it before', () => {
  expect(messagesAfter('TUNED', { fTractionCurveMax: '1.9' })).toEqual([
    expect.stringMatching(/^TUNED /),
  ]);
});

test('an old warning with other figures in it isn’t new', () => {
  expect(messagesAfter('FAULTY', { fTractionCurveMax: '1.7' })).toEqual([]);
});
