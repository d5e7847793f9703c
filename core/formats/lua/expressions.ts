import { LIMITS } from '../../text/limits.ts';
import { positionAt, rangeBetween } from '../../text/source.ts';
import { joaat } from './hash.ts';
import { applyBinary, applyUnary, PRIORITIES, UNARY_PRIORITY } from './operators.ts';
import { Scanner } from './scanner.ts';
import { Scopes, type Reference } from './scopes.ts';
import { isKey, LuaTable, PureFunction, Slot, Unknown, type Form, type Result } from './values.ts';

const CALLED = new Unknown('comes from a function call, and the studio runs no code');
const CUT_SHORT = new Unknown('is cut short by a syntax error');
export const FUNCTION = new Unknown('is a function');

/** `name 'a' { b }`, or the same with brackets, where the file defines no such function. */
export interface Call {
  name: string;
  offset: number;
  /** Of all its argument lists, in order. */
  given: Slot[];
}

/** A variable or a bracketed expression, with what follows it: `a.b[c](d)`. */
export interface Chain {
  slot: Slot;
  /** Set when it can be assigned to. */
  place?: Reference;
  isCall: boolean;
  call?: Call;
}

/** Reads expressions and works out their values in the same pass, so no syntax tree is kept. */
export abstract class ExpressionReader {
  protected readonly scanner: Scanner;
  protected readonly scopes = new Scopes();
  private depth = 0;

  constructor(text: string) {
    this.scanner = new Scanner(text);
  }

  /** From the parameters to the `end`. */
  protected abstract functionBody(): void;

  protected at(kind: string): boolean {
    return this.scanner.kind === kind;
  }

  protected accept(kind: string): boolean {
    if (!this.at(kind)) return false;
    this.scanner.next();
    return true;
  }

  protected expect(kind: string): void {
    if (!this.accept(kind)) this.unexpected(`"${kind}"`);
  }

  protected unexpected(wanted: string, where = ''): void {
    const { text, start, end, fault } = this.scanner;
    if (fault) return;
    const found = this.at('<end>') ? 'the end of the file' : `"${text.slice(start, end)}"`;
    this.scanner.fail(
      `Lua expects ${wanted} here, and finds ${found.split(/[\r\n]/)[0].slice(0, 40)}${where}`,
    );
  }

  protected name(): string {
    const { word } = this.scanner;
    if (!this.accept('<name>')) this.unexpected('a name');
    return word;
  }

  protected descend(): void {
    if (++this.depth <= LIMITS.nesting) return;
    const message = `This is nested more than ${LIMITS.nesting} deep, which is past the studio’s limit`;
    this.scanner.fail(message, undefined, true);
  }

  protected ascend(): void {
    this.depth--;
  }

  /** A slot for the text from `start` to the last token read. */
  protected slotOf({ value, integer, hashOf }: Result, form: Form, start: number): Slot {
    const length = Math.max(0, this.scanner.previousEnd - start);
    const slot = new Slot(value, form, start, length, integer);
    slot.hashOf = hashOf;
    return slot;
  }

  protected expressions(): Slot[] {
    const slots = [this.expression()];
    while (this.accept(',')) slots.push(this.expression());
    return slots;
  }

  protected expression(limit = 0): Slot {
    const { scanner } = this;
    this.descend();
    const { kind, start } = scanner;
    let left: Slot;
    if (kind === '-' || kind === 'not' || kind === '#' || kind === '~') {
      scanner.next();
      const operand = this.expression(UNARY_PRIORITY);
      const signed = kind === '-' && operand.form === 'literal';
      left = this.slotOf(applyUnary(kind, operand), signed ? 'literal' : 'computed', start);
    } else {
      left = this.operand();
    }
    for (;;) {
      const operator = scanner.kind;
      const priority = PRIORITIES.get(operator);
      if (!priority || priority[0] <= limit) break;
      scanner.next();
      const right = this.expression(priority[1]);
      left = this.slotOf(applyBinary(operator, left, right), 'computed', start);
    }
    this.ascend();
    return left;
  }

