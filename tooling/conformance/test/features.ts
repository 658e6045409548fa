// Small drawings on a page of 100 × 100. A third entry is the same drawing in terms that resvg knows.
const STOPS =
  '<stop stop-color="gold"/><stop offset=".6" stop-color="tomato"/><stop offset="1" stop-color="navy"/>';
const CARD = '<rect x="10" y="25" width="80" height="50" fill="url(#g)"/>';
const linear = (attributes, stops = STOPS) =>
  `<linearGradient id="g" ${attributes}>${stops}</linearGradient>`;
const radial = (attributes) => `<radialGradient id="g" ${attributes}>${STOPS}</radialGradient>`;
const MILD = '<stop stop-color="#468"/><stop offset="1" stop-color="#a86"/>';
const FLAG = '<path d="M0 0H20L14 6L20 12H4V30H0Z"/>';
const ARROW = (attributes) =>
  `<marker id="m" viewBox="0 0 10 10" refX="3" refY="5" markerWidth="4" markerHeight="4" ${attributes}><path d="M0 0L10 5L0 10z" fill="red"/></marker>`;
const square = (x, y, rest = '') => `<rect x="${x}" y="${y}" width="30" height="30" ${rest}/>`;

export const FEATURES = [
  [
    'rectangles',
    '<rect x="5" y="5" width="40" height="30" rx="8"/><rect x="50" y="5" width="40" height="30" rx="50" ry="9"/><rect y="50" width="50%" height="25%" ry="4"/>',
  ],
  [
    'circles and ellipses',
    '<circle cx="30" cy="30" r="20%"/><ellipse cx="60" cy="70" rx="35" ry="15" fill="none" stroke="teal" stroke-width="5"/>',
  ],
  [
    'lines and polygons',
    '<g stroke="navy" stroke-width="5" fill="gold"><line x2="40" y2="20"/><polyline points="10,40 40-0.5e1 , 45 45"/><polygon points="50 50 90 55 60 90"/></g>',
  ],
  [
    'fill rules',
    '<path d="M5 5h40v40H5zM15 15h20v20H15z"/><path fill-rule="evenodd" d="M55 55h40v40H55zM65 65h20v20H65z"/>',
  ],
  [
    'physical units',
    '<rect x="2mm" y=".2cm" width=".5in" height="18pt"/><rect y="3pc" width="2em" height="20px" font-size="20"/>',
  ],
  [
    'caps, joins and dashes',
    '<g fill="none" stroke="#000" stroke-width="7"><path d="M10 30L25 10L40 30" stroke-linecap="square" stroke-linejoin="bevel"/><path d="M60 40L70 15L80 40" stroke-miterlimit="2"/><circle cx="25" cy="70" r="17" stroke-dasharray="15 8" stroke-dashoffset="4"/><rect x="55" y="55" width="35" height="35" rx="6" stroke-dasharray="20%,7"/></g>',
  ],
  [
    'pathLength',
    '<circle cx="50" cy="50" r="30" fill="none" stroke="red" stroke-width="9" pathLength="100" stroke-dasharray="25 75"/>',
    '<path d="M80 50A30 30 0 0 1 50 80" fill="none" stroke="red" stroke-width="9"/>',
  ],
  ['a stroke of the same paint', square(20, 20, 'fill="red" stroke="#f00" stroke-width="9" opacity=".5"')],
  [
    'a non-scaling stroke',
    '<path d="M2 5H8" transform="scale(10)" stroke="red" stroke-width="6" vector-effect="non-scaling-stroke"/>',
    '<path d="M20 50H80" stroke="red" stroke-width="6"/>',
  ],
  [
    'transforms',
    `<g transform="translate(30-5),rotate(20 5 5) scale(1.5,1)">${FLAG}<g transform="matrix(-1 0 .3 1 20 40)skewX(10) skewY(-15)">${FLAG}</g></g>`,
  ],
  [
    'a stroke under a skew',
    '<circle r="15" transform="matrix(2 0 1 1 50 50)" fill="none" stroke="#000" stroke-width="8"/>',
  ],
  [
    'CSS transforms',
    `<g transform="scale(9)" style="transform: translate(10px, 20%) rotate(.25turn) scaleX(2); transform-origin: 20px 30px">${FLAG}</g>`,
    `<g transform="translate(30 50) rotate(90) scale(2 1) translate(-20 -30)">${FLAG}</g>`,
  ],
  [
    'a transform about the own centre',
    square(50, 20, 'style="transform:rotate(45deg);transform-box:fill-box;transform-origin:center"'),
    square(50, 20, 'transform="rotate(45 65 35)"'),
  ],
  [
    'use',
    `<defs><g id="f">${FLAG}</g><use id="u" href="#f" y="40"/></defs><use xlink:href="#f" x="10" fill="red" transform="scale(1.5)"/><use href="#u" x="60" fill="teal"/>`,
  ],
  [
    'symbols',
    '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6"/></symbol><use href="#s" width="40" height="40"/><use href="#s" x="50" y="50" width="50" height="30" fill="red"/>',
  ],
  ...['none', 'xMinYMax', 'xMaxYMid meet', 'xMidYMin slice'].map((rule) => [
    `a nested svg fitted by ${rule}`,
    `<svg x="10" y="30" width="80" height="40" viewBox="-2 -2 24 34" preserveAspectRatio="${rule}">${FLAG}<circle cx="50%" cy="50%" r="3"/></svg>`,
  ]),
  ['overflow', '<svg x="30" y="30" width="20" height="20" overflow="visible"><circle r="25"/></svg>'],
  [
    'the cascade',
    `<style><![CDATA[ /* a comment */ #c{fill:gold} rect{fill:red} .a,.b{fill:teal} g>.b{fill:navy} .d{fill:pink;stroke:#000} ]]></style>${square(0, 0, 'fill="lime"')}${square(35, 0, 'class="x a"')}<g>${square(70, 0, 'class="b"')}</g>${square(0, 50, 'id="c" class="a"')}${square(35, 50, 'class="d" style="fill:blue;;"')}`,
  ],
  [
    '!important and other selectors',
    `<style>rect:nth-of-type(2){fill:red!important} rect:not([x="0"])+rect{fill:teal} @media screen{:root>rect:first-of-type{fill:gold}} rect:hover{fill:lime}</style>${square(0, 0)}${square(35, 0, 'style="fill:blue"')}${square(70, 0)}`,
    square(0, 0, 'fill="gold"') + square(35, 0, 'fill="red"') + square(70, 0, 'fill="teal"'),
  ],
  [
    'inheritance and currentColor',
    `<g fill="currentColor" color="red" stroke="navy" stroke-width="4">${square(5, 5)}${square(50, 5, 'color="teal" fill="currentColor" stroke="inherit"')}${square(5, 50, 'stroke="none" fill-opacity="50%"')}</g>`,
  ],
  [
    'var()',
    `<style>:root{--a:red;--b:var(--a)} .k{--a:teal}</style><g class="k">${square(0, 0, 'fill="var(--a)"')}${square(35, 0, 'style="fill:var(--b)"')}${square(70, 0, 'style="fill:var(--no, rgb(0, 0, 255))"')}${square(0, 50, 'style="fill:light-dark(gold, #000)"')}</g>`,
    ['teal', 'red', 'blue'].map((fill, at) => square(35 * at, 0, `fill="${fill}"`)).join('') +
      square(0, 50, 'fill="gold"'),
  ],
  [
    'display and visibility',
    `<g display="none">${square(0, 0, 'display="inline"')}</g><g visibility="hidden">${square(35, 0)}${square(70, 0, 'visibility="visible"')}</g>`,
  ],
  [
    'switch',
    `<switch><foreignObject requiredExtensions="urn:editor"/>${square(0, 0, 'systemLanguage="fr"')}${square(35, 35)}${square(70, 70)}</switch>`,
  ],
  ['paint order', square(30, 30, 'fill="gold" stroke="navy" stroke-width="16" paint-order="stroke"')],
  [
    'a translucent stroke on a fill',
    square(30, 30, 'fill="gold" stroke="navy" stroke-width="16" stroke-opacity=".5"'),
  ],
  [
    'group opacity',
    `${square(0, 40, 'fill="lime"')}<g opacity=".8"><g opacity=".6">${square(10, 20, 'fill="red"')}<circle cx="45" cy="50" r="20" fill="blue" stroke="gold" stroke-width="9"/></g></g>`,
  ],
  ...['multiply', 'screen'].map((mode) => [
    `a group that blends by ${mode}`,
    `${square(10, 10, 'fill="#c84"')}<g style="mix-blend-mode:${mode}">${square(20, 20, 'fill="#48c"')}${square(30, 30, 'fill="#8c4"')}</g>`,
  ]),
  ['a linear gradient across a box', linear('x1=".1" y1="0" x2="90%" y2="1"') + CARD],
  [
    'a skewed gradient',
    `${linear('gradientUnits="userSpaceOnUse" x1="10" x2="60" gradientTransform="skewX(30)"')}<g transform="rotate(10)">${CARD}</g>`,
  ],
  [
    'a gradient from a template',
    `<linearGradient id="t" x2="0" y2="1">${STOPS}</linearGradient>${linear('xlink:href="#t" y1=".2"', '')}${CARD}`,
  ],
  [
    'a gradient that fades',
    linear('', '<stop stop-color="red"/><stop offset="1" style="stop-color:blue;stop-opacity:0"/>') + CARD,
  ],
  ['a gradient of one stop', linear('', '<stop stop-color="red"/>') + CARD],
  [
    'a gradient on a stroke',
    `${linear('')}<circle cx="50" cy="50" r="30" fill="none" stroke="url(#g) red" stroke-width="20"/>`,
  ],
  ...['repeat', 'reflect'].flatMap((spread) => [
    [
      `a linear gradient set to ${spread}`,
      linear(`x1=".4" x2=".7" y2=".1" spreadMethod="${spread}"`, MILD) + CARD,
    ],
    [
      `a radial gradient set to ${spread}`,
      `<radialGradient id="g" r=".3" fx=".45" spreadMethod="${spread}">${MILD}</radialGradient>${CARD}`,
    ],
  ]),
  ['a radial gradient across a box', radial('fx=".35" fy=".4"') + CARD],
  [
    'a radial gradient as Figma writes it',
    radial(
      'cx="0" cy="0" r="1" gradientUnits="userSpaceOnUse" gradientTransform="translate(40 50) rotate(30) scale(60 -35)"',
    ) + CARD,
  ],
  [
    'a radial gradient with an inner circle',
    `<radialGradient id="g" fr=".25">${MILD}</radialGradient>${CARD}`,
    `<radialGradient id="g">${MILD.replace('<stop', '<stop offset=".5"')}</radialGradient>${CARD}`,
  ],
  [
    'a clip path',
    `<clipPath id="c" transform="translate(5)"><circle cx="30" cy="30" r="20" fill="none"/><path clip-rule="evenodd" d="M40 40h40v40H40zM50 50h20v20H50z"/></clipPath><g clip-path="url(#c)" transform="rotate(5)"><rect width="70" height="75" fill="teal"/></g>`,
  ],
  [
    'a clip path across a box',
    '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".55"/></clipPath><g clip-path="url(#c)"><rect x="10" y="30" width="80" height="40"/></g>',
  ],
  [
    'a clipped clip path, as Illustrator writes it',
    `<defs>${square(20, 20, 'id="r"')}</defs><clipPath id="a"><use xlink:href="#r" overflow="visible"/></clipPath><clipPath id="b" clip-path="url(#a)"><circle cx="50" cy="50" r="25"/></clipPath><rect width="99" height="99" style="clip-path:url(#b)"/>`,
  ],
  [
    'an outside stroke as Figma writes it',
    `<mask id="m" maskUnits="userSpaceOnUse" x="20" y="20" width="50" height="45" fill="black"><rect fill="white" width="99" height="99"/>${square(30, 30)}</mask>${square(30, 30, 'fill="none" stroke="red" stroke-width="16" mask="url(#m)"')}`,
  ],
  [
    'an alpha mask',
    `<mask id="m" mask-type="alpha"><circle cx="30" cy="30" r="22" fill="#D9D9D9"/></mask><g mask="url(#m)">${square(20, 20)}</g>`,
  ],
  [
    'markers that turn',
    `${ARROW('orient="auto"')}<path d="M15 80L30 30Q60 0 70 40A30 30 0 0 1 55 75" fill="none" stroke="#000" stroke-width="4" marker-start="url(#m)" marker-mid="url(#m)" marker-end="url(#m)"/>`,
  ],
  [
    'markers on a loop',
    `${ARROW('orient="auto"')}<polygon points="20 20 80 30 50 80" fill="gold" stroke-width="5" marker-mid="url(#m)"/>`,
  ],
  [
    'a marker of fixed size and angle',
    `<marker id="m" markerUnits="userSpaceOnUse" markerWidth="16" markerHeight="20" refX="2" orient="30">${FLAG}</marker><line x1="9" x2="50" y2="50" stroke="red" stroke-width="3" marker-end="url(#m)"/>`,
  ],
  [
    'a marker as Inkscape writes it',
    '<marker id="m" orient="auto-start-reverse" style="overflow:visible"><path d="M0-2L4 0L0 2z" style="fill:context-stroke"/></marker><path d="M40 50H80" stroke="teal" stroke-width="5" marker-start="url(#m)"/>',
    '<path d="M40 50H80" stroke="teal" stroke-width="5"/><path d="M40 40L20 50L40 60z" fill="teal"/>',
  ],
];

export const page = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">${body}</svg>`;
