import { SELECTOR_MODES } from '../../../drives/inputs.ts';
import { applySelector, createGearbox } from '../gearbox/index.ts';
import { GEARBOX_KEYS } from '../keys/gearbox.ts';
import { defaultOf } from '../keys/shape.ts';

export const defaultsOf = (keys) =>
  Object.fromEntries(Object.entries(keys).map(([name, key]) => [name, defaultOf(key)]));

/**
 * A gearbox with no vehicle: the test says what it senses. Its output turns at 100 rpm for each
 * m/s, so the default first gear gives 384 rpm for each m/s.
 */
export function onBench(settings = {}) {
  const sensed = { rpm: 3000, speed: 0 };
  const gearbox = createGearbox({ ...defaultsOf(GEARBOX_KEYS), ...settings }, sensed, 100);
  const { bus } = gearbox;
  let selector = 0;
  const bench = {
    gearbox,
    bus,
    /** Writes what is sensed, the selector and bus values, then steps. */
    run({ rpm = sensed.rpm, speed = sensed.speed, select = '', ...writes } = {}, steps = 1) {
      Object.assign(sensed, { rpm, speed });
      Object.assign(bus, writes);
      if (select) selector = SELECTOR_MODES.indexOf(select);
      for (let i = 0; i < steps; i++) {
        applySelector(gearbox, selector);
        gearbox.step();
      }
      return bench;
    },
    /** The same, then long enough for a change and its interval to end. */
    settle: (writes = {}) => bench.run(writes, 60),
    /** The steps, counted from 0, in which the target changes, each with the new target. */
    shifts(writes, steps) {
      const shifts = [];
      for (let step = 0; step < steps; step++) {
        const before = gearbox.target;
        bench.run(step === 0 ? writes : {});
        if (gearbox.target !== before) shifts.push([step, gearbox.target]);
      }
      return shifts;
    },
    get gear() {
      return bus.gearboxGear;
    },
    get target() {
      return gearbox.target;
    },
    get mode() {
      return bus.gearboxMode;
    },
  };
  return bench;
}
