import { useMemo } from 'react';
import { create } from 'zustand';
import type { Extent } from '../../core/charts/scale.ts';
import { sampleAt, wholeDrive, type Progress, type TraceView } from '../../core/charts/side-run.ts';
import { useStudio } from '../store/index.ts';
import { currentSideRuns } from './side-runs.ts';

/** The least that can be shown, in seconds or metres: ten samples of a drive. */
const NARROWEST = 0.2;

/** The cursors and the zoom are in seconds or in metres, as `progress` says. */
interface CursorState {
  progress: Progress;
  cursor: number;
  /** The second cursor, from which differences are taken. */
  mark?: number;
  /** Absent for the whole drive. */
  zoom?: Extent;
}

/** Apart from the studio's store, so that a moving cursor wakes only what shows it. */
export const useCursor = create<CursorState>(() => ({ progress: 'time', cursor: 0 }));
const { getState, setState } = useCursor;

export const driveEnd = (): number => wholeDrive(currentSideRuns(), getState().progress)[1];
const withinDrive = (at: number): number => Math.max(0, Math.min(driveEnd(), at));

/** The distance that B's run has reached at a time, or the time at a distance. */
function convert(at: number, from: Progress, to: Progress): number {
  const run = currentSideRuns().at(-1)?.run;
  return run && from !== to ? run.channels[to][sampleAt(run, from, at)] : at;
}

/** Points every chart and the replay at a moment of B's drive, in seconds. */
export const moveCursorTo = (time: number): void =>
  setCursor(convert(time, 'time', getState().progress));

/** It pans the charts when it would leave them. */
export function setCursor(at: number): void {
  const cursor = withinDrive(at);
  const { zoom } = getState();
  setState({ cursor });
  if (zoom && (cursor < zoom[0] || cursor > zoom[1])) panBy(cursor - (zoom[0] + zoom[1]) / 2);
}

export const setMark = (at: number): void => setState({ mark: withinDrive(at) });
export const clearMark = (): void => setState({ mark: undefined });

export function setProgress(progress: Progress): void {
  const { cursor, mark, zoom, progress: before } = getState();
  const moved = (at: number): number => convert(at, before, progress);
  setState({ progress, cursor: moved(cursor), mark: mark && moved(mark) });
  if (zoom) zoomTo([moved(zoom[0]), moved(zoom[1])]);
}

export const zoomOut = (): void => setState({ zoom: undefined });

function zoomTo([from, to]: Extent): void {
  const end = driveEnd();
  const span = Math.max(NARROWEST, Math.abs(to - from));
  const start = Math.max(0, Math.min(end - span, from, to));
  setState({ zoom: span < end ? [start, start + span] : undefined });
}

/** Above 1 it zooms in. `about` keeps its place on the screen. */
export function zoomBy(factor: number, about: number): void {
  const [from, to] = getState().zoom ?? [0, driveEnd()];
  const possible = Math.min(factor, (to - from) / NARROWEST);
  zoomTo([about + (from - about) / possible, about + (to - about) / possible]);
}

export function panBy(change: number): void {
  const { zoom } = getState();
  if (zoom) zoomTo([zoom[0] + change, zoom[1] + change]);
}

export function useTraceView(): TraceView {
  const progress = useCursor((state) => state.progress);
  const zoom = useCursor((state) => state.zoom);
  const speed = useStudio((state) => state.speedUnit);
  return useMemo(() => ({ progress, zoom, speed }), [progress, zoom, speed]);
}

// The cursors stay put through edits, so that one moment can be watched while it is tuned.
useStudio.subscribe((now, before) => {
  if (now.drive !== before.drive) setState({ cursor: 0, mark: undefined, zoom: undefined });
  if (now.results === before.results) return;
  const { cursor, mark, zoom } = getState();
  setState({ cursor: withinDrive(cursor), mark: mark && withinDrive(mark) });
  if (zoom && zoom[1] > driveEnd()) zoomTo(zoom);
});
