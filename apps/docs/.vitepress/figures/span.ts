/** What a slider covers. */
export interface Span {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}
