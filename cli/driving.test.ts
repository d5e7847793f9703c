import { describe, expect, test } from 'vitest';
import { grip, profile, van, workshop } from './testing/skidpad.ts';

test('resolve names each value’s source, and a listed profile beats the linked one', () => {
  const other = profile(
    'Wheel_Mass 9\nWheel_Friction_Forward\n{\nAsymptote_Value 2\n}',
    'f'.repeat(32),
  );
  const { json } = workshop({ 'Other/Other.dat': other });
  expect(json('resolve', van).values['wheels.0.mass']).toMatchObject({
    value: 4,
    before: 1,
    source: `${grip}:8`,
  });
  const { values, ignored } = json('resolve', van, 'Other/Other.dat');
  expect(values['wheels.0.mass'].value).toBe(9);
  expect(ignored).toEqual([
    { key: expect.stringContaining('Asymptote_Value'), reason: expect.any(String) },
  ]);
});

describe('drive', () => {
  test('follows a script, and gives the same channels as JSON and as CSV', () => {
    const { json, run } = workshop({
      'go.yaml': 'name: Go\nsteps:\n  - { throttle: 1, for: 2 }\n',
    });
    const { channels, metrics, findings } = json('drive', van, '--drive', 'go.yaml');
    expect(new Set(Object.values(channels).map(({ length }) => length))).toEqual(new Set([101]));
    expect(channels.speed.at(-1)).toBeGreaterThan(5);
    expect(metrics.zeroTo100).toBeNull();
    expect(findings).toBeInstanceOf(Array);

    const rows = run('drive', van, '--drive', 'go.yaml', '--csv').stdout.trimEnd().split('\r\n');
    const column = rows[0].split(',').indexOf('speed');
    expect(rows.slice(1).map((row) => Number(row.split(',')[column]))).toEqual(channels.speed);
  });

  test('with no drive named, takes each metric in the drive that owns it', () => {
    const { json, run } = workshop();
    const { metrics } = json('drive', van);
    expect(metrics.topSpeed).toBe(json('drive', van, '--drive', 'top-speed').metrics.topSpeed);
    expect(metrics.brakingDistance).toBeGreaterThan(0);
    const mph = (metrics.topSpeed / 0.44704).toFixed(1);
    expect(run('drive', van, '--mph').stdout).toMatch(new RegExp(`Top speed +${mph} mph`));
  });

  test.each([
    [['--set', 'Wheel_Mass=0'], /Grip\.dat:8: .*Wheel_Mass/],
    [['--drive', 'lunch'], /launch/],
    [['--drive', 'bad.yaml'], /^bad\.yaml:2: /],
    [['gone.dat'], /^gone\.dat: /],
  ])('%j exits with 1 and names the cause', (args, message) => {
    const { run } = workshop({ 'bad.yaml': 'steps:\n  - { throttle: 5, for: 1 }\n' });
    const { status, stdout, stderr } = run('drive', van, ...args, '--json');
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(message)]);
  });
});

describe('compare', () => {
  test('--set applies to both sides, and --vs-set to B alone', () => {
    const args = ['--set', 'Wheel_Mass=5', '--vs-set', 'Speed_Max=16', '--drive', 'top-speed'];
    const { changes, metrics } = workshop().json('compare', van, ...args);
    expect(changes).toContainEqual({ path: 'speed.target', a: 15, b: 20, unit: 'm/s' });
    expect(changes.filter(({ path }) => path.endsWith('mass'))).toEqual([]);
    const { a, b, delta } = metrics.topSpeed;
    expect(delta).toBe(b - a);
    expect(delta).toBeGreaterThan(1);
  });

  test('words its rows as the window does, with equal wheels as one', () => {
    const args = ['--vs-set', 'Wheel_Mass=5', '--vs-set', 'Brake=5', '--drive', 'brake'];
    const { stdout } = workshop().run('compare', van, ...args);
    expect(stdout).toMatch(/^wheels\.0–3\.mass +4 +5 +kg$/m);
    expect(stdout).toMatch(
      /^Braking time from \d+ km\/h +\d\.\d\d s +\d\.\d\d s +\+\d\.\d\d s +worse$/m,
    );
  });

  test('of several drives, the one that owns a metric gives it', () => {
    const { json } = workshop();
    const inDrives = (...names) =>
      json('compare', van, '--vs-set=Brake=5', ...names.map((name) => `--drive=${name}`)).metrics;
    const [all, named] = [inDrives(), inDrives('launch', 'skidpad', 'brake')];
    for (const name of ['quarterMileTime', 'maxLateralG', 'brakingDistance'])
      expect(named[name]).toEqual(all[name]);
    expect(named.brakingDistance.delta).toBeGreaterThan(0);
  });

  test('--html writes a report in which a name stays text', () => {
    const { json, read } = workshop({
      'Bundles/Van/English.dat': 'Name <img src=x onerror=alert(1)>',
      'Slow/Slow.dat': profile('Root_Drag_Multiplier 5', 'f'.repeat(32)),
    });
    const { metrics } = json('compare', van, '--vs', 'Slow/Slow.dat', '--html', 'report.html');
    expect(metrics.topSpeed.delta).toBeLessThan(0);
    expect(read('report.html')).toContain('<svg');
    expect(read('report.html')).toMatch(/&(lt|#60);img/);
    expect(read('report.html')).not.toContain('<img');
  });
});
