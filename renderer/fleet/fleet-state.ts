import { create } from 'zustand';
import { beganUnlike } from '../../core/analysis/one-speed.ts';
import { unwrap } from '../../core/analysis/outcome.ts';
import type { FleetRow } from '../../core/analysis/studies/fleet-rows.ts';
import type { Progress } from '../../core/analysis/studies/study.ts';
import type { OwnAim } from '../../core/analysis/studies/tune-fleet.ts';
import type { Plan } from '../../core/changes/plan.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { isDirty, jobs, sourceOf, studio, task, tryAction, useStudio } from '../store/index.ts';
import { pairUp, stopSpeedOf, type Line } from './lines.ts';
import { EVERY_VEHICLE, inputOf, requestsFor, sameRequest } from './requests.ts';
import type { Request, Requests, Scope } from './requests.ts';

/** Changes that have been found and driven, and not saved. */
export interface Proposal {
  summary: string;
  plan: Plan;
  /** Who was left out and why, and what else the changes bring. */
  remarks: string[];
  /** The fleet as the plan would leave it. */
  lines: Line[];
}

/** Apart from the view, so that a long run goes on while another view is in front. */
interface FleetState {
  job: 'audit' | 'balance';
  scope: Scope;
  /** The user picked the scope, so it no longer follows what is being edited. */
  picked: boolean;
  /** The file of B that other vehicles can take too: a profile, or a tyre config. */
  shared?: SourceFile;
  result?: { requests: Requests; ofA?: FleetRow[]; lines: Line[] };
  running?: Progress & { requests: Requests; controller: AbortController; doing?: string };
  cancelled: boolean;
  /** Only the vehicles with this finding are shown. */
  finding?: string;
  /** The keys of the files that are columns. */
  keys: string[];
  /** By `idOf`. */
  aims: ReadonlyMap<string, OwnAim>;
  proposal?: Proposal;
}

export const useFleet = create<FleetState>(() => ({
  job: 'audit',
  scope: EVERY_VEHICLE,
  picked: false,
  cancelled: false,
  keys: [],
  aims: new Map(),
}));
const { getState, setState } = useFleet;

function stop(): void {
  getState().running?.controller.abort();
  setState({ running: undefined });
}

export function cancelFleet(): void {
  stop();
  setState({ cancelled: true });
}

export function setScope(scope: Scope, picked = true): void {
  stop();
  setState({ scope, picked, result: undefined, proposal: undefined, cancelled: false });
}

/** A balance is of the vehicles as they are. */
export function setJob(job: FleetState['job']): void {
  if (job === 'balance' && getState().scope.kind !== 'all') setScope(EVERY_VEHICLE);
  setState({ job, finding: undefined });
}

/** By kind of file. Asking costs a survey of the file, so each kind is asked about once. */
const isSharedKind = new Map<string | undefined, boolean>();

async function sharedFileOfB(): Promise<SourceFile | undefined> {
  for (const { kind, ...file } of studio().resolved?.inUse ?? []) {
    if (!isSharedKind.has(kind))
      isSharedKind.set(kind, unwrap(await jobs('identify', { file }))?.role === 'profile');
    if (isSharedKind.get(kind)) return sourceOf(file);
  }
  return undefined;
}

/** Turns to the users of a shared file once it is edited, and back when B has another. */
export async function followEdits(): Promise<void> {
  const shared = await sharedFileOfB();
  setState({ shared });
  const { scope, picked, job, proposal } = getState();
  if (picked || job === 'balance' || proposal) return;
  const document = shared && studio().documents[shared.path];
  if (scope.kind !== 'all') {
    if (scope.file.path !== shared?.path) setScope(EVERY_VEHICLE, false);
  } else if (document && isDirty(document)) {
    const users = { kind: 'users', file: shared } as const;
    if (requestsFor(users).b.entries.length > 0) setScope(users, false);
  }
}

/** Whether the newest run, finished or not, is of the files as they are now. */
export function isUpToDate(): boolean {
  const { scope, running, result } = getState();
  const [ran, wanted] = [(running ?? result)?.requests, requestsFor(scope)];
  return ran !== undefined && sameRequest(ran.a, wanted.a) && sameRequest(ran.b, wanted.b);
}

export interface Watch {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** Starts long work in place of any other, shows its progress, and takes the state that it gives. */
export function startWork(
  requests: Requests,
  work: (watch: Watch) => Promise<Partial<FleetState>>,
  doing?: string,
): void {
  stop();
  const controller = new AbortController();
  const { signal } = controller;
  const onProgress = (progress: Progress): void => {
    if (!signal.aborted) setState({ running: { ...progress, requests, controller, doing } });
  };
  onProgress({ done: 0, total: requests.b.entries.length });
  setState({ cancelled: false, proposal: undefined });
  tryAction(async () => {
    try {
      const state = await work({ signal, onProgress });
      signal.throwIfAborted();
      setState({ ...state, running: undefined });
    } catch (error) {
      if (signal.aborted) return;
      cancelFleet();
      throw error;
    }
  });
}

export function driveFleet(
  request: Request,
  watch: Partial<Watch>,
  brakeFrom?: number,
): Promise<FleetRow[]> {
  const input = inputOf(request);
  const asked = { ...input, request: { ...input.request, brakeFrom } };
  return task('fleet', asked, { ...watch, drafts: request.drafts });
}

async function withKeys(lines: Line[], request: Request, keys: string[]): Promise<Line[]> {
  const values =
    keys.length > 0
      ? await task('fleetKeys', { ...inputOf(request), keys }, { drafts: request.drafts })
      : [];
  return lines.map((line, i) => ({ ...line, keys: values.at(i) }));
}

/** Drives nothing. Throws `InputError` for a key that no vehicle has. */
export async function setKeys(keys: string[]): Promise<void> {
  const { result } = getState();
  if (!result) return;
  const lines = await withKeys(result.lines, result.requests.b, keys);
  if (getState().result === result) setState({ keys, result: { ...result, lines } });
}

export function runFleet(): void {
  const { scope, result } = getState();
  const requests = requestsFor(scope);
  const known = sameRequest(result?.requests.a, requests.a) ? result?.ofA : undefined;
  // Progress is counted in vehicles on one side.
  const count = requests.b.entries.length;
  const total = requests.a && !known ? 2 * count : count;

  startWork(requests, async ({ signal, onProgress }) => {
    const from = (start: number): Watch => ({
      signal,
      onProgress: ({ done }) => onProgress({ done: start + done, total }),
    });
    const ofA = requests.a && (known ?? (await driveFleet(requests.a, from(0))));
    const ofB = await driveFleet(requests.b, from(total - count), ofA && stopSpeedOf(ofA));
    // If B's slowest is slower than A's, then A's stops must be taken again, from that speed.
    const isUnlike = ofA?.some((row, i) => beganUnlike('brakingDistance', row, ofB[i]));
    const alike =
      requests.a && isUnlike
        ? await driveFleet(requests.a, from(total - count), stopSpeedOf(ofB))
        : ofA;
    const bare = alike ? pairUp(alike, ofB) : ofB;
    // These vehicles may lack a key that the last ones had. Its column then goes.
    const lines = await withKeys(bare, requests.b, getState().keys).catch(() => undefined);
    return { result: { requests, ofA, lines: lines ?? bare }, ...(!lines && { keys: [] }) };
  });
}

useStudio.subscribe(({ folder }, before) => {
  if (folder.home === before.folder.home) return;
  setScope(EVERY_VEHICLE, false);
  setState({ finding: undefined, keys: [], aims: new Map() });
});
