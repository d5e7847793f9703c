import { dataFolder, Journal } from '../host/changes/index.ts';

export const journal = new Journal(dataFolder());
