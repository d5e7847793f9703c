import { NativeSelect } from '@mantine/core';
import { figureNamed } from '../../core/analysis/studies/figures.ts';
import { sensitivity, type Effect, type Ranking } from '../../core/analysis/studies/sensitivity.ts';
import { formatQuantity, tidy } from '../../core/text/units.ts';
import { useStudio } from '../store/index.ts';
import { MetricSelect, useMetricDraft, type PaneProps } from './inputs.tsx';
import { SpanBar } from './span-bar.tsx';
import { StudyForm } from './study-form.tsx';
import { createStudy, useDraft } from './study.ts';

type Ranked = Ranking & { metric: string };

const study = createStudy<Ranked>();

/** An effect below this share of the largest draws no bar, and isn't listed. */
const FAINTEST = 0.005;

const KEY_SETS = [
  { value: 'files', label: 'Keys of the files' },
  { value: 'assumed', label: 'Assumed values' },
];

function Tornado({ metric, base, effects }: Ranked) {
  const speed = useStudio((state) => state.speedUnit);
  const { label, unit } = figureNamed(metric, speed);
  if (effects.length === 0)
    return <p className="view-empty">No key changes {label} when it is moved this little.</p>;

  const visible = effects.filter(({ size }) => size >= FAINTEST * effects[0].size);
  const cell = ({ value, result }: Effect['low']) => (
    <td className="figure">
      <span className="view-faint">{tidy(value)} →</span> {formatQuantity(result, unit, speed)}
    </td>
  );
  const share = ({ result }: Effect['low']): number =>
    result === null ? 0 : (result - (base ?? 0)) / effects[0].size;
  return (
    <table className="view-table" aria-label="Sensitivity">
      <thead>
        <tr>
          <th scope="col">Key</th>
          <th scope="col" className="span-heading">
            {label}: {formatQuantity(base, unit, speed)}
          </th>
          <th scope="col" className="figure">
            <i className="span-key" data-look="lower" /> Lower
          </th>
          <th scope="col" className="figure">
            <i className="span-key" data-look="higher" /> Higher
          </th>
        </tr>
      </thead>
      <tbody>
        {visible.map(({ key, low, high }) => (
          <tr key={key}>
            <th scope="row" className="study-key">
              {key}
            </th>
            <td>
              <SpanBar
                spans={[
                  { to: share(high), look: 'higher' },
                  { to: share(low), look: 'lower' },
                ]}
              />
            </td>
            {cell(low)}
            {cell(high)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The keys that move one figure, the strongest first. */
export function SensitivityPane({ info }: PaneProps) {
  const [metric, setMetric] = useMetricDraft('sensitivity.metric', info);
  const [keySet, setKeySet] = useDraft('sensitivity.keys', KEY_SETS[0].value);
  const ranked = study.use(({ done }) => done?.result);
  const run = (): void =>
    study.start(async (workers, setup) => {
      const keys = keySet === 'assumed' ? keySet : undefined;
      return {
        metric,
        ...(await sensitivity(workers, { setup, metrics: [metric], keys }))[metric],
      };
    });

  return (
    <>
      <StudyForm study={study} action="Rank" onRun={run} hint="Moves each key by 10% either way.">
        <div className="study-row">
          <MetricSelect info={info} label="Figure" value={metric} onChange={setMetric} />
          <NativeSelect
            size="xs"
            aria-label="Which keys"
            data={KEY_SETS}
            value={keySet}
            onChange={({ currentTarget }) => setKeySet(currentTarget.value)}
          />
        </div>
      </StudyForm>
      {ranked && <Tornado {...ranked} />}
    </>
  );
}
