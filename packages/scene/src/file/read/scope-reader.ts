import type { Field, Param } from '@isofield/field';
import type { ExpressionNode } from '@isofield/field/internal/options';
import type { Component } from '../../components/types.ts';
import { ExpressionReader } from './expressions.ts';
import { FieldReader } from './fields.ts';
import { LayerReader } from './layers.ts';
import type { Place } from './place.ts';
import type { FileContext, Scope } from './scope.ts';
import { readValue } from './values.ts';

/** The keys under which a file or a component keeps what it uses by name. */
export const NAMED_KEYS = ['expressions', 'fields', 'groups'] as const;

/** Ties together the readers of one scope, which call each other. */
export class ScopeReader implements Scope {
  readonly version: number;
  readonly params: ReadonlyMap<string, Param>;
  readonly kinds: FileContext['kinds'];
  readonly components: Place;
  readonly depth: FileContext['depth'];
  readonly componentAt: (place: Place) => Component | undefined;
  inputs: Scope['inputs'];
  readonly layers: LayerReader;
  readonly #expressions: ExpressionReader;
  readonly #fields: FieldReader;

  /** `owner` is the file or the component. */
  constructor(file: FileContext, owner: Place) {
    ({ version: this.version, params: this.params, kinds: this.kinds } = file);
    ({ components: this.components, depth: this.depth, componentAt: this.componentAt } = file);
    this.#expressions = new ExpressionReader(this, owner.at('expressions'));
    this.#fields = new FieldReader(this, owner.at('fields'));
    this.layers = new LayerReader(this, owner.at('groups'), owner.at('fields'));
  }

  expression(place: Place): ExpressionNode | undefined {
    return this.#expressions.read(place);
  }

  field(place: Place): Field {
    return this.#fields.field(place);
  }

  value(place: Place): unknown {
    return readValue(place, this);
  }

  /** Checks what has a name, and is not used. */
  checkUnused(): void {
    this.layers.checkUnused();
    this.#fields.checkUnused();
    this.#expressions.checkUnused();
  }
}
