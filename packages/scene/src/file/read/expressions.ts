import { show } from '@isofield/field/internal/checks';
import {
  ExpressionNode,
  type FunctionDefinition,
  listFunctions,
  MAX_EXPRESSION_DEPTH,
} from '@isofield/field/internal/options';
import { parseColor } from '../../color.ts';
import { givenNames, isObject, takesOne } from '../format.ts';
import { construct } from './construct.ts';
import type { Place } from './place.ts';
import type { Scope } from './scope.ts';
import { suggest } from './suggest.ts';
import { misplaced, readUse } from './uses.ts';

let listed: ReturnType<typeof listFunctions> | undefined;

/** Listed once, since each component has a reader of its own. */
function functions() {
  listed ??= listFunctions();
  return listed;
}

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
    if (place.at('expression').value === undefined || place.at('type').value !== undefined)
      return this.#readCall(place);
    place.checkKeys('A use of an expression', ['expression']);
    const use = place.at('expression');
    const name = use.value;
    if (typeof name === 'string' && this.library.at(name).value !== undefined)
      return this.#readNamed(name, use);
    const asParam =
      typeof name === 'string' &&
      this.scope.params.has(name) &&
      `. For the parameter, write { "param": ${show(name)} }`;
    return use.expected('a name from "expressions"', asParam || suggest(name, this.#names()));
  }

  /** Checks the named expressions that nothing uses. */
  checkUnused(): void {
    for (const name of this.#names()) this.#readNamed(name, this.library.at(name));
  }

  #names(): string[] {
    return Object.keys(this.library.value ?? {});
  }

  #readNamed(name: string, use: Place): ExpressionNode {
    const known = this.#named.get(name);
    if (known === 'being read') return use.fail(`makes the expression ${show(name)} a part of itself`);
    if (known) return known;
    this.#named.set(name, 'being read');
    const place = this.library.at(name);
    const wanted = 'a function and its operands, such as { "add": [1, 2] }';
    place.object(wanted);
    const expression = this.#readCall(place) ?? place.checkSpelling([...functions().keys()]).expected(wanted);
    this.#named.set(name, expression);
    givenNames.set(expression, name);
    return expression;
  }

  /** A function and its operands, or a use of a component. */
  #readCall(place: Place): ExpressionNode | undefined {
    const { scope } = this;
    const keys = isObject(place.value) ? Object.keys(place.value) : [];
    const definition = keys.length === 1 ? functions().get(keys[0]) : undefined;
    if (!definition && !keys.includes('type')) return undefined;
    // Names can chain far deeper than calls can.
    if (++scope.depth.expressions > MAX_EXPRESSION_DEPTH)
      place.fail(`is nested past the limit of ${MAX_EXPRESSION_DEPTH} levels`);
    const expression = definition ? this.#readFunction(place, definition) : this.#readUse(place);
    scope.depth.expressions--;
    return expression;
  }

  #readFunction(place: Place, definition: FunctionDefinition): ExpressionNode {
    const given = place.at(definition.name);
    const names = definition.operands.map(({ name }) => name).join(', ');
    const places = takesOne(definition) ? [given] : given.items(`a list of operands (${names})`);
    const operands = places.map((operand) => this.scope.value(operand));
    return construct(place, this.scope.params, () => build(definition, operands));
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

/** Builds an expression, with errors that name its operands by their paths in the file. */
function build(definition: FunctionDefinition, operands: readonly unknown[]): ExpressionNode {
  try {
    const expression = new ExpressionNode(definition, operands);
    if (expression.kind === 'color') checkColors(definition, operands);
    return expression;
  } catch (error) {
    if (error instanceof TypeError) {
      error.message = error.message.replace(
        takesOne(definition) ? ': operands[0]' : ': operands',
        `: ${definition.name}`,
      );
    }
    throw error;
  }
}

/** An expression only stores its colours, so a misspelt one would otherwise show up far from here. */
function checkColors({ name }: FunctionDefinition, operands: readonly unknown[]): void {
  for (const [index, operand] of operands.entries()) {
    const [path, value] = Array.isArray(operand) ? [`[${index}][1]`, operand[1]] : [`[${index}]`, operand];
    if (typeof value === 'string') parseColor(`${name}: operands${path}`, value);
  }
}
