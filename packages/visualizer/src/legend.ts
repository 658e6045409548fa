/** What a view's colours mean. */
export interface Legend {
  /** The quantity that is shown. */
  readonly title: string;
  /** One line on how to read the view. */
  readonly caption: string;
  /** The colour bar, by rising value. Between stops, colours mix in sRGB; past the ends, they stay. */
  readonly stops: readonly { readonly value: number; readonly color: string }[];
  /** Round values to label on the bar. */
  readonly ticks: readonly number[];
}

/** How far along a legend's bar a value lies, from 0 to 1. */
export function placeOn({ stops }: Legend, value: number): number {
  return (value - stops[0].value) / (stops[stops.length - 1].value - stops[0].value);
}
