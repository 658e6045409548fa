import { expect, test } from 'vitest';
import { listLogos, sampleOf } from '../src/icons.ts';
import { compareInk } from '../src/ink.ts';

test("the ink of a seeded sample of logos is what is dark or coloured in resvg's picture", async () => {
  const results = [];
  for (const { name, read } of sampleOf(listLogos(), 150))
    results.push({ name, ...(await compareInk(read(), 120)) });
  // One that warns has something that is left out, and says so.
  const silent = results.filter(({ warnings }) => warnings.length === 0);
  expect(silent.length).toBeGreaterThan(135);
  // Translucent layers are judged one by one, so where they add up to about the faintest ink, a logo may differ.
  const namesPast = (share) => silent.filter(({ wrong }) => wrong > share).map(({ name }) => name);
  expect(namesPast(0.03)).toEqual([]);
  expect(namesPast(0.01)).toEqual(['logos/jekyll']);
});

test('a hole that is missed is caught', async () => {
  const disc = (more) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120"><circle cx="60" cy="60" r="40"/>${more}</svg>`;
  const holed = disc('<circle cx="60" cy="60" r="9" fill="#fff"/>');
  expect((await compareInk(holed, 120)).wrong).toBe(0);
  expect((await compareInk(disc(''), 120, holed)).wrong).toBeGreaterThan(0.04);
});
