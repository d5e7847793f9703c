import { SegmentedControl, Switch } from '@mantine/core';
import { useMemo, useState } from 'react';
import { foldIndices } from '../../core/report/value-rows.ts';
import { locationOf, type Source } from '../../core/vehicle/keys.ts';
import type { IgnoredKey } from '../../core/vehicle/vehicle.ts';
import { useStudio, type Side } from '../store/index.ts';
import { FilterInput, matcher } from './filter-input.tsx';
import { PathCell, PlaceLink } from './names.tsx';
import { counted, sourceName, valueText } from './wording.ts';
import '../editor/views.css';

function SourceCell({ source }: { source: Source }) {
  const location = locationOf(source);
  return (
    <td
      className={`view-rest view-cut ${source.kind === 'assumed' ? 'view-assumed' : 'view-faint'}`}
      title={sourceName(source)}
    >
      {source.kind !== 'file' && (location ? `${source.kind}: ` : sourceName(source))}
      {location && <PlaceLink place={location} />}
    </td>
  );
}

/** More ignored keys than this start folded, so that the values stay in sight. */
const FEW = 3;

function IgnoredKeys({ ignored }: { ignored: readonly IgnoredKey[] }) {
  return (
    <details open={ignored.length <= FEW}>
      <summary className="view-heading">{counted(ignored.length, 'ignored key')}</summary>{' '}
      <table className="view-table ignored-keys" aria-label="Ignored keys">
        <thead>
          <tr>
            <th>Ignored key</th>
            <th>Why</th>
            <th>Where</th>
          </tr>
        </thead>
        <tbody>
          {ignored.map(({ key, reason, location }, index) => (
            <tr key={index}>
              <PathCell path={key} />
              <td>{reason}</td>
              <td>{location && <PlaceLink place={location} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** Each value as the game will use it, what it was before the profile, and where it comes from. */
export function EffectiveValues() {
  const [side, setSide] = useState<Side>('b');
  const [filter, setFilter] = useState('');
  const [onlyChanged, setOnlyChanged] = useState(false);
  const info = useStudio(({ results }) => results[side].evaluation?.info);
  const stale = useStudio(({ results }) => results[side].stale);
  const speed = useStudio(({ speedUnit }) => speedUnit);

  const matches = useMemo(() => matcher(filter), [filter]);
  const rows = foldIndices(
    Object.entries(info?.values ?? {}).filter(
      ([path, { value, before, source }]) =>
        (!onlyChanged || value !== before) && matches(`${path} ${sourceName(source)}`),
    ),
  );
  const ignored = info?.ignored.filter(({ key }) => matches(key)) ?? [];

  return (
    <div className="view">
      <div className="view-bar">
        <SegmentedControl<Side>
          size="xs"
          aria-label="Side"
          data={[
            { value: 'a', label: 'A' },
            { value: 'b', label: 'B' },
          ]}
          value={side}
          onChange={setSide}
        />
        <FilterInput label="Filter values" value={filter} onChange={setFilter} />
        <Switch
          size="xs"
          flex="none"
          label="Only changed"
          checked={onlyChanged}
          onChange={({ currentTarget }) => setOnlyChanged(currentTarget.checked)}
        />
        {stale && (
          <span className="view-faint view-cut">From the last text that could be driven</span>
        )}
      </div>
      <div className="view-body" tabIndex={0} role="group" aria-label="Value tables">
        {ignored.length > 0 && <IgnoredKeys ignored={ignored} />}
        <table className="view-table" aria-label="Effective values">
          <thead>
            <tr>
              <th>Value</th>
              <th className="figure">Before</th>
              <th className="figure">In the game</th>
              <th>Source</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([path, { value, before, unit, source }]) => (
              <tr key={path}>
                <PathCell path={path} />
                <td className="figure view-faint">
                  {before !== value && valueText(before, unit, speed)}
                </td>
                <td className="figure" data-changed={before !== value || undefined}>
                  {valueText(value, unit, speed)}
                </td>
                <SourceCell source={source} />
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p className="view-empty">No value to show.</p>}
      </div>
    </div>
  );
}
