import { Select } from '@mantine/core';
import { useState } from 'react';
import type { ChannelSpec } from '../../core/drives/channels.ts';
import { wheelOf } from '../../core/charts/channel-chart.ts';
import type { VehicleInfo } from '../../core/vehicle/vehicle.ts';

interface ChannelPickerProps {
  specs: readonly Pick<ChannelSpec, 'name' | 'label'>[];
  info: VehicleInfo;
  onPick: (name: string) => void;
}

export function ChannelPicker({ specs, info, onPick }: ChannelPickerProps) {
  const [search, setSearch] = useState('');
  const groupOf = (name: string): string => {
    if (wheelOf(name) !== undefined) return 'Wheels';
    return info.channels.some((own) => own.name === name) ? 'This game’s own' : 'Vehicle';
  };
  const groups = ['This game’s own', 'Vehicle', 'Wheels'].map((group) => ({
    group,
    items: specs
      .filter(({ name }) => groupOf(name) === group)
      .map(({ name, label }) => ({ value: name, label })),
  }));
  return (
    <Select
      size="xs"
      w={132}
      aria-label="Add a channel"
      placeholder="Add a channel"
      nothingFoundMessage="No such channel"
      searchable
      selectFirstOptionOnChange
      maxDropdownHeight={360}
      comboboxProps={{ width: 320, position: 'bottom-start', keepMounted: false }}
      data={groups}
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      onChange={(name) => name && onPick(name)}
      onDropdownClose={() => setSearch('')}
    />
  );
}
