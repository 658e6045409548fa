// What version 1 of the scene file has. A file that needs anything else is of a later version.

const setOf = (...lines: string[]): ReadonlySet<string> => new Set(lines.join(' ').split(' '));

/** The `type`s of its shapes and operators. */
export const FIRST_KINDS = /* @__PURE__ */ setOf(
  'annulus arc arrow box capsule chamferedBox chevron circle cross cutDisk equilateralTriangle gear halfPlane',
  'hexagram horseshoe isoscelesTriangle kite line orientedBox parallelogram pentagram pie regularPolygon rhombus',
  'roundedCross roundedX segment semicircle stairs star trapezoid triangle tunnel unevenCapsule blobbyCross',
  'circleWave cubic drop egg ellipse heart hyperbola moon orientedVesica parabola parabolaSegment quadratic',
  'spiral squircle vesica polygon polyline outline grid union intersect subtract exclude smoothUnion',
  'smoothIntersect smoothSubtract smoothExclude chamferUnion chamferIntersect chamferSubtract stairsUnion',
  'stairsIntersect stairsSubtract groove engrave morph round ring invert normalize translate rotate scale',
  'transform mirror symmetry elongate repeat repeatPolar twist bend wave noise',
);

/** The functions of its expressions. */
export const FIRST_FUNCTIONS = /* @__PURE__ */ setOf(
  'abs add atan2 ceil clamp cos divide easeIn easeInBack easeInOut easeOut easeOutBack easeOutBounce',
  'easeOutElastic exp floor fract keyframes length loop max min mix mod multiply negate oscillate pingPong',
  'polar pow progress round sign sin smoothKeyframes smoothstep sqrt step subtract tan xOf yOf',
);
