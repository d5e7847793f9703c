import { Button, CloseButton } from '@mantine/core';
import { useMemo } from 'react';
import {
  conversionTarget,
  convert,
  type Conversion,
} from '../../core/analysis/conversion/convert.ts';
import { unwrap } from '../../core/analysis/outcome.ts';
import { channelChart, channelsOf } from '../../core/charts/channel-chart.ts';
import { shiftChart } from '../../core/charts/shift-chart.ts';
import type { SideRun } from '../../core/charts/side-run.ts';
import { builtInDrive } from '../../core/drives/built-in.ts';
import { GAMES } from '../../core/games/index.ts';
import { withFiles } from '../../core/games/setup.ts';
import { baseName } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Carried } from '../../core/vehicle/imitation.ts';
import { ChartView } from '../charts/chart-view.tsx';
import { SideKey } from '../charts/labels.tsx';
import { tryAction, call, useStudio } from '../store/index.ts';
import { ConvertExport } from './convert-export.tsx';
import type { PaneProps } from './inputs.tsx';
import { StudyFigures } from './study-figures.tsx';
import { StudyForm } from './study-form.tsx';
import { createStudy, useDraft } from './study.ts';

/** `sideRuns` are the original and the new files, at full throttle from rest. */
type Converted = Conversion & { sideRuns: SideRun[] };

const study = createStudy<Converted>();

function Overlay({ name, sideRuns }: Converted) {
  const speed = useStudio((state) => state.speedUnit);
  const chart = useMemo(() => {
    const spec = channelsOf(sideRuns).find((channel) => channel.name === 'speed');
    const view = { progress: 'time', speed } as const;
    const lanes = shiftChart(sideRuns, view).lanes?.filter(({ label }) => label === 'Gear');
    return spec && { ...channelChart(sideRuns, spec, view), lanes, compact: false };
  }, [sideRuns, speed]);
  return (
    <figure className="study-chart" aria-label="Both runs">
      <figcaption className="study-row">
        <SideKey side="a" /> {name} <SideKey side="b" /> Converted
      </figcaption>
      {chart && <ChartView chart={chart} />}
    </figure>
  );
}

const CarriedTable = ({ title, carried }: { title: string; carried: readonly Carried[] }) => (
  <>
    <h3 className="view-heading">{title}</h3>
    <table className="view-table study-carried" aria-label={title}>
      <tbody>
        {carried.map(({ key, value, from }) => (
          <tr key={key}>
            <th scope="row" className="study-key">
              {key}
            </th>
            <td>{value}</td>
            <td className="view-faint">{from}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </>
);

function Result(converted: Converted) {
  const { name, metrics, lost } = converted;
  return (
    <>
      <Overlay {...converted} />
      <StudyFigures
        label="Converted figures"
        columns={[name, 'Converted', 'Difference']}
        rows={Object.entries(metrics).map(([metric, { a, b, delta }]) => [metric, a, b, delta])}
      />
      <ConvertExport conversion={converted} />
      <CarriedTable title="Converted" carried={converted.converted} />
      <CarriedTable title="Fitted" carried={converted.fitted} />
      <h3 className="view-heading">Lost</h3>
      <ul className="study-lost" aria-label="Lost">
        {lost.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

async function pickOnto(title: string): Promise<SourceFile | undefined> {
  const path = await call('pick', { kind: 'file', title });
  return path === undefined ? undefined : call('read', path);
}

/** Carries B over to another game. */
export function ConvertPane({ info }: PaneProps) {
  const [onto, setOnto] = useDraft<SourceFile[]>('convert.onto', []);
  const converted = study.use(({ done }) => done?.result);
  const from = GAMES.find(({ id }) => id === info.game);
  const to = from && conversionTarget(from);
  if (!to)
    return (
      <p className="view-empty">
        Open a car of another game, and this makes files for {from?.title} that drive like it.
      </p>
    );

  const run = (): void =>
    study.start(async (workers, setup) => {
      const conversion = await convert(workers, { setup, onto: { files: onto } });
      const drive = builtInDrive('top-speed');
      const sides = [
        ['a', setup],
        ['b', conversion.setup],
      ] as const;
      const sideRuns = sides.map(async ([side, setup]) => ({
        ...unwrap(await workers.run('evaluate', { setup, drive }, workers.signal)),
        side,
      }));
      return { ...conversion, sideRuns: await Promise.all(sideRuns) };
    });
  const add = async (): Promise<void> => {
    const file = await pickOnto(`Choose your ${to.title} vehicle, or its prefab or profile`);
    if (file) setOnto(withFiles({ files: onto }, [file]).files);
  };

  return (
    <>
      <StudyForm
        study={study}
        action={`Convert to ${to.title}`}
        onRun={run}
        hint="Nothing is written until you export it."
      >
        <div className="study-row">
          <Button size="xs" variant="default" flex="none" onClick={() => tryAction(add)}>
            Fit onto…
          </Button>
          {onto.length === 0 ? (
            <span className="view-faint">
              A stock car, unless you choose your own vehicle and then its prefab.
            </span>
          ) : (
            <>
              {onto.map(({ path }) => baseName(path)).join(', ')}
              <CloseButton size="sm" aria-label="Use a stock car" onClick={() => setOnto([])} />
            </>
          )}
        </div>
      </StudyForm>
      {converted && <Result {...converted} />}
    </>
  );
}
