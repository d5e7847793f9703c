import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import '@mantine/spotlight/styles.css';
import { createRoot } from 'react-dom/client';
import { report } from './store/notices.ts';
import { startStudio } from './store/start.ts';

// The first drive runs in a worker while the views, which are most of the code, load.
const [{ App }] = await Promise.all([import('./frame/app.tsx'), startStudio().catch(report)]);

createRoot(document.getElementById('root') as HTMLElement).render(<App />);
