import { threadId } from 'node:worker_threads';

/** Jobs that misbehave to order, for testing the pool. */
export default function work({ name }) {
  if (name === 'crash') process.exit(3);
  while (name === 'hang');
  return threadId;
}
