import { endless, type Outlines, region, stroke } from '../outline.ts';
import { angleOf, arc, line, ORIGIN, polar, TURN } from '../pieces.ts';

export const outlines: Outlines = {
  circle: ({ radius }) => region([arc(ORIGIN, radius)]),
  segment: ({ from, to, width }) => stroke([line(from, to)], width),
  halfPlane({ normal, offset }) {
    const outward = angleOf(ORIGIN, normal);
    const foot = polar(offset, outward);
    const edge = line(polar(1e5, outward - TURN / 4, foot), polar(1e5, outward + TURN / 4, foot));
    return endless(region([edge], (point) => Math.cos(angleOf(foot, point) - outward) < 0));
  },
};
