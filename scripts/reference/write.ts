import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REFERENCE_FOLDER, referencePages } from './pages.ts';

const pages = referencePages();
rmSync(REFERENCE_FOLDER, { recursive: true, force: true });
mkdirSync(REFERENCE_FOLDER, { recursive: true });
for (const [name, text] of Object.entries(pages)) writeFileSync(join(REFERENCE_FOLDER, name), text);
