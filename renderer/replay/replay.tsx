import { Button } from '@mantine/core';
import { IconSteeringWheel } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import type { SideRun } from '../../core/charts/side-run.ts';
import { Nothing } from '../charts/chart-card.tsx';
import { Choices } from '../charts/controls.tsx';
import { useCursor } from '../charts/cursor.ts';
import { useSideRuns } from '../charts/side-runs.ts';
import { Timeline } from '../charts/timeline.tsx';
import { useView } from '../charts/use-view.ts';
import { DriveYourself } from './drive-yourself.tsx';
import { ghostAt, trailOf } from './ghost.ts';
import { PlayButton } from './playback.tsx';
import { Stage } from './stage.tsx';

const CAMERAS = { both: 'Both', a: 'A', b: 'B', course: 'Course' };
const RATES = { normal: '1×', slow: '¼×', fast: '4×' };
const RATE_VALUES = { slow: 0.25, normal: 1, fast: 4 };
/** Behind a followed car, in samples. */
const TRAIL = 200;
/** Vehicle lengths shown around a followed car. */
const ROOM = 1.1;

/** A and B as ghost cars at the cursor's moment, or B under the keyboard. */
export function Replay() {
  const sideRuns = useSideRuns();
  const [isDriving, setDriving] = useState(false);
  const [camera, setCamera] = useView('camera', CAMERAS);
  const [rate, setRate] = useView('replay-rate', RATES);
  if (sideRuns.length === 0) return <Nothing />;
  if (isDriving) return <DriveYourself onLeave={() => setDriving(false)} />;
  return (
    <div className="chart-pane">
      <div className="chart-tools">
        <span className="faint">Follow</span>
        <Choices label="Follow" options={CAMERAS} value={camera} onChange={setCamera} />
        <span className="spacer" />
        <Button
          size="compact-xs"
          variant="default"
          leftSection={<IconSteeringWheel size={14} />}
          onClick={() => setDriving(true)}
        >
          Drive it yourself
        </Button>
      </div>
      <AtCursor sideRuns={sideRuns} camera={camera} />
      <div className="chart-tools transport">
        <PlayButton rate={RATE_VALUES[rate]} />
        <Choices label="Pace" options={RATES} value={rate} onChange={setRate} />
        <Timeline />
      </div>
    </div>
  );
}

function AtCursor({ sideRuns, camera }: { sideRuns: SideRun[]; camera: keyof typeof CAMERAS }) {
  const { progress, cursor } = useCursor();
  const whole = useMemo(
    () =>
      sideRuns.flatMap((sideRun, index) => {
        const trail = trailOf(sideRun, 0, sideRun.run.channels.time.length - 1);
        // One runs back to the start and the other on from it, so that they make one line.
        return index === 0 ? trail : trail.reverse();
      }),
    [sideRuns],
  );
  const isWhole = camera === 'course';
  const ghosts = sideRuns.map((one) => ghostAt(one, progress, cursor, isWhole ? Infinity : TRAIL));
  const chosen = ghosts.filter(({ side }) => side === camera);
  return (
    <Stage
      scene={sideRuns[sideRuns.length - 1].run.scene}
      ghosts={ghosts}
      followed={chosen.length > 0 ? chosen : ghosts}
      whole={whole}
      room={isWhole ? undefined : ROOM}
    />
  );
}
