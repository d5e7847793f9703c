import type { Settings } from '../../../vehicle/settings.ts';
import { BODIES, GENERIC_BODY, type BodySize, type ModelFacts } from '../keys/bodies.ts';
import { GENERIC_CLASS, type Assumed } from '../keys/settings.ts';

export interface Body extends Assumed<'body'> {
  /** Of the model's own centre of mass, on its own wheels. */
  modelHeight: number;
}

/** The class's assumed size, on the model's wheels. A setting replaces any part of it. */
export function bodyOf(
  settings: Settings,
  { vehicleClass = '', wheelScale = 0 }: ModelFacts = {},
): Body {
  const written = vehicleClass.toUpperCase();
  const bodyClass = settings.text(
    'body.class',
    written in BODIES ? { value: written, note: 'the vehicleClass in vehicles.meta' } : undefined,
  );
  const usual = BODIES[bodyClass] ?? GENERIC_BODY;
  const note = `the studio’s estimate${bodyClass === GENERIC_CLASS ? '' : ` for ${bodyClass}`}`;
  const sized = (name: keyof BodySize): number =>
    settings.number(`body.${name}`, { value: usual[name], note });
  const height = sized('height');
  const wheelRadius =
    wheelScale > 0
      ? settings.number('body.wheelRadius', {
          value: wheelScale,
          note: 'the wheelScale in vehicles.meta, taken as a radius',
        })
      : sized('wheelRadius');
  return {
    wheelbase: sized('wheelbase'),
    track: sized('track'),
    height,
    wheelRadius,
    spinningMass: settings.number('body.spinningMass'),
    modelHeight: height + wheelRadius - usual.wheelRadius,
  };
}
