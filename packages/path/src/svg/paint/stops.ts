import { mix } from '@isofield/field/internal/geometry';
import { MAX_STOPS, type RGBA } from '@isofield/scene/internal/drawings';

/** A gradient's colour at a position, with straight alpha. */
export interface Stop {
  readonly at: number;
  readonly color: RGBA;
}

/** How far a premultiplied channel may stray, from 0 to 1. */
const FAINTEST = 1 / 255;

function between(from: Stop, to: Stop, share: number): Stop {
  const channel = (index: number) => mix(from.color[index], to.color[index], share);
  return { at: mix(from.at, to.at, share), color: [channel(0), channel(1), channel(2), channel(3)] };
}

/**
 * SVG mixes straight colours, and a layer premultiplied ones. They differ by a parabola where both the colour and
 * its alpha change, so further stops go there.
 */
export function forPremultiplied(stops: readonly Stop[]): Stop[] {
  return stops.flatMap((to, index) => {
    if (index === 0 || stops[index - 1].at === to.at) return to;
    const from = stops[index - 1];
    const [red, green, blue, alpha] = to.color.map((own, channel) => Math.abs(own - from.color[channel]));
    const steps = Math.max(1, Math.ceil(Math.sqrt((alpha * Math.max(red, green, blue)) / (4 * FAINTEST))));
    return Array.from({ length: steps }, (_, step) =>
      step + 1 < steps ? between(from, to, (step + 1) / steps) : to,
    );
  });
}

/** The same gradient, with a further stop wherever its alpha passes a level. */
export function splitAtAlpha(stops: readonly Stop[], level: number): Stop[] {
  return stops.flatMap((to, index) => {
    const from = stops[index - 1] ?? to;
    const share = (level - from.color[3]) / (to.color[3] - from.color[3]);
    return share > 0 && share < 1 && from.at < to.at ? [between(from, to, share), to] : to;
  });
}

/** Copies of the stops from period `first` up to `last`, or undefined if a layer can't hold so many. */
export function repeatStops(
  stops: readonly Stop[],
  first: number,
  last: number,
  reflects: boolean,
): Stop[] | undefined {
  if (!(last - first <= MAX_STOPS)) return undefined;
  const period = [{ ...stops[0], at: 0 }, ...stops, { ...stops[stops.length - 1], at: 1 }];
  const mirrored = period.map(({ at, color }) => ({ at: 1 - at, color })).reverse();
  const copies = Array.from({ length: last - first }, (_, index) =>
    (reflects && (first + index) % 2 ? mirrored : period).map(({ at, color }) => ({
      at: (index + at) / (last - first),
      color,
    })),
  );
  const repeated = copies
    .flat()
    .filter(
      (stop, index, all) =>
        index === 0 || stop.at !== all[index - 1].at || `${stop.color}` !== `${all[index - 1].color}`,
    );
  return repeated.length <= MAX_STOPS ? repeated : undefined;
}

/** Drops the stops that matter least until a layer can hold the rest. `isClose` says that it doesn't show. */
export function thin(given: readonly Stop[]): { stops: Stop[]; isClose: boolean } {
  // The search is quadratic, so a vast list is sampled first.
  const stride = Math.ceil(given.length / (8 * MAX_STOPS));
  const stops = given.filter((_, index) => index % stride === 0 || index === given.length - 1);
  function errorWithout(index: number): number {
    const [from, { at, color }, to] = [stops[index - 1], stops[index], stops[index + 1]];
    if (!from || !to) return Infinity;
    const without = between(from, to, (at - from.at) / (to.at - from.at) || 0).color;
    return Math.max(...color.map((own, channel) => Math.abs(own - without[channel])));
  }
  const errors = stops.map((_, index) => errorWithout(index));
  let worst = 0;
  while (stops.length > MAX_STOPS) {
    const index = errors.indexOf(Math.min(...errors));
    worst = Math.max(worst, errors[index]);
    stops.splice(index, 1);
    errors.splice(index - 1, 3, errorWithout(index - 1), errorWithout(index));
  }
  return { stops, isClose: stride === 1 && worst <= 2 * FAINTEST };
}
