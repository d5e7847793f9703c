import { rememberByText } from '../../text/remember.ts';
import { rangeBetween, type Range } from '../../text/source.ts';
import { ExpressionReader, FUNCTION, type Call, type Chain } from './expressions.ts';
import { applyBinary, isTruthy } from './operators.ts';
import type { Fault } from './scanner.ts';
import { implied, type Reach } from './scopes.ts';
import { LuaTable, Slot, Unknown } from './values.ts';

/** The data that a CfxLua file leaves behind, found without running it. */
export interface LuaChunk {
  globals: LuaTable;
  /** Those of the outermost block. */
  locals: LuaTable;
  returned?: Slot;
  /** Calls, loops and conditions that would run as the file loads, and weren't followed. */
  skipped: Range[];
  /** Those of `skipped` that only hand values to a function of the host’s, as a manifest does. */
  calls: Call[];
  /** The first syntax error. Everything before it has been read. */
  fault?: Fault;
}

const BLOCK_ENDS = new Set(['<end>', 'end', 'else', 'elseif', 'until']);
const COMPOUND = new Set(['+=', '-=', '*=', '/=', '<<=', '>>=', '&=', '|=', '^=']);
const CONTINUES_CHAIN = /^(?:[.[(:{,=]|\?.|<string>)$/;
const VARIES = new Unknown('changes as the code runs');

class ChunkReader extends ExpressionReader {
  private readonly skipped: Range[] = [];
  private readonly calls: Call[] = [];
  private returned: Slot | undefined;
  private hasReturned = false;

  read(): LuaChunk {
    this.statements();
    if (!this.at('<end>')) this.unexpected('the end of the file');
    const { returned, skipped, calls, scanner, scopes } = this;
    const { globals, locals } = scopes;
    return { globals, locals: locals[0], returned, skipped, calls, fault: scanner.fault };
  }

  protected functionBody(): void {
    this.scoped('never', () => {
      this.expect('(');
      if (!this.at(')')) {
        while (!this.accept('...')) {
          this.declareVarying();
          if (!this.accept(',')) break;
        }
      }
      this.expect(')');
      this.statements();
    });
    this.expect('end');
  }

  private statements(): void {
    const { scanner, scopes } = this;
    while (!BLOCK_ENDS.has(scanner.kind)) {
      if (this.hasReturned) scopes.reach = 'never';
      if (this.accept('return')) return this.returnStatement();
      const { start } = scanner;
      const runs = scopes.reach === 'surely';
      if (!this.statement() && runs && !scanner.fault)
        this.skipped.push(rangeBetween(start, scanner.previousEnd));
    }
  }

  /** A block of its own, which runs no more surely than the one around it. */
  private scoped(reach: Reach, read: () => void = () => this.statements()): void {
    const { scopes } = this;
    const outer = scopes.reach;
    if (outer !== 'never' && reach !== 'surely') scopes.reach = reach;
    scopes.locals.push(new LuaTable());
    this.descend();
    read();
    this.ascend();
    scopes.locals.pop();
    scopes.reach = outer;
  }

  /** False when what it does isn't known. */
  private statement(): boolean {
    const { kind } = this.scanner;
    if (kind === '<name>' || kind === '(') return this.callOrAssignment();
    if (!/^(;|::|break|goto|do|if|while|repeat|for|function|local)$/.test(kind)) {
      this.unexpected('a statement');
      return true;
    }
    this.scanner.next();
    switch (kind) {
      case 'if':
        return this.ifStatement();
      case 'while':
      case 'repeat':
      case 'for':
        this.scoped('perhaps', () => this.loop(kind));
        return false;
      case 'goto':
        this.name();
        return false;
      case '::':
        this.name();
        this.expect('::');
        break;
      case 'do':
        this.scoped('surely');
        this.expect('end');
        break;
      case 'function':
        this.functionStatement();
        break;
      case 'local':
        this.localStatement();
    }
    return true;
  }

  private returnStatement(): void {
    const isBare = BLOCK_ENDS.has(this.scanner.kind) || this.at(';');
    const returned = isBare ? undefined : this.expressions()[0];
    this.accept(';');
    if (this.scopes.reach !== 'surely') return;
    this.returned = returned;
    this.hasReturned = true;
  }

  private ifStatement(): boolean {
    /** Whether no earlier branch was taken. */
    let rest: Reach = 'surely';
    let known = true;
    do {
      const { value } = this.expression();
      this.expect('then');
      if (value instanceof Unknown && rest !== 'never') [rest, known] = ['perhaps', false];
      this.scoped(isTruthy(value) ? rest : 'never');
      if (isTruthy(value) && !(value instanceof Unknown)) rest = 'never';
    } while (this.accept('elseif'));
    if (this.accept('else')) this.scoped(rest);
    this.expect('end');
    return known;
  }

  private loop(kind: string): void {
    if (kind === 'for') {
      do this.declareVarying();
      while (this.accept(','));
      if (!this.accept('=')) this.expect('in');
    }
    if (kind !== 'repeat') {
      this.expressions();
      this.expect('do');
    }
    this.statements();
    this.expect(kind === 'repeat' ? 'until' : 'end');
    if (kind === 'repeat') this.expression();
  }

  private declareVarying(): void {
    const { range } = this.scanner;
    this.scopes.declare(this.name(), range, implied(VARIES, range));
  }

  private functionStatement(): void {
    const { scanner, scopes } = this;
    let keyRange = scanner.range;
    let place = scopes.variable(this.name(), keyRange);
    while (this.accept('.') || this.accept(':')) {
      keyRange = scanner.range;
      place = { owner: scopes.readAsTable(place), key: { value: this.name() }, keyRange };
    }
    this.functionBody();
    scopes.assign(place, implied(FUNCTION, keyRange));
  }

  private localStatement(): void {
    const { scanner, scopes } = this;
    if (this.accept('function')) {
      const { range } = scanner;
      scopes.declare(this.name(), range, implied(FUNCTION, range));
      return this.functionBody();
    }
    const names: { range: Range; name: string }[] = [];
    do {
      names.push({ range: scanner.range, name: this.name() });
      if (!this.accept('<')) continue;
      this.name();
      this.expect('>');
    } while (this.accept(','));
    const ranges = names.map(({ range }) => range);
    const slots = this.accept('in')
      ? this.unpack(names.map(({ name }) => name))
      : padded(this.accept('=') ? this.expressions() : [], ranges);
    names.forEach(({ name, range }, i) => scopes.declare(name, range, slots[i]));
  }

  /** CfxLua's `a, b in t`. */
  private unpack(keys: readonly Slot['value'][]): Slot[] {
    const { value: owner, offset, range: keyRange } = this.expression();
    return keys.map((value) =>
      this.slotOf(this.scopes.read({ owner, key: { value }, keyRange }), 'implied', offset),
    );
  }

  private callOrAssignment(): boolean {
    const { scanner, scopes } = this;
    if (this.at('<name>') && scanner.word === 'defer' && this.isDeferBlock()) {
      this.scoped('perhaps');
      this.expect('end');
      return false;
    }
    const targets: Chain[] = [this.chain()];
    const [{ isCall, call }] = targets;
    if (isCall && call && scopes.reach === 'surely') this.calls.push(call);
    if (isCall) return false;
    while (this.accept(',')) targets.push(this.chain());
    const places = targets.flatMap(({ place }) => place ?? []);
    if (places.length < targets.length) scanner.fail('This can’t be assigned to');

    const { kind } = scanner;
    let slots: Slot[];
    if (COMPOUND.has(kind) && targets.length === 1) {
      scanner.next();
      const right = this.expression();
      const result = applyBinary(kind.slice(0, -1), targets[0].slot, right);
      slots = [this.slotOf(result, 'implied', right.offset)];
    } else if (this.accept('in')) {
      slots = this.unpack(places.map(({ key }) => key.value));
    } else {
      this.expect('=');
      if (scanner.fault) return true;
      slots = padded(
        this.expressions(),
        places.map(({ keyRange }) => keyRange),
      );
    }
    return places.map((place, i) => scopes.assign(place, slots[i])).every(Boolean);
  }

  /** `defer` is also a legal name. When it opens a block, this steps past it. */
  private isDeferBlock(): boolean {
    const saved = { ...this.scanner };
    this.scanner.next();
    if (!CONTINUES_CHAIN.test(this.scanner.kind)) return true;
    Object.assign(this.scanner, saved);
    return false;
  }
}

/** A value for each name. Those left over are nil, unless a call might have supplied them. */
function padded(slots: Slot[], names: readonly Range[]): Slot[] {
  const last = slots.at(-1)?.value;
  const filler = last instanceof Unknown ? last : undefined;
  return names.map((range, i) => slots[i] ?? implied(filler, range));
}

const read = (text: string): LuaChunk => new ChunkReader(text).read();

/** What is read takes ten times its text's memory, so only A's and B's large files are kept. */
const LARGE = 300_000;
const readSmall = rememberByText(read, 16);
const readLarge = rememberByText(read, 2);

/** Never throws, and runs nothing. */
export const readLua = (text: string): LuaChunk =>
  text.length < LARGE ? readSmall(text) : readLarge(text);
