import { notifications } from '@mantine/notifications';
import type { Problem } from '../../core/analysis/outcome.ts';
import { baseName } from '../../core/text/paths.ts';
import { problemOf } from '../../electron/contract/problem.ts';
import { studio, update } from './state.ts';

const closeButtonProps = { 'aria-label': 'Dismiss' };

export function inform(message: string): void {
  notifications.show({ message, closeButtonProps });
}

/** The notice about each file: a newer one takes its place. */
const noticeOn = new Map<string, string>();

export function dismissWarningsOn(path: string): void {
  notifications.hide(noticeOn.get(path) ?? '');
}

/** Stays until it is dismissed, or its file is saved. */
export function warn({ message, place }: Problem): void {
  const title = place && baseName(place.file) + (place.line ? `, line ${place.line}` : '');
  const id = `${title}: ${message}`;
  if (place) {
    dismissWarningsOn(place.file);
    noticeOn.set(place.file, id);
  }
  notifications.show({ id, title, message, color: 'red', autoClose: false, closeButtonProps });
}

export const report = (error: unknown): void => warn(problemOf(error));

/** Runs an action of the user's, and tells them if it fails. */
export function tryAction(action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch(report);
}

/** Resolves to the chosen answer, or to nothing when the user cancels. */
export function ask<const Answer extends string>(
  title: string,
  message: string,
  answers: readonly Answer[],
): Promise<Answer | undefined> {
  studio().question?.settle(undefined);
  return new Promise((resolve) => {
    const settle = (chosen: string | undefined): void => {
      update({ question: undefined });
      resolve(answers.find((answer) => answer === chosen));
    };
    update({ question: { title, message, answers, settle } });
  });
}
