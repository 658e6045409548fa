import { expect, test } from 'vitest';
import { BLUE, RED, useTestPage, WHITE } from './browser.ts';

const openPage = useTestPage({ webgpu: false });

/** The page, with `growing()`, a disc that is as large as the time, and `framesOver`, which counts a stage's frames. */
async function open() {
  const tab = await openPage({ backend: 'cpu' });
  await tab.page.evaluate(() => {
    window.growing = () => circle({ id: 'disc', radius: animate.time, color: param('tint', 'red') });
    window.framesOver = async (count) => {
      // Visibility is reported a frame or two late.
      await animationFrames(4);
      await stage.drawn();
      const before = frames.length;
      await animationFrames(count);
      return frames.length - before;
    };
  });
  return tab;
}

test('a stage plays, pauses and seeks', async () => {
  const { page, colorsAt } = await open();
  const playing = await page.evaluate(async () => {
    await show(growing());
    await framesOver(4);
    return { isPlaying: stage.playing, times: frames.slice(-3).map(({ time }) => time) };
  });
  expect(playing.isPlaying).toBe(true);
  expect(playing.times[0] < playing.times[1] && playing.times[1] < playing.times[2]).toBe(true);

  const paused = await page.evaluate(async () => {
    stage.pause();
    stage.seek(20);
    const drawn = await framesOver(4);
    return [stage.playing, stage.time, frames.at(-1).time, drawn, stage.pick(79, 40), stage.pick(81, 40)];
  });
  expect(paused).toEqual([false, 20, 20, 0, { shape: 'disc', path: [] }, undefined]);
  expect(await colorsAt([78, 40], [81, 40])).toEqual([RED, WHITE]);

  const failures = await page.evaluate(async () => {
    stage.set({ time: 30, tint: 'blue' });
    const calls = [
      () => stage.seek('1'),
      () => stage.set({ time: 1, tint: 'bleu' }),
      () => stage.set({ time: null }),
    ];
    const failures = await Promise.all(calls.map(failureOf));
    await stage.drawn();
    return failures;
  });
  expect(failures).toEqual(
    ['seek: the time', '"bleu"', 'set: time'].map((part) => expect.stringContaining(part)),
  );
  expect(await colorsAt([88, 40], [91, 40])).toEqual([BLUE, WHITE]);

  const resumed = await page.evaluate(async () => {
    stage.play();
    await framesOver(2);
    stage.destroy();
    return [stage.time > 30, stage.playing];
  });
  expect(resumed).toEqual([true, false]);
});

test('frames are drawn for the time only while it runs, is used and can be seen', async () => {
  const { page } = await open();
  const drawing = await page.evaluate(async () => {
    await show(growing(), { paused: true });
    const steps = {
      'mounted paused': () => {},
      playing: () => stage.play(),
      'scrolled away': () => canvas.style.setProperty('margin-top', '300vh'),
      'scrolled to': () => canvas.scrollIntoView(),
      hidden: () => canvas.style.setProperty('display', 'none'),
      shown: () => Object.assign(canvas.style, { display: 'block', marginTop: 0 }),
      'a still scene': () => stage.setScene(dot()),
      'a moving scene': () => stage.setScene(growing()),
    };
    const drawing = [];
    for (const [name, step] of Object.entries(steps)) {
      await step();
      if ((await framesOver(3)) > 0) drawing.push(name);
    }
    return drawing;
  });
  expect(drawing).toEqual(['playing', 'scrolled to', 'shown', 'a moving scene']);
});
