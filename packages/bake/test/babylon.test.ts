import { FontAsset } from '@babylonjs/addons/msdfText/fontAsset.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Scene } from '@babylonjs/core/scene.js';
import { expect, onTestFinished, test } from 'vitest';
import { bakeAtlas, toBMFont } from '../src/index.ts';
import { dejavu } from './fonts.ts';

test("Babylon.js's FontAsset loads a BMFont layout, and knows its characters", async () => {
  const engine = new NullEngine();
  onTestFinished(() => engine.dispose());
  const atlas = await bakeAtlas(dejavu, { characters: 'a "]😀', size: 8 });
  const font = new FontAsset(toBMFont(atlas, { image: 'a.png', format: 'json' }), 'a.png', new Scene(engine));
  expect(font._unsupportedChars('a "b]😀')).toBe('b');
});
