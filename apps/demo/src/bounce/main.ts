import type { Vec2 } from '@isofield/field';
import { DIRECTIONS } from '../shell/arrows.ts';
import { find } from '../shell/elements.ts';
import { start } from '../shell/start.ts';
import { Game, STARS } from './game.ts';
import { FRAME, LAUNCHER, picture } from './table.ts';

/** After a slow frame the game moves on this far at most. */
const LONGEST_STEP = 0.1;
const AIM_STEP = 0.06;

const canvas = find<HTMLCanvasElement>('canvas');
const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
let game = new Game();
let lastStep = performance.now();

// Each finished frame starts the next. With reduced motion, the table stands still between shots.
const stage = await start(picture, {
  bounds: FRAME,
  paused: true,
  panZoom: false,
  onFrame: () => isMoving() && step(),
});

function isMoving(): boolean {
  return !isCalm || game.balls.length > 0;
}

const pack = (points: Vec2[]) => Float32Array.from(points.flat());

function show(selector: string, text: string): void {
  const element = find(selector);
  if (element.textContent !== text) element.textContent = text;
}

function step(): void {
  const now = performance.now();
  if (isMoving()) game.advance(Math.min((now - lastStep) / 1000, LONGEST_STEP));
  lastStep = now;
  const { time, stars, balls, ballsLeft, isOver } = game;
  stage?.set({
    time,
    stars: pack(stars),
    balls: pack(balls.map(({ position }) => position)),
    aim: pack(ballsLeft > 0 ? game.aimDots() : []),
  });
  show('#stars', `${STARS - stars.length} of ${STARS}`);
  show('#balls', `${ballsLeft}`);
  show(
    '#outcome',
    !isOver ? '' : stars.length === 0 ? 'You got them all!' : `Out of balls, with ${stars.length} to go.`,
  );
}

function aimAt(angle: number): void {
  game.aim = Math.min(Math.PI - 0.1, Math.max(0.1, angle));
  step();
}

function shoot(): void {
  if (game.isOver) game = new Game();
  else game.shoot();
  step();
}

if (stage) {
  const follow = (event: PointerEvent) => {
    const [x, y] = stage.toWorld(event);
    aimAt(Math.atan2(Math.max(0, y - LAUNCHER[1]), x - LAUNCHER[0]));
  };
  canvas.addEventListener('pointermove', follow);
  canvas.addEventListener('pointerdown', follow);
  canvas.addEventListener('pointerup', shoot);
  canvas.addEventListener('keydown', (event) => {
    if (event.key === ' ') shoot();
    else if (event.key in DIRECTIONS) aimAt(game.aim - AIM_STEP * DIRECTIONS[event.key][0]);
    else return;
    event.preventDefault();
  });
  find('#again').addEventListener('click', () => {
    game = new Game();
    step();
  });
  step();
}
