import { Button, Kbd } from '@mantine/core';
import {
  IconDeviceGamepad2,
  IconPlayerPause,
  IconPlayerPlay,
  IconRotate,
} from '@tabler/icons-react';
import { useEffect, useReducer, useRef } from 'react';
import { SIDE_NAMES } from '../../../core/charts/chart.ts';
import { Nothing } from '../../charts/chart-card.tsx';
import { Choices, ToolButton } from '../../charts/controls.tsx';
import { useStudio } from '../../store/index.ts';
import type { Actor } from '../actor.ts';
import { Instruments } from '../instruments.tsx';
import { everyFrame } from '../playback.tsx';
import { SceneTools } from '../scene-tools.tsx';
import { Stage } from '../stage.tsx';
import { useModels } from '../use-models.ts';
import { Dash } from './dash.tsx';
import { ACTIONS, chooseGears, driveSide, hasDriven, useLive, wantsManual } from './live-state.ts';
import { useControls } from './use-controls.ts';

const GEARS = { automatic: 'Auto', manual: 'Manual' };
const SMALL = { size: 'compact-xs', variant: 'default' };

export function DriveYourself() {
  const { scene, vehicle, side, isRunning, ended } = useLive();
  const isManual = useStudio(({ views }) => wantsManual(views)) && !!vehicle?.shiftsByHand;
  const seat = useRef<HTMLDivElement>(null);
  const pads = useControls(seat);
  const isReady = !!scene && !!vehicle;
  const backToSeat = (): void => seat.current?.focus();
  useEffect(backToSeat, [isReady]);
  if (!isReady && !ended) return <div className="chart-pane" aria-busy />;
  if (!isReady)
    return (
      <Nothing>
        {ended}
        <Button mt="sm" {...SMALL} onClick={ACTIONS.leave}>
          Back to the replay
        </Button>
      </Nothing>
    );

  const isUnderWay = isRunning || hasDriven();
  return (
    // A button that the mouse pressed would otherwise take the keys.
    <div className="chart-pane replay" onMouseUp={backToSeat}>
      <div className="chart-tools">
        <SceneTools>
          <Choices label="Side to drive" options={SIDE_NAMES} value={side} onChange={driveSide} />
          {vehicle.shiftsByHand && (
            <fieldset
              disabled={isUnderWay}
              title={isUnderWay ? 'Start again to change this' : undefined}
            >
              <Choices
                label="Gears"
                options={GEARS}
                value={isManual ? 'manual' : 'automatic'}
                onChange={chooseGears}
              />
            </fieldset>
          )}
        </SceneTools>
      </div>
      <div
        ref={seat}
        className="seat"
        role="application"
        aria-label="Drive with the arrow keys"
        tabIndex={0}
      >
        <UnderWay />
      </div>
      <div className="chart-tools transport">
        <ToolButton
          label={isRunning ? 'Pause' : 'Go on'}
          icon={isRunning ? IconPlayerPause : IconPlayerPlay}
          disabled={!!ended}
          onClick={ACTIONS.pause}
        />
        <ToolButton label="Start again" icon={IconRotate} onClick={ACTIONS.restart} />
        <Keys hasPad={pads > 0} isManual={isManual} flies={!vehicle.info.gearing} />
        <Button {...SMALL} variant="filled" disabled={!isUnderWay} onClick={ACTIONS.keep}>
          Save as a drive
        </Button>
        <Button {...SMALL} onClick={ACTIONS.leave}>
          Leave
        </Button>
      </div>
    </div>
  );
}

/** The part that is redrawn with every frame. */
function UnderWay() {
  const { scene, vehicle, side, film, track, isRunning, wasChanged, ended, refused } = useLive();
  const model = useModels()[side];
  const isStale = useStudio(({ results }) => results[side].stale);
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  useEffect(
    () => (isRunning ? everyFrame((seconds) => (film.play(seconds), redraw())) : undefined),
    [isRunning, film],
  );
  if (!scene || !vehicle || !film.latest) return null;

  const actor: Actor = {
    ...vehicle,
    side,
    isGhost: false,
    model,
    moment: film.moment(isRunning),
    track,
  };
  const { time } = film.latest;
  const state = time === 0 ? 'ready' : 'paused';
  const behind =
    (isStale || refused) && `Still driving the last good ${SIDE_NAMES[side]}. ${refused ?? ''}`;
  return (
    <>
      <Stage scene={scene} actors={[actor]} followed={side}>
        <Dash actor={actor} />
        <p className="live-state">
          <span role="timer">{time.toFixed(1)} s</span>
          {!isRunning && !ended && <span>{state}</span>}
          {wasChanged && (
            <span title="Saved as a drive, its inputs drive each side as it is then, from the start">
              changed on the way
            </span>
          )}
          <span role="status">{ended ?? behind}</span>
        </p>
      </Stage>
      <Instruments actors={[actor]} />
    </>
  );
}

function Keys({ hasPad, isManual, flies }: { hasPad: boolean; isManual: boolean; flies: boolean }) {
  const hints = [
    ['W A S D', 'RT LT', 'drive'],
    flies ? ['I J K L', 'Right stick', 'tilt'] : ['Space', 'A', 'handbrake'],
    ...(isManual ? [['Q E', 'LB RB', 'shift']] : []),
    ['F', 'Y', 'A or B'],
  ];
  return (
    <span className="keys faint">
      {hasPad && <IconDeviceGamepad2 size={16} role="img" aria-label="A gamepad is connected" />}
      {hints.map(([keys, buttons, does]) => (
        <span key={does}>
          <Kbd>{hasPad ? buttons : keys}</Kbd> {does}
        </span>
      ))}
    </span>
  );
}
