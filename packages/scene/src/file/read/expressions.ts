import { show } from '@isofield/field/internal/checks';
import {
  ExpressionNode,
  type FunctionDefinition,
  isNamed,
  listFunctions,
  MAX_EXPRESSION_DEPTH,
  MAX_FORMULA_DEPTH,
  type Operand,
} from '@isofield/field/internal/options';
import { parseColor } from '../../color.ts';
import { FIRST_FUNCTIONS } from '../first-version.ts';
import { givenNames, isObject, takesOne } from '../format.ts';
import { construct } from './construct.ts';
import type { Place } from './place.ts';
import { needVersion2, type Scope } from './scope.ts';
import { suggest } from './suggest.ts';
import { misplaced, readUse } from './uses.ts';

let listed: ReturnType<typeof listFunctions> | undefined;

/** Listed once, since each component has a reader of its own. */
function functions() {
  listed ??= listFunctions();
  return listed;
}

/** Reads one expression. It yields the place of each operand that is another, and is resumed with what stands there. */
type Reading = Generator<Place, ExpressionNode | undefined, ExpressionNode | undefined>;

const hasType = (place: Place) => place.at('type').value !== undefined;
const isByName = (place: Place) => place.at('expression').value !== undefined && !hasType(place);

function functionAt({ value }: Place): FunctionDefinition | undefined {
  const keys = isObject(value) ? Object.keys(value) : [];
  return keys.length === 1 ? functions().get(keys[0]) : undefined;
}

const isExpression = (place: Place) => hasType(place) || isByName(place) || functionAt(place) !== undefined;

/** Reads a scope's expressions, each named one once. */
export class ExpressionReader {
  readonly #named = new Map<string, ExpressionNode | 'being read'>();

  constructor(
    private readonly scope: Scope,
    /** The scope's `expressions`. */
    private readonly library: Place,
  ) {
    if (library.value !== undefined) library.object('an object of expressions by name');
  }

  /** The expression at a place, in full or by name. Undefined for anything else. */
  read(place: Place): ExpressionNode | undefined {
    return isExpression(place) ? this.#run(place, this.#read(place)) : undefined;
  }

  /** Checks the named expressions that nothing uses. */
  checkUnused(): void {
    for (const name of this.#names())
      this.#run(this.library.at(name), this.#readNamed(name, this.library.at(name)));
  }

  #names(): string[] {
    return Object.keys(this.library.value ?? {});
  }

  /** Keeps its own stack, because a formula can be far deeper than calls can go. */
  #run(place: Place, first: Reading): ExpressionNode | undefined {
    const { depth } = this.scope;
    // A list, a field or a use within an expression is read by a call, and may hold another.
    if (++depth.expressions > MAX_EXPRESSION_DEPTH)
      place.fail(`is nested past the limit of ${MAX_EXPRESSION_DEPTH} levels`);
    const stack = [first];
    let step = first.next();
    while (!step.done || stack.length > 1) {
      if (step.done) {
        stack.pop();
        step = stack[stack.length - 1].next(step.value);
        continue;
      }
      if (stack.length > MAX_FORMULA_DEPTH)
        step.value.fail(`is nested past the limit of ${MAX_FORMULA_DEPTH} levels`);
      stack.push(this.#read(step.value));
      step = stack[stack.length - 1].next();
    }
    depth.expressions--;
    return step.value;
  }

