import { circleContact, evaluate, raycast, type Vec2 } from '@isofield/field';
import { BALL_RADIUS, FRAME, LAUNCHER, obstacles, STAR_RADIUS } from './table.ts';

interface Ball {
  position: Vec2;
  velocity: Vec2;
  age: number;
}

export const BALLS = 8;
export const STARS = 12;

/** Short enough that no ball passes through a wall. */
const STEP = 1 / 240;
const GRAVITY = 520;
const LAUNCH_SPEED = 380;
const BOUNCINESS = 0.72;
/** Seconds after which a ball must have come to rest somewhere. */
const LONGEST_LIFE = 14;
const AIM_SPACING = 14;

/** Places for stars that are clear of each other, and of the obstacles as they turn. */
function scatterStars(random: () => number): Vec2[] {
  const stars: Vec2[] = [];
  while (stars.length < STARS) {
    const [x, y] = [380 * random() - 190, 400 * random() - 200];
    const isClear = [0, 0.3, 0.6].every((time) => evaluate(obstacles, x, y, { time }) > STAR_RADIUS + 8);
    if (isClear && stars.every((other) => Math.hypot(other[0] - x, other[1] - y) > 56)) stars.push([x, y]);
  }
  return stars;
}

/** One round: collect the stars with the balls that there are. */
export class Game {
  time = 0;
  /** The direction of the next shot, clockwise from the right. */
  aim = 1.2;
  ballsLeft = BALLS;
  balls: Ball[] = [];
  stars: Vec2[];

  constructor(random = Math.random) {
    this.stars = scatterStars(random);
  }

  get isOver(): boolean {
    return this.stars.length === 0 || this.ballsLeft + this.balls.length === 0;
  }

  shoot(): void {
    if (this.ballsLeft === 0 || this.isOver) return;
    this.ballsLeft--;
    this.balls.push({
      position: [...LAUNCHER],
      velocity: [LAUNCH_SPEED * Math.cos(this.aim), LAUNCH_SPEED * Math.sin(this.aim)],
      age: 0,
    });
  }

  advance(seconds: number): void {
    const steps = Math.ceil(seconds / STEP);
    for (let step = 0; step < steps; step++) {
      this.time += seconds / steps;
      for (const ball of this.balls) this.#move(ball, seconds / steps);
    }
    this.balls = this.balls.filter(
      ({ position, age }) => position[1] < FRAME[3] + BALL_RADIUS && age < LONGEST_LIFE,
    );
  }

  /** Dots along the aim, as far as the first obstacle. */
  aimDots(): Vec2[] {
    const direction: Vec2 = [Math.cos(this.aim), Math.sin(this.aim)];
    const reach =
      raycast(obstacles, { origin: [...LAUNCHER], direction }, { time: this.time })?.distance ?? Infinity;
    const distances = Array.from({ length: 10 }, (_, dot) => (dot + 2) * AIM_SPACING).filter(
      (distance) => distance < reach,
    );
    return distances.map((distance) => [
      LAUNCHER[0] + distance * direction[0],
      LAUNCHER[1] + distance * direction[1],
    ]);
  }

  #move(ball: Ball, seconds: number): void {
    const { position, velocity } = ball;
    ball.age += seconds;
    velocity[1] += GRAVITY * seconds;
    for (const axis of [0, 1]) position[axis] += velocity[axis] * seconds;
    this.stars = this.stars.filter(
      ([x, y]) => Math.hypot(x - position[0], y - position[1]) > STAR_RADIUS + BALL_RADIUS,
    );

    this.#bounce(ball);
  }

  /** Takes a ball out of the edge that it touches. */
  #bounce({ position, velocity }: Ball): void {
    const { time } = this;
    const contact = circleContact(obstacles, ...position, BALL_RADIUS, { time });
    if (!contact) return;
    const { normal, depth } = contact;
    // An edge that comes closer makes the value fall, so the field also says how fast the gear's teeth move.
    const edgeSpeed =
      (evaluate(obstacles, ...position, { time }) - evaluate(obstacles, ...position, { time: time + STEP })) /
      STEP;
    const approach = Math.min(0, velocity[0] * normal[0] + velocity[1] * normal[1] - edgeSpeed);
    for (const axis of [0, 1]) {
      position[axis] += depth * normal[axis];
      velocity[axis] -= (1 + BOUNCINESS) * approach * normal[axis];
    }
  }
}
