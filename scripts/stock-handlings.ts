import { readFileSync, writeFileSync } from 'node:fs';
import { stockFactsOf } from '../core/games/fivem/pack/stock-facts.ts';

// Usage: npx tsx scripts/stock-handlings.ts PATH, where PATH is the stock game's handling.meta.

const facts = stockFactsOf(readFileSync(process.argv[2], 'utf8'));
writeFileSync('core/games/fivem/pack/stock.json', `${JSON.stringify(facts)}\n`);
