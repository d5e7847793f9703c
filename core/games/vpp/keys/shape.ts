import type { Condition, KeyDefinition } from '../../../vehicle/key-definition.ts';
import type { KeySpec } from '../../../vehicle/keys.ts';
import type { Config } from './index.ts';

// VPP's keys stand in tables that nest as its components do, so a vehicle's values have the same shape.

/** What stands around a key. */
export interface KeyContext {
  config: Config;
  /** The value of another key in the same block. */
  sibling: (name: string) => unknown;
  /** The blocks of the differentials and splitters that the driveline has. */
  parts: readonly string[];
}

export type Inert = Condition<KeyContext>;

/** The key acts only while another of its block has this value. */
export const needs = (name: string, value: number, when: string): Inert => ({
  when,
  holds: ({ sibling }) => sibling(name) !== value,
});

/** Its name is its place in the tables. A list's default has its items joined by commas. */
export interface Key extends Omit<KeyDefinition<KeyContext>, 'name'> {
  /** VPP's inspector allows only `range`. */
  slider?: boolean;
  /** Only in the studio's own file: a prefab gives this through its transforms. */
  own?: boolean;
  /** The default is the studio's, because VPP has none or doesn't publish it. */
  assumed?: boolean;
}

/** A list of maps, each with these keys. */
export class Each<Keys extends Table = Table> {
  constructor(readonly keys: Keys) {}
}

export interface Table {
  readonly [name: string]: Key | Each | Table;
}

export const isKey = (node: Key | Each | Table): node is Key => 'meaning' in node;

/** Unity writes switches as 0 and 1 and choices as integers, so every value is a number or a list. */
export type ValuesOf<Keys> = {
  readonly [Name in keyof Keys]: Keys[Name] extends { meaning: string; type: infer Type }
    ? [Type] extends ['list']
      ? readonly number[]
      : number
    : Keys[Name] extends Each<infer Item>
      ? readonly ValuesOf<Item>[]
      : ValuesOf<Keys[Name]>;
};

export const defaultOf = (key: Key): number | readonly number[] =>
  key.type === 'list' ? String(key.default).split(',').map(Number) : Number(key.default);

/** The choices of an enum, which count from 0. */
export const numbered = (...labels: string[]): KeySpec['choices'] =>
  labels.map((label, value) => ({ value: String(value), label }));
