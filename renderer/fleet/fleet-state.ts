import { create } from 'zustand';
import { beganUnlike } from '../../core/analysis/one-speed.ts';
import type { FleetRow } from '../../core/analysis/studies/fleet-rows.ts';
import { tryAction, isDirty, studio, task, useStudio } from '../store/index.ts';
import { pairUp, type Line } from './lines.ts';
import {
  requestsFor,
  sameRequest,
  sharedFileOfB,
  type Request,
  type Requests,
  type Scope,
} from './requests.ts';

/** Apart from the view, so that a long run goes on while another view is in front. */
interface FleetState {
  scope: Scope;
  /** The user picked the scope, so it no longer follows what is being edited. */
  picked: boolean;
  result?: { requests: Requests; ofA?: FleetRow[]; lines: Line[] };
  /** Counted in drives of one vehicle on one side. */
  running?: { requests: Requests; done: number; total: number; controller: AbortController };
  cancelled: boolean;
}

export const useFleet = create<FleetState>(() => ({
  scope: 'all',
  picked: false,
  cancelled: false,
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
  setState({ scope, picked, result: undefined, cancelled: false });
}

/** Turns to the users of a shared file once it is edited, and back when B has no such file. */
export function followEdits(): void {
  const { scope, picked } = getState();
  const shared = sharedFileOfB();
  if (!shared && scope !== 'all') setScope('all', false);
  const document = shared && studio().documents[shared.path];
  if (picked || scope !== 'all' || !document || !isDirty(document)) return;
  if (requestsFor('users').b.entries.length > 0) setScope('users', false);
}

/** Whether the newest run, finished or not, is of the files as they are now. */
export function isUpToDate(): boolean {
  const { scope, running, result } = getState();
  const [ran, wanted] = [(running ?? result)?.requests, requestsFor(scope)];
  return ran !== undefined && sameRequest(ran.a, wanted.a) && sameRequest(ran.b, wanted.b);
}

const stopSpeedOf = (rows: readonly FleetRow[]): number | undefined =>
  rows.find(({ stopSpeeds }) => 'brakingDistance' in stopSpeeds)?.stopSpeeds.brakingDistance;

export function runFleet(): void {
  stop();
  const { scope, result } = getState();
  const requests = requestsFor(scope);
  const controller = new AbortController();
  const { signal } = controller;
  const known = sameRequest(result?.requests.a, requests.a) ? result?.ofA : undefined;
  const count = requests.b.entries.length;
  const total = requests.a && !known ? 2 * count : count;

  const report = (done: number): void => {
    if (!signal.aborted) setState({ running: { requests, done, total, controller } });
  };
  const { home = '' } = studio().folder;
  const drive = (
    { entries, withFiles, drafts }: Request,
    from: number,
    brakeFrom?: number,
  ): Promise<FleetRow[]> =>
    task(
      'fleet',
      { home, request: { entries, withFiles, brakeFrom } },
      { signal, drafts, onProgress: ({ done }) => report(from + done) },
    );

  report(0);
  setState({ cancelled: false });
  tryAction(async () => {
    try {
      const ofA = requests.a && (known ?? (await drive(requests.a, 0)));
      const ofB = await drive(requests.b, total - count, ofA && stopSpeedOf(ofA));
      // If B's slowest is slower than A's, then A's stops must be taken again, from that speed.
      const isUnlike = ofA?.some((row, i) => beganUnlike('brakingDistance', row, ofB[i]));
      const alike =
        requests.a && isUnlike ? await drive(requests.a, total - count, stopSpeedOf(ofB)) : ofA;
      signal.throwIfAborted();
      const lines = alike ? pairUp(alike, ofB) : ofB;
      setState({ result: { requests, ofA, lines }, running: undefined });
    } catch (error) {
      if (signal.aborted) return;
      cancelFleet();
      throw error;
    }
  });
}

useStudio.subscribe(({ folder }, before) => {
  if (folder.home !== before.folder.home) setScope('all', false);
});
