// What fontkit decodes of OpenType's GPOS and kern tables, and leaves out of its types.

interface Lazy<Item> {
  get(index: number): Item;
}

interface GlyphRange {
  readonly start: number;
  readonly end: number;
}

type Coverage =
  | { readonly version: 1; readonly glyphs: number[] }
  | { readonly version: 2; readonly rangeRecords: (GlyphRange & { startCoverageIndex: number })[] };

type Classes =
  | { readonly version: 1; readonly startGlyph: number; readonly classValueArray: number[] }
  | { readonly version: 2; readonly classRangeRecord: (GlyphRange & { class: number })[] };

/** How a pair moves its first glyph. A device names the change that a variable font's axes make. */
export interface PairValue {
  readonly value1: { readonly xAdvance?: number; readonly xAdvDevice?: { a: number; b: number } | null };
}

/** Pairs of glyphs, or pairs of their classes. */
export type PairTable = { readonly coverage: Coverage } & (
  | { readonly version: 1; readonly pairSets: Lazy<(PairValue & { secondGlyph: number })[]> }
  | {
      readonly version: 2;
      readonly classDef1: Classes;
      readonly classDef2: Classes;
      readonly classRecords: Lazy<Lazy<PairValue>>;
    }
);

interface Lookup {
  readonly lookupType: number;
  readonly subTables: (PairTable & { lookupType?: number; extension?: PairTable })[];
}

export interface KerningTables {
  readonly GPOS?: {
    readonly scriptList:
      | { tag: string; script: { defaultLangSys: { featureIndexes: number[] } | null } }[]
      | null;
    readonly featureList: { tag: string; feature: { lookupListIndexes: number[] } }[];
    readonly lookupList: Lazy<Lookup>;
  };
  readonly GDEF?: { readonly itemVariationStore?: object };
  readonly _variationProcessor?: { getDelta(store: object, outer: number, inner: number): number } | null;
  readonly kern?: {
    readonly tables: {
      readonly version: number;
      readonly coverage: { horizontal?: boolean; vertical?: boolean; crossStream: boolean };
      readonly subtable: { pairs?: { left: number; right: number; value: number }[] };
    }[];
  };
}

const PAIR_LOOKUP = 2;

/** For each script that kerns in a way of its own, Latin first, the tables of pairs in each of its lookups. */
export function pairLookups({ GPOS }: KerningTables): PairTable[][][] {
  if (!GPOS?.scriptList) return [];
  const scripts = new Map<string, PairTable[][]>();
  for (const { script } of GPOS.scriptList.toSorted((a, b) => +(b.tag === 'latn') - +(a.tag === 'latn'))) {
    const indices = (script.defaultLangSys?.featureIndexes ?? [])
      .map((index) => GPOS.featureList[index])
      .flatMap(({ tag, feature }) => (tag === 'kern' ? feature.lookupListIndexes : []));
    const lookups = [...new Set(indices)].map((index) => pairTablesOf(GPOS.lookupList.get(index)));
    if (lookups.length > 0) scripts.set(indices.join(), lookups);
  }
  return [...scripts.values()];
}

/** An extension wraps a table, and names its type itself. */
function pairTablesOf({ lookupType, subTables }: Lookup): PairTable[] {
  return subTables
    .filter((table) => (table.lookupType ?? lookupType) === PAIR_LOOKUP)
    .map((table) => table.extension ?? table);
}

function rangeOf<Range extends GlyphRange>(ranges: readonly Range[], glyph: number): Range | undefined {
  return ranges.find(({ start, end }) => start <= glyph && glyph <= end);
}

/** Where a glyph stands among those that a table covers, or −1. */
export function coverageIndex(coverage: Coverage, glyph: number): number {
  if (coverage.version === 1) return coverage.glyphs.indexOf(glyph);
  const range = rangeOf(coverage.rangeRecords, glyph);
  return range ? range.startCoverageIndex + glyph - range.start : -1;
}

export function classOf(classes: Classes, glyph: number): number {
  if (classes.version === 1) return classes.classValueArray[glyph - classes.startGlyph] ?? 0;
  return rangeOf(classes.classRangeRecord, glyph)?.class ?? 0;
}
