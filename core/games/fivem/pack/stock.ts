import type { StockFacts } from './stock-facts.ts';
import facts from './stock.json' with { type: 'json' };

// scripts/stock-handlings.ts writes stock.json.

export const STOCK_NAMES: ReadonlySet<string> = new Set(facts.names.split(' '));

export const STOCK_RANGES: StockFacts['ranges'] = facts.ranges;

export const isStockHandling = (name: string): boolean => STOCK_NAMES.has(name.toLowerCase());
