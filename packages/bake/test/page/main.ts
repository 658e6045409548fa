import { loadFont } from '@isofield/text';
import { encode } from 'fast-png';
import { Application, Assets, BitmapText } from 'pixi.js';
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
  const layouts = ['text', 'xml'].map((format) => toBMFont({ ...atlas, family: format }, { image: 'atlas.png', format }));
  return { replies, layouts, png: [...encode(atlas.texture)] };
}

/** Draws a string in each of the two forms, one under the other. */
async function draw(text, fontSize, width, height) {
  const app = new Application();
  await app.init({ width, height, background: 'white', preference: 'webgl', autoStart: false });
  document.body.append(app.canvas);
  for (const [row, fontFamily] of ['text', 'xml'].entries()) {
    await Assets.load(`${fontFamily}.fnt`);
    app.stage.addChild(new BitmapText({ text, y: (row * height) / 2, style: { fontFamily, fontSize, fill: 'black' } }));
  }
  app.render();
}

Object.assign(window, { bake, draw });
