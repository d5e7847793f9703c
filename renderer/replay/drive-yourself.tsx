import { Button, Kbd } from '@mantine/core';
import { useEffect, useMemo, useReducer, useRef, useState, type KeyboardEvent } from 'react';
import { attempt, unwrap } from '../../core/analysis/outcome.ts';
import { readScript } from '../../core/drives/read-script.ts';
import { resolveSetup } from '../../core/games/setup.ts';
import { STEP } from '../../core/physics/constants.ts';
import { InputError } from '../../core/text/input-error.ts';
import { Nothing } from '../charts/chart-card.tsx';
import { tryAction, driveFile, newDocument, setDrive, studio } from '../store/index.ts';
import { meanLoad, type Ghost } from './ghost.ts';
import { KeyboardDrive, type Control } from './keyboard-drive.ts';
import { everyFrame } from './playback.tsx';
import { carPose, type Spot } from './pose.ts';
import { Stage } from './stage.tsx';

/** By the key's place, so that W A S D lie together on any layout. */
const CONTROLS: Partial<Record<string, Control>> = {
  ArrowUp: 'forward',
  KeyW: 'forward',
  ArrowDown: 'back',
  KeyS: 'back',
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  Space: 'handbrake',
  KeyB: 'boost',
  KeyI: 'noseDown',
  KeyK: 'noseUp',
  KeyJ: 'rollLeft',
  KeyL: 'rollRight',
};
/** Vehicle lengths shown around the car: enough to see a bend coming. */
const ROOM = 6;
/** The trail has a point every so many steps, and this many points. */
const TRAIL_STRIDE = 5;
const TRAIL_POINTS = 240;

/** B's last good setup at the start of the chosen drive's ground. */
function start() {
  const { setup } = studio().results.b;
  if (!setup) throw new InputError('B can’t be driven');
  const vehicle = resolveSetup(setup);
  const keyboard = new KeyboardDrive(vehicle, readScript(driveFile()));
  const info = vehicle.describe();
  const atRest = keyboard.drive.latest();
  const { x, z } = keyboard.scene.course ?? { x: [], z: [] };
  const stride = Math.ceil(z.length / TRAIL_POINTS);
  const course = Array.from(z, (at, i): Spot => [x[i], 0, at]).filter((_, i) => i % stride === 0);
  const trail: Spot[] = [];
  return { keyboard, info, course, trail, wheelLoad: meanLoad(info, (name) => atRest[name]) };
}

export function DriveYourself({ onLeave }: { onLeave: () => void }) {
  const [session, restart] = useReducer(
    () => attempt(start),
    undefined,
    () => attempt(start),
  );
  if (session.ok) return <Driving session={session.value} onRestart={restart} onLeave={onLeave} />;
  return (
    <Nothing>
      {session.problem.message}
      <Button mt="sm" size="compact-xs" variant="default" onClick={onLeave}>
        Back to the replay
      </Button>
    </Nothing>
  );
}

interface DrivingProps {
  session: ReturnType<typeof start>;
  onRestart: () => void;
  onLeave: () => void;
}

function Driving({ session, onRestart, onLeave }: DrivingProps) {
  const { keyboard, info, course, trail, wheelLoad } = session;
  const { drive } = keyboard;
  const seat = useRef<HTMLDivElement>(null);
  const held = useMemo(() => new Set<Control>(), []);
  /** The clock runs from a key press until the keyboard goes elsewhere. */
  const [running, setRunning] = useState<KeyboardDrive>();
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);

  useEffect(() => seat.current?.focus(), [session]);
  useEffect(() => {
    if (running !== keyboard) return undefined;
    let owed = 0;
    const advance = (): void => {
      const { x, y, z } = drive.model.chassis.body.position;
      if (drive.motion.steps % TRAIL_STRIDE === 0) trail.unshift([x, y, z]);
      trail.length = Math.min(trail.length, TRAIL_POINTS);
      keyboard.step(held);
    };
    return everyFrame((seconds) => {
      const outcome = attempt(() => {
        for (owed += seconds; owed >= STEP && !keyboard.isFull; owed -= STEP) advance();
      });
      if (outcome.ok) return redraw();
      tryAction(() => unwrap(outcome));
      onLeave();
    });
  }, [running, keyboard, drive, held, trail, onLeave]);

  const hasDriven = drive.motion.steps > 0;
  function keep(): void {
    if (!hasDriven) return;
    setDrive(newDocument('my-drive.yaml', keyboard.toScript('My drive')));
    onLeave();
  }

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const control = CONTROLS[event.code];
    const command = { KeyR: onRestart, Enter: keep, Escape: onLeave }[event.code];
    if (!control && !command) return;
    event.preventDefault();
    command?.();
    if (!control) return;
    held.add(control);
    setRunning(keyboard);
  }

  const values = drive.latest();
  const sample = (name: string): number => values[name];
  const pose = carPose(info, sample);
  const ghosts: Ghost[] = [
    { side: 'b', info, sample, pose, trail: [pose.centre, ...trail], wheelLoad },
  ];
  const small = { size: 'compact-xs', variant: 'default' };
  return (
    <div className="chart-pane">
      <div className="chart-tools">
        <span role="timer" className="cursor-place">
          {values.time.toFixed(1)} s
        </span>
        <span className="faint">{running !== keyboard && hasDriven && 'paused'}</span>
        <span className="spacer" />
        <Button {...small} onClick={onRestart}>
          Start again
        </Button>
        <Button {...small} variant="filled" disabled={!hasDriven} onClick={keep}>
          Save as a drive
        </Button>
        <Button {...small} onClick={onLeave}>
          Leave
        </Button>
      </div>
      <div
        ref={seat}
        className="seat"
        role="application"
        aria-label="Drive with the arrow keys"
        tabIndex={0}
        onKeyDown={press}
        onKeyUp={({ code }) => CONTROLS[code] && held.delete(CONTROLS[code])}
        onBlur={() => (held.clear(), setRunning(undefined))}
      >
        <Stage
          scene={keyboard.scene}
          ghosts={ghosts}
          followed={ghosts}
          whole={course.length > 0 ? course : ghosts[0].trail}
          room={ROOM}
        />
      </div>
      <p className="chart-tools transport keys faint">
        <Kbd>↑ ← ↓ →</Kbd> or <Kbd>W A S D</Kbd> drive <Kbd>Space</Kbd> handbrake{' '}
        {!info.gearing && (
          <>
            <Kbd>I J K L</Kbd> pitch and roll{' '}
          </>
        )}
        <Kbd>R</Kbd> start again <Kbd>Enter</Kbd> save <Kbd>Esc</Kbd> leave
      </p>
    </div>
  );
}
