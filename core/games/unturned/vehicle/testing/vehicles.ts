import { builtInDrive } from '../../../../drives/built-in.ts';
import { measureDrive, runDrive } from '../../../../drives/runner.ts';
import { resolveSetup } from '../../../setup.ts';

const PROFILE_HEAD =
  'GUID 0123456789abcdef0123456789abcdef\nType SDG.Unturned.VehiclePhysicsProfileAsset, Assembly-CSharp\n';

/** The reference car: a target of 21.25 m/s, and 14° of steering at that speed. Later keys win. */
const vehicleFile = (keys = '') => ({
  path: 'Test/Test.dat',
  text: `Type Vehicle\nSpeed_Max 17\nSpeed_Min -7\nSteer_Max 28\nSteer_Min 14\nBrake 32\n${keys}\nFuel 1\n`,
});

/** Its keys begin on line 3. */
const profileFile = (keys) => ({ path: 'Tune/Tune.dat', text: `${PROFILE_HEAD}${keys}\n` });

export const list = (key, items) => `${key}\n[\n${items.join('\n')}\n]\n`;

export const block = (key, values) =>
  `${key}\n{\n${Object.entries(values)
    .map((pair) => pair.join(' '))
    .join('\n')}\n}\n`;

/** One word a wheel: p powered, s steered, t a track, v visual, and anything else for none of these. */
export const wheels = (words) =>
  list(
    'WheelConfigurations',
    words.split(' ').map((word, i) =>
      block('', {
        [word.includes('v') ? 'ModelPath' : 'WheelColliderPath']: `Tires/Tire_${i}`,
        IsColliderPowered: word.includes('p'),
        IsColliderSteered: word.includes('s'),
        ...(word.includes('t') && { SteeringMode: 'CrawlerTrack' }),
      }).trim(),
    ),
  );

/** A rear-driven car with three gears. */
export const GEARED = `${wheels('s s p p')}${list('ForwardGearRatios', [18, 12, 9])}ReverseGearRatio 10
EngineMaxTorque 4\nEngineMaxRPM 6000\nGearShift_UpThresholdRPM 2200\nGearShift_DownThresholdRPM 1200\n`;

/** With no `profile`, the game's default applies. */
export const setupOf = ({ keys = '', profile = undefined, files = [], ...options } = {}) => ({
  files: [vehicleFile(keys), ...(profile === undefined ? [] : [profileFile(profile)]), ...files],
  ...options,
});

export const vehicleOf = (options?) => resolveSetup(setupOf(options));
export const infoOf = (options?) => vehicleOf(options).describe();

/** A built-in drive's name, or a list of steps, or a whole script. */
function scriptOf(drive) {
  if (typeof drive === 'string') return builtInDrive(drive);
  return { path: 'test.yaml', text: JSON.stringify(drive.steps ? drive : { steps: drive }) };
}

export const metricsOf = (drive, options?) => measureDrive(vehicleOf(options), scriptOf(drive));
export const channelsOf = (drive, options?) =>
  runDrive(vehicleOf(options), scriptOf(drive)).channels;

export const at = (column, seconds) => column[Math.round(seconds * 50)];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const errorOf = (actual, expected) => Math.abs(actual / expected - 1);
