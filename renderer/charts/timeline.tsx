import { IconRuler2, IconZoomIn, IconZoomOut, IconZoomReset } from '@tabler/icons-react';
import { wholeDrive } from '../../core/charts/side-run.ts';
import { Choices, ToolButton } from './controls.tsx';
import {
  clearMark,
  setCursor,
  setMark,
  setProgress,
  useCursor,
  zoomBy,
  zoomOut,
} from './cursor.ts';
import { useSideRuns } from './side-runs.ts';

const AXES = { time: 'Time', distance: 'Distance' };
/** The unit of each, the slider's step in it, and the decimals shown. */
const MEASURES = { time: ['s', 0.02, 2], distance: ['m', 0.5, 1] } as const;

/** The cursor as a slider over the whole drive, on which the zoomed part is marked. */
export function Timeline() {
  const sideRuns = useSideRuns();
  const { progress, cursor, mark, zoom } = useCursor();
  const [unit, step, decimals] = MEASURES[progress];
  const end = wholeDrive(sideRuns, progress)[1];
  const place = `${cursor.toFixed(decimals)} ${unit}`;
  const share = (length: number): string => `${(100 * length) / end}%`;
  return (
    <>
      <Choices label="Axis" options={AXES} value={progress} onChange={setProgress} />
      <span className="timeline">
        {zoom && <i style={{ left: share(zoom[0]), width: share(zoom[1] - zoom[0]) }} />}
        <input
          type="range"
          aria-label="Cursor"
          aria-valuetext={place}
          min={0}
          max={end}
          step={step}
          value={cursor}
          onChange={(event) => setCursor(event.currentTarget.valueAsNumber)}
        />
      </span>
      <span className="cursor-place">
        {place}
        {mark !== undefined && (
          <span className="faint"> Δ {Math.abs(cursor - mark).toFixed(decimals)}</span>
        )}
      </span>
    </>
  );
}

export function ZoomButtons() {
  const isZoomed = useCursor((state) => state.zoom !== undefined);
  const hasMark = useCursor((state) => state.mark !== undefined);
  const cursor = (): number => useCursor.getState().cursor;
  return (
    <>
      <ToolButton
        label="Second cursor"
        icon={IconRuler2}
        pressed={hasMark}
        onClick={() => (hasMark ? clearMark() : setMark(cursor()))}
      />
      <ToolButton label="Zoom in" icon={IconZoomIn} onClick={() => zoomBy(2, cursor())} />
      <ToolButton
        label="Zoom out"
        icon={IconZoomOut}
        disabled={!isZoomed}
        onClick={() => zoomBy(0.5, cursor())}
      />
      <ToolButton
        label="Show the whole drive"
        icon={IconZoomReset}
        disabled={!isZoomed}
        onClick={zoomOut}
      />
    </>
  );
}
