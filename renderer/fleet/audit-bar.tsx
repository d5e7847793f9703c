import { Button, NativeSelect, TagsInput } from '@mantine/core';
import type { FindingGroup } from '../../core/analysis/studies/fleet-rows.ts';
import { tryAction } from '../store/index.ts';
import { setKeys, useFleet } from './fleet-state.ts';
import { codeInWords, type Line } from './lines.ts';
import { cureAll } from './proposals.ts';

/** Which findings the fleet has, the cure of one kind, and the keys to show. */
export function AuditBar({ groups }: { groups: readonly FindingGroup<Line>[] }) {
  const { finding, keys, scope, running } = useFleet();
  const chosen = groups.find(({ code }) => code === finding);
  const ofSeverity = (group: string, wanted: string) => ({
    group,
    items: groups
      .filter(({ severity }) => severity === wanted)
      .map(({ code, rows }) => ({ value: code, label: `${codeInWords(code)} (${rows.length})` })),
  });
  const kinds = [ofSeverity('Warnings', 'warning'), ofSeverity('Remarks', 'info')];
  const whyNot = !chosen ? 'Choose a finding first' : scope.kind !== 'all' && 'Not in a comparison';

  return (
    <div className="view-bar">
      <NativeSelect
        size="xs"
        aria-label="Vehicles with a finding"
        data={[
          { value: '', label: 'Any finding, or none' },
          ...kinds.filter(({ items }) => items.length > 0),
        ]}
        value={chosen?.code ?? ''}
        onChange={({ currentTarget }) =>
          useFleet.setState({ finding: currentTarget.value || undefined })
        }
      />
      <Button
        size="xs"
        flex="none"
        disabled={!!whyNot || !!running}
        title={whyNot || 'Each cure is proven by driving it. Nothing is saved until you agree.'}
        onClick={() => chosen && cureAll(chosen.code, chosen.rows)}
      >
        Cure all
      </Button>
      <TagsInput
        size="xs"
        flex={1}
        aria-label="Keys as columns"
        placeholder={keys.length === 0 ? 'Add a key as a column, such as Health' : undefined}
        value={keys}
        onChange={(wanted) => tryAction(() => setKeys(wanted))}
      />
    </div>
  );
}
