import { Drive } from '../drives/drive.ts';
import { CONTROLS, GEARBOX_MODES, type Control } from '../drives/inputs.ts';
import type { Drivable } from '../drives/model.ts';
import { readScript } from '../drives/read-script.ts';
import type { Step } from '../drives/script.ts';
import { rangeAt, readStudioYaml } from '../formats/studio-yaml/read.ts';
import { locate, type SourceFile } from '../text/source.ts';
import type { Game } from '../vehicle/game.ts';
import type { Finding } from '../vehicle/vehicle.ts';

/** With no selector a vehicle is as good as in D, and parks by its brake. */
const PLAIN_MODES = [GEARBOX_MODES.indexOf('D'), GEARBOX_MODES.indexOf('P')];

/** Switching off what a game doesn't have asks for nothing. */
function asksFor(control: Control, step: Step): boolean {
  const value = step[control];
  if (value === undefined) return false;
  if (control === 'mode') return !PLAIN_MODES.includes(value);
  return control === 'gear' || value !== 0;
}

/**
 * A warning for each control that a script works and the game lacks. It is driven all the same,
 * since one script may serve several games.
 */
export function missingControls(game: Game, vehicle: Drivable, file: SourceFile): Finding[] {
  const { steps } = readScript(file);
  const asked = CONTROLS.filter((control) => steps.some((step) => asksFor(control, step)));
  if (asked.length === 0) return [];
  const { answersTo = [] } = new Drive(vehicle).model;
  return asked
    .filter((control) => !answersTo.includes(control))
    .map((control) => {
      const path = ['steps', steps.findIndex((step) => asksFor(control, step)), control];
      return {
        code: 'missing-control',
        severity: 'warning',
        message: `The script’s ${control} does nothing in ${game.title}. Beside the pedals and the steering, a script can work its ${answersTo.join(', ')}.`,
        location: locate(file, rangeAt(readStudioYaml(file.text), path, 'key')),
      };
    });
}
