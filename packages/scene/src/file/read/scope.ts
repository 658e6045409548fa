import type { Field, Param } from '@isofield/field';
import type { ExpressionNode } from '@isofield/field/internal/options';
import type { Definition } from '@isofield/field/internal/tree';
import type { Component } from '../../components/types.ts';
import type { Place } from './place.ts';

/** What holds throughout a file. */
export interface FileContext {
  readonly version: number;
  readonly params: ReadonlyMap<string, Param>;
  /** The catalogue, and the file's own shapes. */
  readonly kinds: ReadonlyMap<string, Definition>;
  /** The file's `components`. */
  readonly components: Place;
  /** How deep the reader is. That is counted across components, since one is read where it is first used. */
  readonly depth: { expressions: number; groups: number };
  /** The component that an object is a use of, if it is one. */
  componentAt(place: Place): Component | undefined;
}

/** The file's own layers, or one component. Each has its own names for expressions, fields and groups. */
export interface Scope extends FileContext {
  /** In a component's body, a placeholder for each input. */
  readonly inputs: Readonly<Record<string, unknown>> | undefined;
  /** The expression at a place, in full or by name. Undefined for anything else. */
  expression(place: Place): ExpressionNode | undefined;
  field(place: Place): Field;
  /** A number, point, colour or any other option, as the API takes it. Whatever is built from it checks it. */
  value(place: Place): unknown;
}

/** Throws if the file is of version 1. `what` says what is at the place. */
export function needVersion2({ version }: Pick<FileContext, 'version'>, place: Place, what: string): void {
  if (version < 2) place.fail(`${what}, which version 1 doesn't have. Write "version": 2`);
}
