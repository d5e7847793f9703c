import { IconArrowsUpRight, IconCamera, IconCircleHalf2, IconRipple } from '@tabler/icons-react';
import { useMemo, type ReactNode } from 'react';
import { Choices, ToolButton } from '../charts/controls.tsx';
import { useView } from '../charts/use-view.ts';
import { setView, useStudio } from '../store/index.ts';
import { saveScenePicture } from './save-scene.ts';
import { CAMERAS, type CameraName, type Followed } from './scene/cameras.ts';
import type { Extras } from './scene/figure.ts';

const EXTRAS = [
  ['forces', 'Tyre forces', IconArrowsUpRight],
  ['marks', 'Skid marks', IconRipple],
  ['centre', 'Centre of mass', IconCircleHalf2],
] as const;

/** Only these can show a whole course. */
const seesWhole = (camera: CameraName): boolean => camera === 'above' || camera === 'orbit';

export function useCamera(followed?: Followed): [CameraName, (camera: CameraName) => void] {
  const [camera, setCamera] = useView('replay-camera', CAMERAS);
  if (followed !== 'course') return [camera, setCamera];
  const choose = (next: CameraName): void => {
    setCamera(next);
    if (!seesWhole(next)) setView('camera', 'both');
  };
  return [seesWhole(camera) ? camera : 'above', choose];
}

export function useExtras(): Extras {
  const views = useStudio((state) => state.views);
  return useMemo(() => {
    const isOn = (name: keyof Extras): boolean => views[`replay-${name}`] === 'on';
    return { forces: isOn('forces'), marks: isOn('marks'), centre: isOn('centre') };
  }, [views]);
}

/** The camera, what is drawn on request, and saving the picture. `children` follow the camera. */
export function SceneTools({ followed, children }: { followed?: Followed; children: ReactNode }) {
  const [camera, setCamera] = useCamera(followed);
  const extras = useExtras();
  return (
    <>
      <Choices label="Camera" options={CAMERAS} value={camera} onChange={setCamera} />
      {children}
      <span className="spacer" />
      <span className="scene-buttons">
        {EXTRAS.map(([name, label, icon]) => (
          <ToolButton
            key={name}
            label={label}
            icon={icon}
            pressed={extras[name]}
            onClick={() => setView(`replay-${name}`, extras[name] ? 'off' : 'on')}
          />
        ))}
        <ToolButton label="Save the picture" icon={IconCamera} onClick={saveScenePicture} />
      </span>
    </>
  );
}
