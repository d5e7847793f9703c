import type { Config } from '../keys/index.ts';

export type DifferentialName = 'differential' | 'centerDifferential' | 'interAxleDifferential';

/** Each wheel's share in the speed of a shaft, and so in its torque. The shares add up to 1. */
export type Output = ReadonlyMap<number, number>;

/** Something that resists a difference in speed between two outputs. */
export interface Joint {
  part: DifferentialName | 'torqueSplitter' | 'sideLink';
  first: Output;
  second: Output;
  /** Turns of its outputs for each turn of the wheels. */
  ratio: number;
}

export interface DrivelinePlan {
  /** The gearbox's output. */
  input: Output;
  finalDrive: number;
  joints: Joint[];
  /** Including those that are driven only through a torque splitter. Wheel 2a is axle a's left. */
  drivenWheels: number[];
}

export function drivenAxlesOf({ driveline }: Config): number[] {
  const { firstDrivenAxle, secondDrivenAxle, thirdDrivenAxle, fourthDrivenAxle } = driveline;
  const axles = [firstDrivenAxle, secondDrivenAxle, thirdDrivenAxle, fourthDrivenAxle];
  return axles.slice(0, driveline.drivenAxles);
}

interface Branch {
  output: Output;
  ratio: number;
}

const meanOf = (outputs: readonly Output[]): Output =>
  new Map(
    outputs.flatMap((output) =>
      [...output].map(([wheel, share]) => [wheel, share / outputs.length]),
    ),
  );

/** Builds the tree of differentials that the driveline's settings describe. */
export function planDriveline(config: Config): DrivelinePlan {
  const joints: Joint[] = [];
  const differential = (part: DifferentialName, first: Branch, second: Branch): Branch => {
    joints.push({ part, first: first.output, second: second.output, ratio: first.ratio });
    const ratio = first.ratio * config[part].gearRatio;
    return { output: meanOf([first.output, second.output]), ratio };
  };
  const centre = (first: Branch, second: Branch): Branch =>
    differential('centerDifferential', first, second);
  const splitter = (main: Branch, other: Branch): Branch => {
    const { output: first, ratio } = main;
    joints.push({ part: 'torqueSplitter', first, second: other.output, ratio });
    return main;
  };
  const side = (wheels: number[]): Branch => {
    const outputs = wheels.map((wheel) => new Map([[wheel, 1]]));
    for (let i = 1; i < outputs.length; i++)
      joints.push({ part: 'sideLink', first: outputs[i - 1], second: outputs[i], ratio: 1 });
    return { output: meanOf(outputs), ratio: 1 };
  };
  /** One axle, or an H-drive: several whose wheels are linked along each side. */
  const linked = (...axles: number[]): Branch =>
    differential('differential', side(axles.map((a) => 2 * a)), side(axles.map((a) => 2 * a + 1)));
  const tandem = (a: number, b: number): Branch =>
    differential('interAxleDifferential', linked(a), linked(b));

  const axles = drivenAxlesOf(config);
  const [a, b, c, d] = axles;
  const { twoDrivenAxlesConfig, threeDrivenAxlesConfig, fourDrivenAxlesConfig } = config.driveline;
  // By the number of driven axles, then in the order of that number's choices.
  const layouts: (() => Branch)[][] = [
    [() => ({ output: new Map(), ratio: config.differential.gearRatio })],
    [() => linked(a)],
    [() => centre(linked(a), linked(b)), () => splitter(linked(a), linked(b)), () => linked(a, b)],
    [
      () => centre(linked(a), linked(b, c)),
      () => splitter(linked(b, c), linked(a)),
      () => splitter(linked(a), linked(b, c)),
    ],
    [
      () => centre(tandem(a, b), tandem(c, d)),
      () => splitter(tandem(a, b), tandem(c, d)),
      () => centre(linked(a, b), linked(c, d)),
      () => splitter(linked(a, b), linked(c, d)),
      () => linked(a, b, c, d),
    ],
  ];
  const chosen = [0, 0, twoDrivenAxlesConfig, threeDrivenAxlesConfig, fourDrivenAxlesConfig];
  const { output, ratio } = layouts[axles.length][chosen[axles.length]]();
  const drivenWheels = axles.flatMap((axle) => [2 * axle, 2 * axle + 1]);
  return { input: output, finalDrive: ratio, joints, drivenWheels };
}
