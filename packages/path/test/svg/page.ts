import { evaluate } from '@isofield/field';
import { silhouette } from '@isofield/scene';
import { fromSVG } from '../../src/index.ts';

export const page = (body, attributes = 'viewBox="0 0 100 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;

/** Reads a drawing, and gives its silhouette's value at any point too. */
export async function read(body, options = {}) {
  const result = await fromSVG(page(body), options);
  return { ...result, layers: result.scene.layers, at: (x, y) => evaluate(silhouette(result.scene), x, y) };
}

/** One drawing, a red square from (10, 10) to (30, 30), as each program would save it. */
export const SAVED = {
  Figma: `<svg width="40" height="40" viewBox="0 0 40 40" fill="none" xmlns="http://www.w3.org/2000/svg">
<g clip-path="url(#clip0_1_2)"><path d="M10 10H30V30H10V10Z" fill="#FF0000"/></g>
<defs><clipPath id="clip0_1_2"><rect width="40" height="40" fill="white"/></clipPath></defs>
</svg>`,
  Illustrator: `<?xml version="1.0" encoding="utf-8"?>
<!-- Generator: an illustration program -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
	<!ENTITY ns_svg "http://www.w3.org/2000/svg">
	<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
	<!ENTITY red '&#35;FF0000'>
	<!ENTITY st0 "fill:&red;;">
]>
<svg version="1.1" id="Layer_1" xmlns="&ns_svg;" xmlns:i="&ns_ai;" x="0px" y="0px"
	 viewBox="0 0 40 40" style="enable-background:new 0 0 40 40;" xml:space="preserve">
<style type="text/css">
	.st1{stroke:none;font-family:'MyriadPro-Regular';}
</style>
<switch>
	<foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1"><i:pgfRef/></foreignObject>
	<g i:extraneous="self"><polygon style="&st0;" class="st1" points="10,10 30,10
		30,30 10,30 	"/></g>
</switch>
<i:pgf id="adobe_illustrator_pgf"><![CDATA[ eJzs ]]></i:pgf>
</svg>`,
  Inkscape: `<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="40mm" height="40mm" viewBox="0 0 40 40" xmlns="http://www.w3.org/2000/svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
  <sodipodi:namedview pagecolor="#ffffff"><inkscape:grid/></sodipodi:namedview>
  <metadata><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"/></metadata>
  <g inkscape:groupmode="layer" transform="translate(0,-257)">
    <rect style="color:#000000;fill:#ff0000;fill-opacity:1;stroke:none;stroke-width:0.264583;stroke-dasharray:none;marker:none;paint-order:markers fill stroke;-inkscape-stroke:none;mix-blend-mode:normal;isolation:auto;color-interpolation:sRGB;vector-effect:none;font-size:medium"
       width="20" height="20" x="10" y="267" ry="0" />
  </g>
</svg>`,
  'a page, with no xmlns':
    '<svg viewbox="0,0,40,40"><defs><path id="é" d="m10 10h20v20h-20z"/></defs><use xlink:href="#%C3%A9" fill=" RED "/></svg>',
  'a tool that prefixes names':
    '<s:svg xmlns:s="http://www.w3.org/2000/svg" width="40" height="40"><s:path d="M10 10H30V30H10" fill="#f00 icc-color(x, 0, 1, 1, 0)"/></s:svg>',
};