  protected chain(): Chain {
    const { scanner, scopes } = this;
    const { start } = scanner;
    let place: Reference | undefined;
    let result: Result = { value: CUT_SHORT };
    let isCall = false;
    let call: Call | undefined;
    if (this.at('<name>')) {
      place = scopes.variable(scanner.word, scanner.range);
      call = { name: scanner.word, offset: start, given: [] };
      scanner.next();
    } else if (this.accept('(')) {
      result = this.expression();
      this.expect(')');
    } else {
      this.unexpected('a value');
    }

    for (;;) {
      const { kind } = scanner;
      if (kind === '.' || kind === '[' || kind === '?.' || kind === '?[') {
        const owner = place ? scopes.readAsTable(place) : result.value;
        const safe = kind.startsWith('?') && owner === undefined;
        place = { owner: safe ? new LuaTable(start) : owner, ...this.member() };
        isCall = false;
        call = undefined;
      } else if (kind === ':' || kind === '(' || kind === '{' || kind === '<string>') {
        const callee = place ? scopes.read(place) : result;
        if (kind === ':' || callee.value === FUNCTION) call = undefined;
        result = this.call(callee, call);
        place = undefined;
        isCall = true;
      } else {
        const form = place ? 'reference' : 'computed';
        return {
          slot: this.slotOf(place ? scopes.read(place) : result, form, start),
          place,
          isCall,
          call,
        };
      }
    }
  }

  /** `.name` or `[key]`. */
  private member(): Omit<Reference, 'owner'> {
    const { scanner } = this;
    const { kind, start } = scanner;
    scanner.next();
    if (kind.endsWith('.')) return { keyRange: scanner.range, key: { value: this.name() } };
    const key = this.expression();
    this.expect(']');
    return { key, keyRange: rangeBetween(start, scanner.previousEnd) };
  }

  private call({ value: callee }: Result, noted: Call | undefined): Result {
    const isMethod = this.accept(':');
    if (isMethod) this.name();
    let given: Slot[] = [];
    if (this.at('{') || this.at('<string>')) {
      given = [this.operand()];
    } else {
      this.expect('(');
      if (!this.at(')')) given = this.expressions();
      this.expect(')');
    }
    for (const slot of given) noted?.given.push(slot);
    const result = callee instanceof PureFunction && !isMethod ? callee.apply(given) : undefined;
    return result ?? { value: CALLED };
  }

  private operand(): Slot {
    const { scanner } = this;
    const { kind, start, word } = scanner;
    switch (kind) {
      case '<number>':
        return this.token(scanner.number, scanner.integer);
      case '<string>':
        return this.token(word);
      case '<hash>':
        return Object.assign(this.token(joaat(word), true), { hashOf: word });
      case 'true':
      case 'false':
        return this.token(kind === 'true');
      case 'nil':
        return this.token(undefined);
      case '...':
        return this.token(CALLED);
      case '{':
        return this.table();
      case 'function':
        scanner.next();
        this.functionBody();
        return this.slotOf({ value: FUNCTION }, 'computed', start);
      default:
        return this.chain().slot;
    }
  }

  private token(value: Result['value'], integer = false): Slot {
    const { start, end } = this.scanner;
    this.scanner.next();
    return new Slot(value, 'literal', start, end - start, integer);
  }

  private table(): Slot {
    const { scanner } = this;
    const table = new LuaTable(scanner.start);
    scanner.next();
    for (let items = 0; !this.at('}') && !this.at('<end>');) {
      if (this.field(table, items + 1)) items++;
      table.trailingSeparator = this.accept(',') || this.accept(';');
      if (!table.trailingSeparator) break;
    }
    table.closed = this.at('}');
    table.length = (table.closed ? scanner.end : scanner.start) - table.offset;
    if (!this.accept('}') && !scanner.fault) {
      const { line } = positionAt({ path: '', text: scanner.text }, table.offset);
      this.unexpected('a comma or "}"', `, in the table that opens on line ${line}`);
    }
    return new Slot(table, 'literal', table.offset, table.length);
  }

  /** True when the field has no key, and so is item `position` of the list. */
  private field(table: LuaTable, position: number): boolean {
    const { scanner } = this;
    const { kind, start } = scanner;
    let key: Result['value'] = position;
    let keyHashOf: string | undefined;
    let keyEnd = start;
    if (kind === '[' || kind === '.') {
      ({ value: key, hashOf: keyHashOf } = this.member().key);
      keyEnd = scanner.previousEnd;
    } else if (kind === '<name>' && scanner.isBeforeEquals()) {
      key = this.name();
      keyEnd = scanner.previousEnd;
    }
    const isFlag = kind === '.' && !this.at('=');
    if (keyEnd > start && !isFlag) this.expect('=');
    const slot = isFlag ? this.slotOf({ value: true }, 'implied', start) : this.expression();
    slot.keyOffset = start;
    slot.keyLength = keyEnd - start;
    slot.keyHashOf = keyHashOf;
    table.lastField = slot;
    // A key that can't be worked out goes by its own text, so that its value is still found.
    table.set(isKey(key) ? key : scanner.text.slice(start, keyEnd), slot);
    return keyEnd === start;
  }
}
