// What the contact sheet shows of each component: a few uses, side by side.
import {
  box,
  chevron,
  cross,
  drop,
  gear,
  heart,
  moon,
  ring,
  round,
  roundedX,
  scale,
  star,
} from '@isofield/field';
import { add, loop, time } from '@isofield/field/animate';
import * as kit from '@isofield/kit';
import { group, type Layer, layer } from '@isofield/scene';

const [RED, GOLD, GREEN, VIOLET] = ['#ff4b66', '#ffb52e', '#35d07f', '#9a6bff'];

const STAR = star({ radius: 56, innerRadius: 28, cornerRadius: 5, center: [0, 5] });
const DROP = drop({ size: [74, 104] });
const GEAR = gear({ count: 8, radius: 56, innerRadius: 42, holeRadius: 18, cornerRadius: 3 });
const UP = chevron({ size: [18, 13], width: 6, cornerRadius: 1 });

const number = (value: number, height = 22) => kit.counter({ value, height });
const wide = [196, 26] as const;
const card = [196, 124] as const;

export const STATES: Record<keyof typeof kit, () => Layer[]> = {
  bar: () => [
    kit.bar({ size: wide, value: 1 }),
    kit.bar({ size: wide, value: 0.45, trail: 0.7, tint: RED, roundness: 0.4 }),
    kit.bar({ size: [196, 12], value: 0.15, tint: GOLD }),
  ],
  segmentedBar: () => [
    kit.segmentedBar({ size: wide, value: 1 }),
    kit.segmentedBar({ size: wide, value: 0.6, count: 4, tint: GREEN, roundness: 1 }),
    kit.segmentedBar({ size: wide, value: 0.3, count: 20, tint: GOLD, roundness: 0.2 }),
  ],
  slantedBar: () => [
    kit.slantedBar({ size: wide, value: 1 }),
    kit.slantedBar({ size: wide, value: 0.45, trail: 0.7, tint: GOLD, count: 1 }),
    kit.slantedBar({ size: [196, 18], value: 0.3, tint: VIOLET, slant: -0.7, count: 5 }),
  ],
  iconBar: () => [
    kit.iconBar({ height: 28 }),
    kit.iconBar({ icon: STAR, count: 3, value: 2 / 3, tint: GOLD }),
    kit.iconBar({ icon: DROP, count: 7, value: 3 / 7, height: 20, tint: '#2fa8ff' }),
  ],
  ringBar: () => [
    kit.ringBar({ value: 0, label: number(0, 26) }),
    kit.ringBar({ label: number(65, 26) }),
    kit.ringBar({ value: 0.3, thickness: 0.22, tint: GOLD, label: scale(STAR, 0.45) }),
    kit.ringBar({ value: 1, tint: GREEN, label: number(100, 24) }),
  ],
  segmentedRing: () => [
    kit.segmentedRing({ value: 0 }),
    kit.segmentedRing({ value: 2 / 3 }),
    kit.segmentedRing({ value: 0.4, count: 30, thickness: 0.26, tint: RED }),
    kit.segmentedRing({ value: 1, count: 3, thickness: 0.45, tint: GREEN }),
  ],
  dial: () => [
    kit.dial({ value: 0, label: number(0, 14) }),
    kit.dial({ value: 0.3, tint: GREEN }),
    kit.dial({ label: number(130, 14) }),
    kit.dial({ value: 1, tint: RED, label: number(200, 14) }),
  ],
  cooldown: () => [
    kit.cooldown({ value: 0 }),
    kit.cooldown(),
    kit.cooldown({ value: 0.3, icon: DROP, tint: GREEN, roundness: 1 }),
    kit.cooldown({ value: 1, icon: STAR, tint: VIOLET }),
  ],
  orb: () => [
    kit.orb({ value: 0 }),
    kit.orb(),
    kit.orb({ value: 0.3, tint: '#2fa8ff', slosh: 1 }),
    kit.orb({ value: 1, tint: GREEN, label: number(250) }),
  ],
  radar: () => [
    kit.radar(),
    kit.radar({ heading: 0.6, tint: '#2fa8ff', ink: GOLD }),
    kit.radar({
      blips: ring(box({ size: [90, 130], center: [10, -10], cornerRadius: 20 }), 2),
      ink: 'white',
    }),
  ],
  button: () => [
    kit.button({ size: [128, 52], label: number(100) }),
    kit.button({ size: [128, 52], label: number(250), hover: 1, tint: GOLD, roundness: 1 }),
    kit.button({ size: [128, 52], label: number(500), pressed: 1, tint: GREEN }),
    kit.button({ size: [128, 52], label: number(900), disabled: 1 }),
  ],
  iconButton: () => [
    kit.iconButton(),
    kit.iconButton({ icon: GEAR, hover: 1, tint: VIOLET }),
    kit.iconButton({ icon: roundedX({ size: 84, width: 24 }), pressed: 1, tint: RED }),
    kit.iconButton({ icon: cross({ size: 96, width: 26, cornerRadius: 8 }), roundness: 0.5, tint: GREEN }),
  ],
  keycap: () => [
    kit.keycap({ label: number(1, 15) }),
    kit.keycap({ label: number(2, 15), pressed: 1 }),
    kit.keycap({ label: UP, tint: '#3b4668', ink: 'white' }),
    kit.keycap({ size: [120, 40] }),
  ],
  toggle: () => [
    kit.toggle({ value: 0 }),
    kit.toggle({ value: 0.5 }),
    kit.toggle(),
    kit.toggle({ size: [44, 22], tint: '#2fa8ff' }),
  ],
  slider: () => [
    kit.slider({ size: wide, value: 0 }),
    kit.slider({ size: wide }),
    kit.slider({ size: [196, 18], value: 1, tint: GOLD }),
  ],
  panel: () => [
    kit.panel({ size: card, label: number(2048, 15) }),
    kit.panel({ size: [120, 124], header: 24, corner: 6, tint: GOLD, base: '#4a3527' }),
    kit.panel({ size: [196, 60], header: 0 }),
  ],
  techPanel: () => [
    kit.techPanel({ size: card }),
    kit.techPanel({ size: [120, 124], corner: 0, tint: GREEN }),
    kit.techPanel({ size: [196, 52], corner: 10, tint: RED, label: number(404) }),
  ],
  banner: () => [
    kit.banner({ size: [196, 52], label: number(5000, 20) }),
    kit.banner({ size: [110, 52], tint: GOLD, label: scale(STAR, 0.24) }),
    kit.banner({ size: [196, 30], tint: VIOLET }),
  ],
  speechBubble: () => [
    kit.speechBubble({ label: scale(heart({ size: [100, 90] }), 0.34), ink: RED }),
    kit.speechBubble({ size: [120, 64], tail: [82, 10], corner: 10, tint: '#ffe9a8', label: number(42) }),
    kit.speechBubble({
      size: [72, 56],
      tail: [0, -46],
      corner: 28,
      tint: '#3b4668',
      ink: 'white',
      label: scale(moon({ radius: 50, biteRadius: 42, biteOffset: 30 }), 0.28),
    }),
  ],
  reticle: () => [
    kit.reticle({ spread: 0 }),
    kit.reticle({ spread: 1 }),
    kit.reticle({ spread: 0.5, hit: 1 }),
    kit.reticle({ tint: GREEN }),
  ],
  spinner: () => [
    kit.spinner(),
    kit.spinner({ thickness: 0.1, tint: GREEN, tailTint: GREEN, period: 2 }),
    kit.spinner({ radius: 18, thickness: 0.4, tint: GOLD, tailTint: RED }),
  ],
  dotSpinner: () => [
    kit.dotSpinner(),
    kit.dotSpinner({ tint: RED, period: 2 }),
    kit.dotSpinner({ radius: 16, tint: GREEN }),
  ],
  shine: () => [
    group([kit.button({ tint: VIOLET }), kit.shine({ value: loop(add(time, 1.4), 2) })]),
    group([kit.button({ tint: GOLD }), kit.shine({ value: 0.35 })]),
    group([
      kit.gel({ shape: scale(STAR, 0.7), tint: GOLD }),
      kit.shine({ shape: scale(STAR, 0.7), size: [76, 50] }),
    ]),
  ],
  counter: () =>
    [
      kit.counter({ value: 12345 }),
      kit.counter({ value: 67890, weight: 0.08 }),
      kit.counter({ value: -2.5, decimals: 1, weight: 0.22 }),
      kit.counter({ value: 7, minDigits: 3 }),
    ].map((field) => layer(field, { fill: '#2f95f0' })),
  digit: () =>
    Array.from({ length: 10 }, (_, value) => layer(kit.digit({ value, height: 56 }), { fill: '#2f95f0' })),
  caption: () => [
    kit.caption(),
    kit.caption({ label: number(1250, 32) }),
    kit.caption({ label: number(-48, 40), ink: GOLD, edge: 3 }),
  ],
  socket: () => [
    kit.socket(),
    kit.socket({ shape: round(scale(STAR, 0.6), 6), rim: 3 }),
    kit.socket({ base: '#8a5a2b', rim: 7 }),
  ],
  gel: () => [
    kit.gel(),
    kit.gel({ shape: scale(STAR, 0.7), tint: GOLD }),
    kit.gel({ gloss: 0, tint: GREEN }),
  ],
};
