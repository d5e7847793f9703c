import { beganUnlike } from '../../core/analysis/one-speed.ts';
import { idOf, type Identity } from '../../core/analysis/studies/fleet-rows.ts';
import { applied, type Plan } from '../../core/changes/plan.ts';
import { joinFigures, NO_FIGURES, type Figures } from '../../core/drives/figures.ts';
import { metricSpec } from '../../core/drives/metrics.ts';
import { InputError } from '../../core/text/input-error.ts';
import { formatQuantity } from '../../core/text/units.ts';
import { namesInWords } from '../../core/vehicle/sharing.ts';
import { inform, studio, task } from '../store/index.ts';
import { write } from '../store/saving.ts';
import { counted } from '../values/wording.ts';
import { driveFleet, runFleet, startWork, useFleet } from './fleet-state.ts';
import type { Proposal, Watch } from './fleet-state.ts';
import { stopSpeedOf, type Line } from './lines.ts';
import { inputOf, requestsFor, type Request } from './requests.ts';

// Curing and balancing both end in a proposal: a plan, and the fleet as it drives with that plan.

interface Found {
  plan: Plan;
  /** Each vehicle that was tried, and what there is to say of it. */
  outcomes: (Identity & { isDone: boolean; remarks: string[] })[];
}

const NO_STOP: Figures = {
  ...NO_FIGURES,
  metrics: { brakingDistance: null },
  withheld: { brakingDistance: 'not the same speed' },
};

/** Drives the changed vehicles on the plan's own texts. */
async function linesAfter(
  found: Found,
  request: Request,
  lines: readonly Line[],
  signal: AbortSignal,
): Promise<Line[]> {
  const changed = new Set(found.outcomes.filter(({ isDone }) => isDone).map(idOf));
  const entries = request.entries.filter((entry) => changed.has(idOf(entry)));
  const drafts = applied(request.drafts, found.plan);
  const withFiles = request.withFiles?.map(
    (file) => drafts.find(({ path }) => path === file.path) ?? file,
  );
  const rows = await driveFleet(
    { ...request, entries, drafts, withFiles },
    { signal },
    stopSpeedOf(lines),
  );
  const after = new Map(rows.map((row) => [idOf(row), row]));
  return lines.map((before) => {
    const row = after.get(idOf(before));
    if (!row) return before;
    const stop = beganUnlike('brakingDistance', before, row) && joinFigures(row, NO_STOP);
    return { ...row, ...stop, label: before.label, keys: before.keys, outliers: [], before };
  });
}

function propose(
  verb: string,
  doing: string,
  find: (request: Request, watch: Watch) => Promise<Found>,
): void {
  const { result } = useFleet.getState();
  if (!result) return;
  const { lines } = result;
  const requests = requestsFor({ kind: 'all' });
  const labels = new Map(lines.map((line) => [idOf(line), line.label]));
  const work = async (watch: Watch) => {
    const found = await find(requests.b, watch);
    const { plan, outcomes } = found;
    const done = outcomes.filter(({ isDone }) => isDone).length;
    const remarks = outcomes
      .toSorted((p, q) => Number(p.isDone) - Number(q.isDone))
      .flatMap((one) => one.remarks.map((remark) => `${labels.get(idOf(one))}: ${remark}`));
    if (plan.others.length > 0) remarks.unshift(`This also changes ${namesInWords(plan.others)}.`);
    const summary = `${verb} ${done} of ${counted(outcomes.length, 'vehicle')}.`;
    const after = await linesAfter(found, requests.b, lines, watch.signal);
    return { proposal: { summary, plan, remarks, lines: after } };
  };
  startWork(requests, work, doing);
}

const messageOf = ({ message }: { message: string }): string => message;

export function cureAll(code: string, lines: readonly Line[]): void {
  const ids = new Set(lines.map(idOf));
  propose('Cured', 'Curing', async (now, watch) => {
    const { home, request } = inputOf(now);
    const entries = request.entries.filter((entry) => ids.has(idOf(entry)));
    const input = { home, request: { ...request, entries, code } };
    const { vehicles, changes } = await task('cureFleet', input, { ...watch, drafts: now.drafts });
    const outcomes = vehicles.map(({ cure, problem, ...identity }) => ({
      ...identity,
      isDone: !!cure,
      remarks: problem ? [`not cured. ${problem.message}`] : (cure?.findings ?? []).map(messageOf),
    }));
    return { plan: changes, outcomes };
  });
}

export function tuneToAims(): void {
  const { aims } = useFleet.getState();
  const { speedUnit } = studio();
  const moved = (metric: string, values: (number | null)[]): string => {
    const { label = metric, unit = '' } = metricSpec(metric) ?? {};
    const [from, to] = values.map((value) => formatQuantity(value, unit, speedUnit));
    return `${label} goes from ${from} to ${to} too.`;
  };
  propose('Tuned', 'Tuning', async (now, watch) => {
    const { home, request } = inputOf(now);
    const entries = request.entries
      .map((entry) => ({ ...entry, aim: aims.get(idOf(entry)) }))
      .filter(({ aim }) => aim);
    const input = { home, request: { ...request, entries, labelled: true } };
    const { vehicles, changes } = await task('tuneFleet', input, { ...watch, drafts: now.drafts });
    const outcomes = vehicles.map(({ tuned, problem, ...identity }) => ({
      ...identity,
      isDone: !!tuned?.reached,
      remarks: tuned?.reached
        ? [
            ...tuned.sideEffects.map(({ metric, before, after }) => moved(metric, [before, after])),
            ...[...tuned.diagnostics, ...tuned.findings].map(messageOf),
          ]
        : [`left as it was. ${tuned?.reason ?? problem?.message}`],
    }));
    return { plan: changes, outcomes };
  });
}

export const discardProposal = (): void => useFleet.setState({ proposal: undefined });

/** Writes it as one change set, with any unsaved edits of the same files. Resolves to whether it did. */
export async function saveProposal({ plan, lines }: Proposal): Promise<boolean> {
  const { documents } = studio();
  const open = plan.files.filter(({ path }) => path in documents);
  const edited = open.find(({ path, before }) => documents[path].text !== (before ?? ''));
  if (edited)
    throw new InputError('It was edited after these changes were found. Find them again', {
      file: edited.path,
    });
  const files = plan.files.map((file) =>
    open.includes(file) ? { ...file, before: documents[file.path].savedText || null } : file,
  );
  if (!(await write({ title: plan.title, files }))) return false;
  const aims = new Map(useFleet.getState().aims);
  for (const line of lines) if (line.before) aims.delete(idOf(line));
  useFleet.setState({ aims, finding: undefined });
  inform(`Saved ${counted(files.length, 'file')}.`);
  runFleet();
  return true;
}
