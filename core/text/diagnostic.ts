import type { TextEdit } from './edits.ts';
import { locate, type Location, type Range, type SourceFile } from './source.ts';

/**
 * `error`: the game refuses the file, or reads something other than what was meant.
 * `warning`: it loads, but a key is misspelt or has no effect, or a link leads nowhere.
 * `info`: the rest.
 */
export type Severity = 'error' | 'warning' | 'info';

/** Edits to the diagnostic's own file. */
export interface QuickFix {
  title: string;
  edits: TextEdit[];
}

export interface Diagnostic extends Location {
  severity: Severity;
  code: string;
  message: string;
  fixes?: QuickFix[];
  /** The other places that it is about, such as a second definition of a name. */
  elsewhere?: Location[];
  /** The range has no effect in the game, so the editor dims it. */
  inert?: boolean;
}

/** One entry of a catalogue of diagnostics, from which the reference page is generated. */
export interface Rule {
  severity: Severity;
  summary: string;
  inert?: boolean;
}

export type Catalogue<Code extends string = string> = Readonly<Record<Code, Rule>>;

/** Gathers one file's diagnostics, taking each code's severity from its catalogue. */
export class Reporter<Code extends string> {
  readonly diagnostics: Diagnostic[] = [];

  constructor(
    private readonly catalogue: Catalogue<Code>,
    readonly file: SourceFile,
  ) {}

  report(code: Code, range: Range | undefined, message: string, ...fixes: QuickFix[]): void {
    const { severity, inert } = this.catalogue[code];
    this.diagnostics.push({
      ...locate(this.file, range),
      severity,
      code,
      message,
      ...(fixes.length > 0 && { fixes }),
      ...(inert && { inert }),
    });
  }

  /** Adds other places to what was last reported. */
  pointTo(elsewhere: Location[]): void {
    this.diagnostics[this.diagnostics.length - 1].elsewhere = elsewhere;
  }
}
