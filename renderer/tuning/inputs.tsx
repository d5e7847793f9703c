import { NativeSelect, NumberInput } from '@mantine/core';
import { inUnit, metricsFor, type MetricSpec } from '../../core/drives/metrics.ts';
import type { Field } from '../../core/vehicle/keys.ts';
import type { VehicleInfo } from '../../core/vehicle/vehicle.ts';
import { studio, useStudio } from '../store/index.ts';
import { useDraft } from './study.ts';

export interface PaneProps {
  /** B's. */
  info: VehicleInfo;
}

/** As a number box holds it: text while it is empty or half typed. */
export type Typed = number | string;

export const numberOf = (typed: Typed): number => (typed === '' ? NaN : Number(typed));

export const metricsOf = ({ drives }: VehicleInfo, speed = studio().speedUnit): MetricSpec[] =>
  metricsFor(speed).filter(({ drive }) => drives.includes(drive));

/** The metric that a pane has chosen. A sprint follows the unit of speed. */
export function useMetricDraft(id: string, info: VehicleInfo): [string, (name: string) => void] {
  const speed = useStudio((state) => state.speedUnit);
  const [name, setName] = useDraft(id, metricsOf(info, speed)[0].name);
  return [inUnit(name, speed), setName];
}

/** Field keys under the form's headings, as a select takes them. */
export function groupedKeys(fields: readonly Field[]): { group: string; items: string[] }[] {
  return [...new Set(fields.map(({ group }) => group))].map((group) => ({
    group,
    items: fields.filter((field) => field.group === group).map(({ key }) => key),
  }));
}

interface MetricSelectProps extends PaneProps {
  label: string;
  value: string;
  onChange: (name: string) => void;
  /** Figures to offer that are no metrics. */
  more?: { value: string; label: string }[];
}

export function MetricSelect({ info, label, value, onChange, more = [] }: MetricSelectProps) {
  const speed = useStudio((state) => state.speedUnit);
  return (
    <NativeSelect
      size="xs"
      className="study-wide"
      aria-label={label}
      data={[...metricsOf(info, speed).map(({ name, label }) => ({ value: name, label })), ...more]}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

interface NumberBoxProps {
  label: string;
  value: Typed;
  onChange: (value: Typed) => void;
  unit?: string;
  placeholder?: string;
}

export function NumberBox({ label, unit, ...input }: NumberBoxProps) {
  return (
    <NumberInput
      size="xs"
      w={unit === undefined ? 72 : 104}
      flex="none"
      aria-label={label}
      hideControls
      rightSection={unit && <span className="view-faint">{unit}</span>}
      rightSectionWidth={unit ? 40 : undefined}
      rightSectionPointerEvents="none"
      {...input}
    />
  );
}
