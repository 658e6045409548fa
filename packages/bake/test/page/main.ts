import { loadFont } from '@isofield/text';
import { encode } from 'fast-png';
import { Application, Assets, BitmapText, bitmapFontTextParser, bitmapFontXMLStringParser } from 'pixi.js';
import { bakeAtlas, toBMFont } from '../../src/index.ts';

let replies = 0;

/** Bakes a font on a worker, and gives the files that a game would ship. */
async function bake(url, characters) {
  const Native = Worker;
  window.Worker = class extends Native {
    constructor(script, options) {
      super(script, options);
      this.addEventListener('message', () => replies++);
    }
  };
  const font = loadFont(await (await fetch(url)).arrayBuffer());
  const atlas = await bakeAtlas(font, { characters, size: 32, range: 4, workers: 1 });
  window.Worker = Native;
  const [layout, asText] = ['xml', 'text'].map((format) => toBMFont(atlas, { image: 'atlas.png', format }));
  const parsed = [bitmapFontXMLStringParser.parse(layout), bitmapFontTextParser.parse(asText)];
  return { replies, layout, parsed, png: [...encode(atlas.texture)] };
}

async function draw(text, fontSize, width, height) {
  const app = new Application();
  await app.init({ width, height, background: 'white', preference: 'webgl', autoStart: false });
  document.body.append(app.canvas);
  await Assets.load('atlas.fnt');
  app.stage.addChild(new BitmapText({ text, style: { fontFamily: 'Inter', fontSize, fill: 'black' } }));
  app.render();
}

/** The characters that PixiJS finds in a layout, each with its page. */
function pagesIn(layout) {
  const { chars } = (layout.startsWith('<') ? bitmapFontXMLStringParser : bitmapFontTextParser).parse(layout);
  return Object.fromEntries(Object.entries(chars).map(([character, { page }]) => [character, page]));
}

Object.assign(window, { bake, draw, pagesIn });
