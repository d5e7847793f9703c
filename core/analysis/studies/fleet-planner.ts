import { applied, changesOf, distinct, overlaid, viewOf, type Plan } from '../../changes/plan.ts';
import { planValues } from '../../changes/values.ts';
import { neighboursFor } from '../../games/setup.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { Scope } from '../../vehicle/sharing.ts';
import { fleetSetup, type FleetSource } from './fleet-batches.ts';
import type { Identity } from './fleet-rows.ts';

export type FleetScope = FleetSource & Omit<Scope, 'folder'>;

/** Gathers the changes of many vehicles into one change set, each planned on the texts that the earlier ones left. */
export class FleetPlanner {
  private readonly start: readonly SourceFile[];
  private folder: readonly SourceFile[];
  private readonly planned: string[] = [];
  private spared: string[] = [];
  /** The vehicles that another's change has reached. */
  reached: string[] = [];

  constructor(private readonly scope: FleetScope) {
    this.start = this.folder = overlaid(scope.folder, scope.withFiles ?? []);
  }

  /** A vehicle as the changes so far leave it. Throws `InputError`. */
  setupOf({ file: path, vehicle }: Identity): Setup {
    const file = this.folder.find((candidate) => candidate.path === path);
    if (!file) throw new InputError('The file can’t be read', { file: path });
    const source = { ...this.scope, folder: this.folder };
    return this.current({ ...fleetSetup(file, source, [vehicle]), vehicle });
  }

  current(setup: Setup): Setup {
    const present = viewOf(this.folder);
    const now = { ...setup, files: setup.files.map((file) => present(file.path) ?? file) };
    return { ...now, neighbours: neighboursFor(now, this.folder) };
  }

  /** Adds one vehicle's values, with those that `--set` gave, and returns its new setup. Throws `InputError`. */
  add(vehicle: Identity, values: Record<string, string>): Setup {
    const setup = this.setupOf(vehicle);
    const scope = { ...this.scope, folder: this.folder };
    const plan = planValues(setup, { ...setup.set, ...values }, scope);
    this.folder = applied(this.folder, plan);
    this.reached = distinct(this.reached, plan.others);
    this.spared = distinct(this.spared, plan.spared);
    this.planned.push(vehicle.name);
    return plan.setup;
  }

  /** Its `others` are the vehicles that change without having been asked to. */
  plan(title: string): Plan {
    const isUnasked = (name: string): boolean => !this.planned.includes(name);
    return {
      title,
      files: changesOf(this.folder, viewOf(this.start)),
      others: this.reached.filter(isUnasked),
      spared: this.spared.filter(isUnasked),
    };
  }
}
