import type { z } from 'zod';
import { rangeAt, readStudioYaml, type StudioYaml } from '../formats/studio-yaml/read.ts';
import { Reporter, type Catalogue, type Diagnostic } from '../text/diagnostic.ts';
import { InputError } from '../text/input-error.ts';
import { LIMITS } from '../text/limits.ts';
import { rememberByFile } from '../text/remember.ts';
import type { SourceFile } from '../text/source.ts';
import { didYouMean } from '../text/suggest.ts';
import { courseLength } from './course.ts';
import { condition, DRIFT_CONTROLS, longestTime, script, step, type Script } from './script.ts';

export const SCRIPT_DIAGNOSTICS = {
  'drive-syntax': { severity: 'error', summary: 'The drive script isn’t valid YAML.' },
  'drive-unknown-key': { severity: 'error', summary: 'A key that drive scripts don’t have.' },
  'drive-bad-value': { severity: 'error', summary: 'A value of the wrong kind, or out of range.' },
  'drive-endless-step': { severity: 'error', summary: 'A step with neither `for` nor `until`.' },
  'drive-no-course': {
    severity: 'error',
    summary: 'A step needs a course, and the script has none.',
  },
  'drive-too-long': { severity: 'error', summary: 'The drive or its course is past the limit.' },
} as const satisfies Catalogue;

type ScriptReporter = Reporter<keyof typeof SCRIPT_DIAGNOSTICS>;

const KNOWN_KEYS = [script, step, condition].flatMap((schema) => Object.keys(schema.shape));

export function checkScript(file: SourceFile): Diagnostic[] {
  const reporter: ScriptReporter = new Reporter(SCRIPT_DIAGNOSTICS, file);
  const yaml = readStudioYaml(file.text);
  for (const { range, message } of yaml.faults) reporter.report('drive-syntax', range, message);
  if (yaml.faults.length > 0) return reporter.diagnostics;

  const parsed = script.safeParse(yaml.data, { reportInput: true });
  if (parsed.success) checkSteps(parsed.data, yaml, reporter);
  else for (const issue of parsed.error.issues) reportIssue(issue, yaml, reporter);
  return reporter.diagnostics;
}

/** Throws `InputError` for the script's first fault. */
export const readScript = rememberByFile((file): Script => {
  const [fault] = checkScript(file);
  if (fault) throw new InputError(fault.message, fault);
  return script.parse(readStudioYaml(file.text).data);
}, 32);

function reportIssue(issue: z.core.$ZodIssue, yaml: StudioYaml, reporter: ScriptReporter): void {
  if (issue.code !== 'unrecognized_keys') {
    const key = issue.path.findLast((part) => typeof part === 'string');
    const joint = /^[a-z]/.test(issue.message) ? ' ' : ': ';
    const message = key ? `${key}${joint}${issue.message}` : issue.message;
    const quoted = typeof issue.input === 'string' && /^-?[\d.]+$/.test(issue.input);
    const hint = quoted ? '. Write it without quotes.' : '';
    reporter.report('drive-bad-value', rangeAt(yaml, issue.path), message + hint);
    return;
  }
  for (const key of issue.keys) {
    const range = rangeAt(yaml, [...issue.path, key], 'key');
    const meant = didYouMean(
      key,
      KNOWN_KEYS.filter((known) => known !== key),
    );
    const hint = /^\d+$/.test(key)
      ? ' Write decimals with a point, not a comma.'
      : meant
        ? ` Did you mean ${meant}?`
        : '';
    const fixes = meant
      ? [{ title: `Change to ${meant}`, edits: [{ ...range, text: meant }] }]
      : [];
    reporter.report(
      'drive-unknown-key',
      range,
      `A drive script has no key "${key}" here.${hint}`,
      ...fixes,
    );
  }
}

function checkSteps({ steps, course }: Script, yaml: StudioYaml, reporter: ScriptReporter): void {
  let total = 0;
  for (const [index, step] of steps.entries()) {
    const range = rangeAt(yaml, ['steps', index]);
    const actsOnce =
      step.gear !== undefined || step.shift !== undefined || step.carjack !== undefined;
    if (step.for === undefined && !step.until && !actsOnce) {
      reporter.report(
        'drive-endless-step',
        range,
        'This step needs a time (for) or a condition (until)',
      );
    }
    if (!course && (step.speed === 'limit' || step.until?.finished)) {
      reporter.report('drive-no-course', range, 'This step needs the script to have a course');
    }
    const taken = step.drift !== undefined && DRIFT_CONTROLS.find((key) => key in step);
    if (taken) {
      reporter.report(
        'drive-bad-value',
        rangeAt(yaml, ['steps', index, taken], 'key'),
        `${taken} can’t be set in a drift step, where the driver works the pedals and the steering`,
      );
    }
    total += longestTime(step);
    if (total > LIMITS.driveSeconds) {
      const message = `The steps so far may take ${total} s, past the limit of ${LIMITS.driveSeconds} s for a drive`;
      reporter.report('drive-too-long', range, message);
      break;
    }
  }
  if (course && courseLength(course) > LIMITS.courseMetres) {
    const message = `The course is past the limit of ${LIMITS.courseMetres} m`;
    reporter.report('drive-too-long', rangeAt(yaml, ['course'], 'key'), message);
  }
}
