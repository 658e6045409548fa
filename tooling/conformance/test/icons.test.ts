import { expect, test } from 'vitest';
import { compare } from '../src/compare.ts';
import { listIcons, sampleOf } from '../src/icons.ts';

const icons = listIcons();

test.each(['lucide/', 'mdi/'])('a seeded sample of %s agrees with resvg', async (set) => {
  const sample = sampleOf(
    icons.filter(({ name }) => name.startsWith(set)),
    75,
  );
  expect(sample).toHaveLength(75);
  for (const { name, read } of sample) {
    const { wrong, warnings } = await compare(read(), 120);
    expect({ name, wrong, warnings }).toEqual({ name, wrong: 0, warnings: [] });
  }
});

test('an edge that is two pixels off is caught', async () => {
  const disc = (radius) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120"><circle cx="60" cy="60" r="${radius}"/></svg>`;
  expect((await compare(disc(40), 120, disc(40))).wrong).toBe(0);
  expect((await compare(disc(42), 120, disc(40))).wrong).toBeGreaterThan(100);
});