  *#read(place: Place): Reading {
    if (!isByName(place)) return yield* this.#readCall(place);
    place.checkKeys('A use of an expression', ['expression']);
    const use = place.at('expression');
    const name = use.value;
    if (typeof name === 'string' && this.library.at(name).value !== undefined)
      return yield* this.#readNamed(name, use);
    const asParam =
      typeof name === 'string' &&
      this.scope.params.has(name) &&
      `. For the parameter, write { "param": ${show(name)} }`;
    return use.expected('a name from "expressions"', asParam || suggest(name, this.#names()));
  }

  *#readNamed(name: string, use: Place): Reading {
    const known = this.#named.get(name);
    if (known === 'being read') return use.fail(`makes the expression ${show(name)} a part of itself`);
    if (known) return known;
    this.#named.set(name, 'being read');
    const place = this.library.at(name);
    const wanted = 'a function and its operands, such as { "add": [1, 2] }';
    place.object(wanted);
    const expression =
      (yield* this.#readCall(place)) ?? place.checkSpelling([...functions().keys()]).expected(wanted);
    this.#named.set(name, expression);
    givenNames.set(expression, name);
    return expression;
  }

  /** A function and its operands, or a use of a component. */
  *#readCall(place: Place): Reading {
    const definition = functionAt(place);
    if (!definition) return hasType(place) ? this.#readUse(place) : undefined;
    if (!FIRST_FUNCTIONS.has(definition.name)) needVersion2(this.scope, place, `uses ${definition.name}`);
    const operands: unknown[] = [];
    for (const [index, operand] of operandPlaces(definition, place.at(definition.name)).entries()) {
      if (this.#holdsField(operand, definition.operands[index])) operands.push(this.scope.field(operand));
      else
        operands.push(isExpression(operand) && !hasType(operand) ? yield operand : this.scope.value(operand));
    }
    return construct(place, this.scope.params, () => build(definition, operands));
  }

  /** Where a number would do too, a field is a name, or has a `type` that gives one. */
  #holdsField(place: Place, operand: Operand | undefined): boolean {
    if (!operand?.accepts.includes('field')) return false;
    if (operand.accepts.length === 1 || typeof place.value === 'string') return true;
    return hasType(place) && (this.scope.componentAt(place)?.gives ?? 'field') === 'field';
  }

  #readUse(place: Place): ExpressionNode | undefined {
    const { scope } = this;
    const component = scope.componentAt(place);
    if (!component) {
      const near = suggest(place.at('type').value, Object.keys(scope.components.value ?? {}));
      return near ? place.at('type').expected('a name from "components"', near) : undefined;
    }
    if (component.gives === 'field' || component.gives === 'drawing') misplaced(place, 'a value', component);
    return readUse(place, component, scope) as ExpressionNode;
  }
}

/** Where a function's operands stand: alone, in a list or by name. */
function operandPlaces(definition: FunctionDefinition, given: Place): Place[] {
  if (takesOne(definition)) return [given];
  const names = definition.operands.map(({ name }) => name);
  const listed = names.join(', ');
  if (!isNamed(definition)) return given.items(listed ? `a list of operands (${listed})` : 'an empty list');
  given.object(`an object of operands by name (${listed})`);
  given.checkKeys(definition.name, names);
  return names.map((name) => given.at(name));
}

/** Builds an expression, with errors that name its operands by their paths in the file. */
function build(definition: FunctionDefinition, operands: readonly unknown[]): ExpressionNode {
  try {
    const expression = new ExpressionNode(definition, operands);
    if (expression.kind === 'color') checkColors(definition, operands);
    return expression;
  } catch (error) {
    if (error instanceof TypeError) {
      const { name } = definition;
      error.message = isNamed(definition)
        ? error.message.replace(`${name}: `, `$&${name}.`)
        : error.message.replace(takesOne(definition) ? ': operands[0]' : ': operands', `: ${name}`);
    }
    throw error;
  }
}

/** An expression only stores its colours, so a misspelt one would otherwise show up far from here. */
function checkColors(definition: FunctionDefinition, operands: readonly unknown[]): void {
  for (const [index, operand] of operands.entries()) {
    const [path, value] = Array.isArray(operand) ? [`[${index}][1]`, operand[1]] : [`[${index}]`, operand];
    const subject = isNamed(definition) ? definition.operands[index].name : `operands${path}`;
    if (typeof value === 'string') parseColor(`${definition.name}: ${subject}`, value);
  }
}
