import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import '@mantine/spotlight/styles.css';
import { createRoot } from 'react-dom/client';
import { followUnpacking } from './bundles/unpacking.ts';
import { report } from './store/notices.ts';
import { startStudio } from './store/start.ts';

// A start that waits for a bundle must show its progress.
const ready = Promise.race([followUnpacking(), startStudio().catch(report)]);

// The first drive runs in a worker while the views, which are most of the code, load.
const [{ App }] = await Promise.all([import('./frame/app.tsx'), ready]);

createRoot(document.getElementById('root') as HTMLElement).render(<App />);
