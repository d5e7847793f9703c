import { Button } from '@mantine/core';
import { IconSteeringWheel } from '@tabler/icons-react';
import { useMemo } from 'react';
import type { SideRun } from '../../core/charts/side-run.ts';
import { Nothing } from '../charts/chart-card.tsx';
import { Choices } from '../charts/controls.tsx';
import { useCursor } from '../charts/cursor.ts';
import { useSideRuns } from '../charts/side-runs.ts';
import { Timeline } from '../charts/timeline.tsx';
import { useView } from '../charts/use-view.ts';
import type { Actor } from './actor.ts';
import { Instruments } from './instruments.tsx';
import { DriveYourself } from './live/drive-yourself.tsx';
import { takeTheWheel, useLive } from './live/live-state.ts';
import { momentOf } from './moment.ts';
import { PlayButton } from './playback.tsx';
import { SceneTools } from './scene-tools.tsx';
import type { Followed } from './scene/cameras.ts';
import { Track } from './scene/track.ts';
import { Stage } from './stage.tsx';
import { useModels } from './use-models.ts';
import './replay.css';

const FOLLOWED: Record<Followed, string> = { both: 'Both', a: 'A', b: 'B', course: 'Course' };
const RATES = { normal: '1×', slow: '¼×', fast: '4×' };
const RATE_VALUES = { slow: 0.25, normal: 1, fast: 4 };

/** B and the ghost of A at the cursor's moment, or one of them under the user's hands. */
export default function ReplayPane() {
  const sideRuns = useSideRuns();
  const isDriving = useLive(({ isOpen }) => isOpen);
  const [followed, setFollowed] = useView('camera', FOLLOWED);
  const [rate, setRate] = useView('replay-rate', RATES);
  if (isDriving) return <DriveYourself />;
  if (sideRuns.length === 0) return <Nothing />;
  return (
    <div className="chart-pane replay">
      <div className="chart-tools">
        <SceneTools followed={followed}>
          <Choices label="Follow" options={FOLLOWED} value={followed} onChange={setFollowed} />
        </SceneTools>
      </div>
      <AtCursor sideRuns={sideRuns} followed={followed} />
      <div className="chart-tools transport">
        <PlayButton rate={RATE_VALUES[rate]} />
        <Choices label="Pace" options={RATES} value={rate} onChange={setRate} />
        <Timeline />
      </div>
    </div>
  );
}

function AtCursor({ sideRuns, followed }: { sideRuns: SideRun[]; followed: Followed }) {
  const { progress, cursor } = useCursor();
  const models = useModels();
  const tracks = useMemo(() => sideRuns.map(({ info, run }) => Track.of(info, run)), [sideRuns]);
  const actors = sideRuns.map(({ side, info, run }, index): Actor => ({
    side,
    isGhost: side === 'a' && sideRuns.length > 1,
    info,
    body: run.body,
    model: models[side],
    moment: momentOf(run, progress, cursor),
    track: tracks[index],
  }));
  return (
    <>
      <Stage scene={sideRuns[sideRuns.length - 1].run.scene} actors={actors} followed={followed}>
        <Button
          className="take-wheel"
          size="compact-xs"
          variant="default"
          leftSection={<IconSteeringWheel size={14} />}
          onClick={takeTheWheel}
        >
          Drive it yourself
        </Button>
      </Stage>
      <Instruments actors={actors} />
    </>
  );
}
