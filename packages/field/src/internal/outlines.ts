// Contours of lines and arcs: measuring them, finding the edge of what they fill, and uniting or cutting areas.
export { findParts } from '../cutting/parts.ts';
export { pointOnArc, wrapAngle } from '../outlines/arc.ts';
export { type Area, Areas, areaOfBox, mapArea } from '../outlines/areas.ts';
export { boundaryOf } from '../outlines/boundary.ts';
export { copyContour, MAX_CONTOUR_POINTS } from '../outlines/contour-options.ts';
export type { Edge } from '../outlines/edge.ts';
export { boxOfContour, chordLength, signedArea } from '../outlines/measures.ts';
export { pieceCrossing, pieceDistance, pieceSide } from '../outlines/piece.ts';
export { readPoints } from '../outlines/points.ts';
export { edgesOf, loopOf } from '../outlines/quadrants.ts';
export { restyleOutline } from '../outlines/restyle.ts';
export { pieceCount } from '../outlines/table.ts';
export { contoursOfTable } from '../outlines/table-contours.ts';
