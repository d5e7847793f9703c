import type { Side } from '../../core/charts/chart.ts';
import type { Model } from '../../core/unity/model.ts';

export function useModels(): Partial<Record<Side, Model>> {
  return {};
}
