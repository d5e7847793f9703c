import { parseXml } from '@rgrove/parse-xml';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { compareMetrics } from '../analysis/compare.ts';
import { evaluate } from '../analysis/evaluate.ts';
import { fleetToCsv } from '../analysis/studies/fleet-rows.ts';
import { builtInDrive } from '../drives/built-in.ts';
import { GAMES } from '../games/index.ts';
import { resolveSetup } from '../games/setup.ts';
import { shiftChart } from '../charts/shift-chart.ts';
import { chartSheet } from '../charts/drawing/sheet.ts';
import { reportHtml } from './html.ts';

const EXAMPLES = GAMES.flatMap(({ examples }) => examples);
const example = (id, set = {}) => ({ files: EXAMPLES.find((one) => one.id === id).files, set });

function sideOf(setup, drive = builtInDrive(resolveSetup(setup).describe().drives[0])) {
  return { setup, evaluation: evaluate(setup, drive) };
}

function reportOf(a, b, speed) {
  const metrics = compareMetrics(a.evaluation.run.metrics, b.evaluation.run.metrics);
  return reportHtml({ a, b, metrics, speed });
}

const captionsOf = (html) =>
  [...html.matchAll(/<figcaption>(.*?) <small>/g)].map(([, title]) => title);

test.each(EXAMPLES)('$id against the first example has charts, and no NaN', ({ files }) => {
  const html = reportOf(sideOf(example('unturned')), sideOf({ files }));
  expect(captionsOf(html)).toEqual(
    expect.arrayContaining(['Gear-shift trace', 'Speed [km/h]', 'Forward friction']),
  );
  expect(html).not.toMatch(/NaN|Infinity|undefined|\[object/);
});

test('a boat has no gears to trace, and gets its speed and height', () => {
  const boat = sideOf(example('unturned-boat'));
  const captions = captionsOf(reportOf(boat, boat));
  expect(captions).toContain('Speed and height');
  expect(captions).not.toContain('Gear-shift trace');
});

describe('a report of one change', () => {
  const [a, b] = [{}, { EngineMaxTorque: '6' }].map((set) => sideOf(example('unturned', set)));
  const html = reportOf(a, b);

  test('joins the changed line to the changed figure', () => {
    expect(html).toMatch(/<del>-EngineMaxTorque 5\n<\/del><ins>\+EngineMaxTorque 6\n<\/ins>/);
    const [before, after] = [a, b].map(({ evaluation }) => evaluation.run.metrics.zeroTo100);
    const cells = /0–100 km\/h.*/.exec(html)[0].match(/(?<=<td[^>]*>)[^<]+/g);
    expect(cells).toEqual([
      before.toFixed(2),
      after.toFixed(2),
      `−${(before - after).toFixed(2)}`,
      'better',
    ]);
  });

  test('needs no other file, no script and no network, and names no folder', () => {
    expect(html).not.toMatch(/<script|<link|<img|\b(src|href)=|url\(|@import|https?:/);
    expect(html).toContain("default-src 'none'");
    expect(html).not.toContain('Vehicles/');
  });

  test('says which curves are the same for both', () => {
    expect(html).toContain('Forward friction <small>the same for A and B');
    expect(html).toContain('Torque against RPM <small></small>');
  });

  test('is in mph when asked', () => {
    expect(captionsOf(reportOf(a, b, 'mph'))).toContain('Speed [mph]');
  });
});

describe('a user’s text stays text', () => {
  const NAME = '<img src=x onerror=alert(1)>"\'&</title></svg>';
  const [{ text }] = example('vpp-saloon').files;
  const named = (name, path) => ({
    files: [{ path, text: text.replace('name: Saloon', `name: ${JSON.stringify(name)}`) }],
  });
  const drive = {
    path: '/mod/drive.yaml',
    text: `name: ${JSON.stringify(NAME)}\nsteps: [{ throttle: 1, for: 2 }]`,
  };
  const b = sideOf(named(NAME, '/mod/<img onerror=alert(2)>.yaml'), drive);

  test('in the report, as a vehicle’s, a file’s and a drive’s name, and in the diff', () => {
    const html = reportOf(sideOf(example('vpp-saloon'), drive), b);
    expect(html).not.toContain('<img');
    expect(html.match(/<\/title>/g)).toHaveLength(1);
    for (const place of ['<h1>Saloon and ', '<h2>The drive: ', 'saloon.yaml → ', '+name: &#34;'])
      expect(html).toContain(`${place}&#60;img `);
  });

  test('in an exported picture', () => {
    const sideRuns = [{ ...b.evaluation, side: 'b' }];
    const chart = shiftChart(sideRuns, { progress: 'time', speed: 'km/h' });
    expect(parseXml(chartSheet([chart], sideRuns, 'dark')).root.text).toContain(
      `B: ${NAME}, ${NAME}`,
    );
  });

  test.each(['=cmd()', '+1+1', '-1+1', '@SUM(A1)', '=cmd()\n2', '\t=cmd()'])(
    'in CSV: %j',
    (name) => {
      const row = {
        name,
        file: 'a,"b".dat',
        class: 'Car',
        metrics: { maxRoll: -2 },
        withheld: {},
        stopSpeeds: {},
        findings: [],
        outliers: [],
      };
      const [, cells] = Papa.parse(fleetToCsv([row], ['maxRoll'])).data;
      expect(cells.slice(0, 4)).toEqual([`'${name}`, 'a,"b".dat', 'Car', '-2']);
    },
  );
});
