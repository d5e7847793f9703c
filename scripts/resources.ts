import { writeFileSync } from 'node:fs';
import { readResources, RESOURCES_MODULE } from './lib/resources.ts';

writeFileSync(RESOURCES_MODULE, `${JSON.stringify(readResources(), null, 2)}\n`);
