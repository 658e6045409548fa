// Drawings that need groups, on a page of 100 × 100. A third entry is the same drawing in terms that resvg knows.
// resvg rounds a filter's offsets and its region to pixels, so those are multiples of 2.5, which is four pixels.
import { encode } from 'fast-png';

const box = (rest = '') => `<rect x="25" y="25" width="50" height="45" ${rest}/>`;
const disc = (x, y, rest = '') => `<circle cx="${x}" cy="${y}" r="22" ${rest}/>`;
const PAIR = disc(40, 45, 'fill="#e53"') + disc(60, 55, 'fill="#38c"');
const FADE =
  '<linearGradient id="g"><stop stop-color="#fd6"/><stop offset="1" stop-color="#d28" stop-opacity=".4"/></linearGradient>';
const PAGE = (rest) => `<rect width="100" height="100" ${rest}/>`;
const WIDE = 'filterUnits="userSpaceOnUse" x="0" y="0" width="100" height="100"';
const SRGB = `${WIDE} color-interpolation-filters="sRGB"`;

const masked = (attributes, content) =>
  `<mask id="m" ${attributes}>${content}</mask><g mask="url(#m)">${PAIR}</g>`;
const filtered = (steps, content = box('fill="#e53"'), attributes = SRGB, rest = '') =>
  `<filter id="f" ${attributes}>${steps}</filter><g filter="url(#f)" ${rest}>${content}</g>`;
const patterned = (attributes, content, rest = '') =>
  `<pattern id="p" ${attributes}>${content}</pattern><circle cx="50" cy="50" r="45" fill="url(#p)" ${rest}/>`;
const TILE = 'patternUnits="userSpaceOnUse" x="3" y="5" width="21" height="17"';
const CHECK = '<rect width="21" height="17" fill="#fc8"/><circle cx="14" cy="6" r="9" fill="teal"/>';

const HARD_ALPHA =
  '<feColorMatrix in="SourceAlpha" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0" result="hard"/>';
const colored = (red, green, blue, alpha) =>
  `<feColorMatrix values="0 0 0 0 ${red} 0 0 0 0 ${green} 0 0 0 0 ${blue} 0 0 0 ${alpha} 0"/>`;
const CLEAR = '<feFlood flood-opacity="0" result="clear"/>';
const figmaDrop = (spread = '') =>
  `${CLEAR}${HARD_ALPHA}${spread}<feOffset dx="2.5" dy="5"/><feGaussianBlur stdDeviation="4"/><feComposite in2="hard" operator="out"/>${colored(0.1, 0, 0.4, 0.5)}<feBlend in2="clear" result="under"/><feBlend in="SourceGraphic" in2="under" result="shape"/>`;
const figmaInner = (below, shift, color, mode = 'normal') =>
  `${HARD_ALPHA}<feOffset ${shift}/><feGaussianBlur stdDeviation="4"/><feComposite in2="hard" operator="arithmetic" k2="-1" k3="1"/>${color}<feBlend mode="${mode}" in2="${below}" result="inner"/>`;

