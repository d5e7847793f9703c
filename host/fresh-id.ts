import { randomBytes } from 'node:crypto';

/** 32 random hex digits, for a plan that makes a GUID. Core is pure, and can't draw them. */
export const freshId = (): string => randomBytes(16).toString('hex');
