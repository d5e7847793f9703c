import * as runner from 'node:test';
import { format } from 'node:util';
import { JestAsymmetricMatchers, JestChaiExpect, JestExtend } from '@vitest/expect';
import * as chai from 'chai';

// As much of Vitest as the host's file tests use, on Node's own runner. Vitest can't start under Wine
// 8, which lacks a system library that its bundler needs.

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
export const { expect } = chai;

let running;
export const onTestFinished = (clean) => running.after(clean);

const withTables = (define) =>
  Object.assign(define, {
    each: (rows) => (title, body) => {
      for (const row of rows.map((one) => (Array.isArray(one) ? one : [one])))
        define(format(title, ...row.slice(0, title.split('%').length - 1)), () => body(...row));
    },
    skipIf: (isSkipped) => (isSkipped ? runner.test.skip : define),
  });

export const describe = withTables((title, body) => runner.describe(title, body));
export const test = withTables((title, body) =>
  runner.test(title, (context) => {
    running = context;
    return body();
  }),
);
