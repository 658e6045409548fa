import { show } from '@isofield/field/internal/checks';
import { checkNodeCount } from '@isofield/field/internal/options';
import { GroupNode, type Member } from '../../group.ts';
import { LayerNode } from '../../layer.ts';
import { MAX_GROUP_DEPTH } from '../../nesting.ts';
import { GROUP, LAYER } from '../../paint/declarations.ts';
import { givenNames, isObject } from '../format.ts';
import { construct } from './construct.ts';
import { PaintReader } from './paint.ts';
import type { Place } from './place.ts';
import { needVersion2, type Scope } from './scope.ts';
import { suggest } from './suggest.ts';
import { isInputUse, misplaced, readUse } from './uses.ts';

/** Reads layers and groups, each named group once. */
export class LayerReader {
  readonly #named = new Map<string, GroupNode | 'being read'>();
  readonly #paint: PaintReader;

  constructor(
    private readonly scope: Scope,
    /** The scope's `groups`. */
    private readonly library: Place,
    /** The scope's `fields`. */
    private readonly fields: Place,
  ) {
    if (library.value !== undefined) library.object('an object of groups by name');
    this.#paint = new PaintReader(scope, (place) => this.layer(place));
  }

  /** Counts nodes as it goes, so that the work stops at the limit and not at the end of a long list. */
  list(place: Place): Member[] {
    let nodes = 0;
    return place.items('a list of layers').map((item) => {
      const member = this.layer(item);
      nodes += member.size;
      construct(item, this.scope.params, () => checkNodeCount('scene', nodes));
      return member;
    });
  }

  layer(place: Place): Member {
    const { scope } = this;
    if (typeof place.value === 'string') return this.#readName(place.value, place);
    const entry = place.object('a layer, such as { "fill": "teal", "field": … }, or a field');
    if (this.#isGroup(place)) return this.#readGroup(place);
    const component = scope.componentAt(place);
    if (component?.gives === 'drawing') return readUse(place, component, scope) as GroupNode;
    if (component && component.gives !== 'field') misplaced(place, 'a layer or a field', component);
    if (component || isInputUse(place)) return this.#plainLayer(place);
    if ('type' in entry && !('field' in entry)) {
      const paint = Object.keys(LAYER).find((name) => name !== 'id' && name in entry);
      if (paint && scope.kinds.has(entry.type as string))
        place.at(paint).fail(`belongs to a layer, not to a field. Write { "${paint}": …, "field": { … } }`);
      return this.#plainLayer(place);
    }
    if (!('field' in entry))
      place.checkSpelling(['field', 'type']).fail('needs a "field" to be a layer, or a "type" to be a field');
    place.checkKeys('A layer', [...Object.keys(LAYER), 'field']);
    const field = scope.field(place.at('field'));
    const options = this.#paint.read(place, LAYER);
    return construct(place, scope.params, () => new LayerNode(field, options));
  }

  /** Whether a place holds what can only be a layer or a group, and not a field or a value. */
  holdsDrawing(place: Place): boolean {
    const { value } = place;
    if (typeof value === 'string') return this.library.at(value).value !== undefined;
    if (!isObject(value)) return false;
    return 'field' in value || this.#isGroup(place) || this.scope.componentAt(place)?.gives === 'drawing';
  }

  /** Checks the named groups that nothing uses. */
  checkUnused(): void {
    for (const name of this.#names()) this.#readName(name, this.library.at(name));
  }

  #names(): string[] {
    return Object.keys(this.library.value ?? {});
  }

  #plainLayer(place: Place): Member {
    const field = this.scope.field(place);
    return construct(place, this.scope.params, () => new LayerNode(field, {}));
  }

  /** A file's own shape or component may be called "group" too, but has no `of`. */
  #isGroup(place: Place): boolean {
    if (place.at('type').value !== 'group') return false;
    const { kinds, components } = this.scope;
    return (
      place.at('of').value !== undefined ||
      !(kinds.has('group') || components.at('group').value !== undefined)
    );
  }

  #readName(name: string, use: Place): Member {
    const known = this.#named.get(name);
    if (known === 'being read') return use.fail(`makes the group ${show(name)} a part of itself`);
    if (known) return known;
    const place = this.library.at(name);
    if (place.value === undefined) {
      const near = this.fields.at(name).value === undefined && suggest(name, this.#names());
      return near
        ? use.expected('a layer, or a name from "groups" or "fields"', near)
        : this.#plainLayer(use);
    }
    if (!this.#isGroup(place)) place.expected('a group, such as { "type": "group", "of": […] }');
    this.#named.set(name, 'being read');
    const group = this.#readGroup(place);
    this.#named.set(name, group);
    givenNames.set(group, name);
    return group;
  }

  #readGroup(place: Place): GroupNode {
    const { depth, params } = this.scope;
    needVersion2(this.scope, place, 'is a group');
    place.checkKeys('A group', ['type', ...Object.keys(GROUP), 'of']);
    if (++depth.groups > MAX_GROUP_DEPTH) place.fail(`is nested past the limit of ${MAX_GROUP_DEPTH} groups`);
    const children = this.list(place.at('of'));
    const options = this.#paint.read(place, GROUP);
    depth.groups--;
    return construct(place, params, () => new GroupNode(children, options));
  }
}