const gradientPixels = new Uint8Array(4 * 32 * 24).map(
  (_, at) => [8 * ((at >> 2) % 32), 10 * (at >> 7), 128, 255 - 4 * (at >> 7)][at % 4],
);
const PNG = `data:image/png;base64,${Buffer.from(encode({ width: 32, height: 24, data: gradientPixels })).toString('base64')}`;
const INNER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${FADE}${box('fill="url(#g)"')}${disc(75, 50)}</svg>`;

const BLEND_MODES =
  'overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion hue saturation color luminosity'.split(
    ' ',
  );

export const EFFECTS = [
  [
    'a translucent group of translucent parts',
    `${FADE}<g opacity=".7">${box('fill="url(#g)"')}<g fill-opacity=".5">${PAIR}</g></g>`,
  ],
  ...BLEND_MODES.map((mode) => [
    `the blend mode ${mode}`,
    `<path d="M0 10H100V45H0" fill="#db6"/><path d="M0 45H100V65H0" fill="#47a" opacity=".6"/><g style="mix-blend-mode:${mode}" opacity=".9">${PAIR}</g>`,
  ]),
  [
    'isolation',
    `${PAGE('fill="#8c4"')}<g style="isolation:isolate">${box('fill="#fc0"')}${disc(70, 70, 'fill="#38c" style="mix-blend-mode:multiply"')}</g>`,
  ],
  [
    'a clip path that isolates',
    `${PAGE('fill="#8c4"')}<clipPath id="c">${disc(50, 50)}</clipPath><g clip-path="url(#c)">${disc(40, 40, 'fill="red"')}${disc(65, 65, 'fill="#38c" style="mix-blend-mode:difference"')}</g>`,
  ],
  [
    'clip paths within each other',
    `<clipPath id="a">${box()}</clipPath><clipPath id="b">${disc(35, 35, 'clip-path="url(#a)"')}${disc(70, 70)}</clipPath><g clip-path="url(#b)">${PAGE('fill="gold"')}<g clip-path="url(#a)" opacity=".8">${PAIR}</g></g>`,
  ],
  ['a grey mask', masked('', disc(50, 50, 'fill="#c4c4c4"'))],
  ['a mask of a gradient', FADE + masked('', PAGE('fill="url(#g)"'))],
  ['an alpha mask of a gradient', FADE + masked('mask-type="alpha"', PAGE('fill="url(#g)"'))],
  [
    'a mask across a box',
    masked(
      'x=".2" width=".7" maskContentUnits="objectBoundingBox"',
      '<circle cx=".5" cy=".5" r=".45" fill="#8f8"/>',
    ),
  ],
  [
    'a masked mask',
    `<mask id="n">${box('fill="#aaa"')}</mask>${masked('mask="url(#n)"', disc(45, 40, 'fill="#ddd"'))}`,
  ],
  [
    'an inverted mask as Illustrator writes it',
    masked(
      '',
      filtered('<feColorMatrix values="-1 0 0 0 1 0 -1 0 0 1 0 0 -1 0 1 0 0 0 1 0"/>', box('fill="#333"')),
    ),
  ],
  ['a pattern', patterned(TILE, CHECK)],
  [
    'a turned pattern',
    patterned(`${TILE} patternTransform="rotate(30) skewX(10)"`, CHECK, 'fill-opacity=".7"'),
  ],
  [
    'a pattern across a box',
    patterned(
      'width=".25" height=".34" patternContentUnits="objectBoundingBox"',
      '<circle cx=".1" cy=".15" r=".1"/>',
    ),
  ],
  [
    'a pattern from a template, on a stroke',
    `<pattern id="t" ${TILE} viewBox="0 0 30 20">${CHECK}</pattern><pattern id="p" xlink:href="#t" patternTransform="scale(1.5 1)"/>${box('fill="none" stroke="url(#p)" stroke-width="30"')}`,
  ],
  ['a pattern of groups', patterned(TILE, `<g opacity=".6">${CHECK}</g>`)],
  [
    'a pattern of gradients',
    FADE +
      patterned(
        'patternUnits="userSpaceOnUse" width="50" height="25"',
        '<rect width="50" height="25" fill="url(#g)"/>',
      ),
  ],
  ['an image', `<image x="10" y="10" width="80" height="80" href="${PNG}"/>`],
  [
    'an image that is sliced and turned',
    `<image x="30" width="50" height="60" preserveAspectRatio="xMinYMid slice" transform="rotate(20)" opacity=".8" xlink:href="${PNG}"/>`,
  ],
  [
    'an image fill as Figma writes it',
    `${patterned('patternContentUnits="objectBoundingBox" width="1" height="1"', '<use xlink:href="#i" transform="matrix(.0417 0 0 .0417 -.17 0)"/>')}<defs><image id="i" width="32" height="24" xlink:href="${PNG}"/></defs>`,
  ],
  [
    'an image as a mask',
    masked('', `<image width="100" height="100" preserveAspectRatio="none" href="${PNG}"/>`),
  ],
  [
    'an SVG file as an image',
    `<image x="20" y="10" width="60" height="70" href="data:image/svg+xml,${encodeURIComponent(INNER)}"/>`,
  ],
  ['a blur', filtered('<feGaussianBlur stdDeviation="4"/>', PAIR)],
  [
    'a blur that its region cuts',
    filtered('<feGaussianBlur stdDeviation="5"/>', '<rect x="25" y="25" width="50" height="50"/>', ''),
  ],
  ['an uneven blur', filtered('<feGaussianBlur stdDeviation="8 4"/>', box('fill="teal"'), SRGB)],
  ['a blur along one axis', filtered('<feGaussianBlur stdDeviation="5 0"/>', box('fill="teal"'), SRGB)],
  [
    'a blur across a box',
    filtered(
      '<feGaussianBlur stdDeviation=".08"/><feOffset dx=".1"/>',
      disc(50, 50),
      `${SRGB} primitiveUnits="objectBoundingBox"`,
    ),
  ],
  ['a drop shadow as Figma writes it', filtered(figmaDrop(), box('fill="#e53" fill-opacity=".6"'))],
  [
    'a strengthened glow',
    filtered(
      '<feGaussianBlur stdDeviation="5"/><feComponentTransfer><feFuncA type="linear" slope="1.8"/></feComponentTransfer>',
      box('fill="#38c"'),
    ),
  ],
  [
    'a strengthened gradient',
    FADE +
      filtered(
        '<feComponentTransfer><feFuncA type="linear" slope="1.6"/></feComponentTransfer>',
        box('fill="url(#g)"'),
      ),
  ],
  [
    'a spread shadow as Figma writes it',
    filtered(figmaDrop('<feMorphology radius="5" operator="dilate" in="SourceAlpha"/>')),
    // resvg's own morphology is half a pixel off, and very slow.
    filtered(
      `<feGaussianBlur stdDeviation="4"/>${colored(0.1, 0, 0.4, 0.5)}`,
      '<rect x="22.5" y="25" width="60" height="55"/>',
    ) + box('fill="#e53"'),
  ],
  [
    'inner shadows as Figma writes them',
    filtered(
      figmaDrop() +
        figmaInner('shape', 'dy="5"', colored(1, 1, 1, 0.6)) +
        figmaInner('inner', 'dx="-5"', colored(0, 0.2, 0.3, 0.7), 'multiply'),
    ),
  ],
  [
    'a drop shadow as Sketch writes it',
    filtered(
      `<feOffset dy="5" in="SourceAlpha"/><feGaussianBlur stdDeviation="4"/>${colored(0.1, 0.3, 0.6, 0.5)}`,
      box(),
      WIDE,
    ) + box('fill="gold"'),
  ],
  [
    'an inner shadow as Sketch writes it',
    box('fill="gold"') +
      filtered(
        `<feGaussianBlur stdDeviation="4" in="SourceAlpha"/><feOffset dy="5"/><feComposite in2="SourceAlpha" operator="arithmetic" k2="-1" k3="1"/>${colored(0.2, 0, 0, 0.6)}`,
        box(),
        WIDE,
      ),
  ],
  [
    'a drop shadow as Illustrator writes it',
    filtered(
      '<feOffset dx="7.5" dy="7.5"/><feGaussianBlur result="blur" stdDeviation="4"/><feFlood flood-color="#638" flood-opacity=".75"/><feComposite in2="blur" operator="in"/><feComposite in="SourceGraphic"/>',
      PAIR,
      WIDE,
    ),
  ],
  [
    'an inner glow',
    filtered(
      '<feGaussianBlur stdDeviation="4" result="blur"/><feFlood flood-color="#fff"/><feComposite in2="blur" operator="out"/><feComposite in2="SourceGraphic" operator="atop"/>',
    ),
  ],
  [
    'a merged shadow',
    filtered(
      '<feGaussianBlur in="SourceAlpha" stdDeviation="4"/><feOffset dy="5"/><feComponentTransfer><feFuncA type="linear" slope=".4"/></feComponentTransfer><feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge>',
      PAIR,
      WIDE,
    ),
  ],
  ['feDropShadow', filtered('<feDropShadow dx="5" dy="-2.5" stdDeviation="4" flood-opacity=".6"/>', PAIR)],
  [
    'drop-shadow() and blur()',
    `<g style="filter:drop-shadow(5px 2.5px 4px rgb(0 90 0 / .6)) blur(3px)">${PAIR}</g>`,
    filtered(
      '<feGaussianBlur stdDeviation="4"/><feOffset dx="5" dy="2.5" result="o"/><feFlood flood-color="#005a00" flood-opacity=".6"/><feComposite in2="o" operator="in"/><feComposite in="SourceGraphic"/><feGaussianBlur stdDeviation="3"/>',
      PAIR,
    ),
  ],
  [
    'the shadow of an image',
    filtered(
      '<feDropShadow dx="5" dy="5" stdDeviation="4"/>',
      `<image x="20" y="20" width="60" href="${PNG}" height="45"/>`,
    ),
  ],
  [
    'a colour matrix in linear light',
    filtered(
      '<feColorMatrix type="hueRotate" values="70"/><feColorMatrix type="saturate" values=".5"/>',
      PAIR,
      WIDE,
    ),
  ],
  [
    "CSS's functions on colours",
    `<g style="filter:sepia(.5) invert(80%) contrast(1.2) hue-rotate(30deg) brightness(1.1) grayscale(.2) opacity(.8)">${PAIR}</g>`,
  ],
  ['luminance as alpha', filtered('<feColorMatrix type="luminanceToAlpha"/>', PAIR)],
  [
    'a flood in a subregion',
    filtered(
      '<feFlood x="10" y="40" width="50" height="50" flood-color="teal"/><feComposite in2="SourceGraphic" operator="xor"/>',
    ),
  ],
  [
    'a filter under a clip, a mask and opacity',
    `<clipPath id="c">${disc(35, 40)}</clipPath><mask id="m">${PAGE('fill="#ccc"')}</mask>${filtered('<feGaussianBlur stdDeviation="4"/>', PAIR, SRGB, 'clip-path="url(#c)" mask="url(#m)" opacity=".8"')}`,
  ],
];

const text = (attributes, content) =>
  `<text x="8" y="40" font-family="Hind Siliguri" font-size="22" ${attributes}>${content}</text>`;

/** These are set in Hind Siliguri, regular and bold. */
export const TEXTS = [
  ['text', text('', '\n  Wave   To fi\n')],
  [
    'spans',
    text(
      'fill="teal"',
      'a <tspan font-weight="bold" fill="red" font-size="150%">big</tspan> <tspan dy="9">one</tspan><tspan x="8" dy="1.4em">next</tspan>',
    ),
  ],
  [
    'anchored text',
    ['start', 'middle', 'end']
      .map(
        (anchor, at) =>
          `<text x="50" y="${25 + 28 * at}" text-anchor="${anchor}" font-size="22" font-family="Hind Siliguri">a<tspan fill="red">bc</tspan></text>`,
      )
      .join(''),
  ],
  [
    'lists of positions',
    '<text x="5 30 60" y="30 50" dx="0 0 0 5" rotate="0 20 -30" font-size="26" font-family="Hind Siliguri">abcde</text>',
  ],
  ['spaced text', text('letter-spacing="3" word-spacing="9" xml:space="preserve"', 'a b  c')],
  ['a baseline', text('dominant-baseline="text-before-edge"', 'Top')],
  [
    'the font shorthand',
    '<text x="8" y="50" style="font:bold 30px/1.2 \'Hind Siliguri\', serif">Hey</text>',
    '<text x="8" y="50" font-weight="700" font-size="30" font-family="Hind Siliguri">Hey</text>',
  ],
  ['painted text', FADE + text('fill="url(#g)" stroke="navy" transform="scale(2) translate(-5 -10)"', 'Oh')],
  [
    'text as a clip path',
    `<clipPath id="c">${text('transform="scale(1.6)"', 'Clip')}</clipPath><g clip-path="url(#c)">${PAIR}</g>`,
  ],
];
