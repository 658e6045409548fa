import type { Matrix } from '@isofield/field/internal/geometry';
import type { Segment } from '../../segment.ts';
import type { Element } from '../document/element.ts';
import { compose, rotation, scaling, translation } from '../style/transforms.ts';
import { readAngle } from '../style/values.ts';
import type { Builder } from './building.ts';
import type { Item, Place } from './item.ts';
import { lengthsOf, measureAt } from './lengths.ts';
import { headingAt, verticesOf } from './vertices.ts';

const MARKED = new Set(['path', 'line', 'polyline', 'polygon']);

/** A shape's markers, such as arrowheads, each in its place. */
export function buildMarkers(builder: Builder, shape: Place, segments: readonly Segment[]): Item[] {
  const { element, style } = shape;
  const [start, middle, end] = [style['marker-start'], style['marker-mid'], style['marker-end']].map(
    (reference) => {
      const marker =
        reference && MARKED.has(element.name) && builder.document.follow(element, reference, ['marker']);
      // A rule for all paths also reaches those inside the marker.
      return marker && !builder.isBuilding(marker) ? marker : undefined;
    },
  );
  if (!start && !middle && !end) return [];
  return verticesOf(segments).flatMap((vertex, at, { length }) =>
    [at === 0 && start, at > 0 && at < length - 1 && middle, at === length - 1 && end].flatMap(
      (marker, role) => {
        if (!marker) return [];
        const { orient = '0' } = marker.attributes;
        const turn = role === 0 && orient === 'auto-start-reverse' ? Math.PI : 0;
        const angle = orient.startsWith('auto') ? headingAt(vertex) + turn : (readAngle(orient) ?? 0);
        return buildMarker(builder, shape, marker, compose(translation(...vertex.point), rotation(angle)));
      },
    ),
  );
}

function buildMarker(builder: Builder, shape: Place, element: Element, atVertex: Matrix): Item[] {
  const place = { ...shape, element, style: builder.styles.of(element) };
  const length = lengthsOf(place, builder.report);
  const viewport = [0, 0, length('markerWidth') ?? 3, length('markerHeight') ?? 3] as const;
  const content = builder.enter(element, () => builder.buildViewport(place, viewport));
  if (!content) return [];
  const [a, , , d, e, f] = content.children[0].matrix;
  const toReference = translation(-a * (length('refX') ?? 0) - e, -d * (length('refY') ?? 0) - f);
  const isFixed = element.attributes.markerUnits === 'userSpaceOnUse';
  const size = scaling(isFixed ? 1 : measureAt(shape, shape.style['stroke-width']));
  return [{ ...place, ...content, matrix: compose(atVertex, size, toReference), context: shape.style }];
}
