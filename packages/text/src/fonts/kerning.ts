// Shaping every pair of an alphabet takes seconds, so pairs are read from the font's tables, a first glyph at a time.
import type { Face } from './face.ts';
import { reading } from './file.ts';
import {
  classOf,
  coverageIndex,
  type KerningTables,
  type PairTable,
  type PairValue,
  pairLookups,
} from './kerning-tables.ts';

/** By second glyph, what is added to the advance of a first one, in the font's units. */
type Row = Map<number, number>;

/**
 * Makes a function that gives a glyph's kerning with each of `glyphs` after it. It reads GPOS's pair adjustments, or
 * else the `kern` table's lists of pairs. Kerning that depends on a third glyph is left out.
 */
export function kerningRows({ file }: Face, glyphs: ReadonlySet<number>): (first: number) => Row {
  const tables = file as KerningTables;
  const rowOf = reading('its kerning', () => {
    const scripts = pairLookups(tables);
    return scripts.length > 0 ? positioningRows(tables, scripts, glyphs) : listedRows(tables, glyphs);
  });
  return (first) => reading('its kerning', () => rowOf(first));
}

function listedRows({ kern }: KerningTables, glyphs: ReadonlySet<number>): (first: number) => Row {
  const rows = new Map<number, Row>();
  for (const { version, coverage, subtable } of kern?.tables ?? []) {
    if (coverage.crossStream || (version === 0 ? !coverage.horizontal : coverage.vertical)) continue;
    for (const { left, right, value } of subtable.pairs ?? []) {
      if (!glyphs.has(left) || !glyphs.has(right)) continue;
      const row: Row = rows.get(left) ?? new Map();
      rows.set(left, row.set(right, (row.get(right) ?? 0) + value));
    }
  }
  return (first) => rows.get(first) ?? new Map();
}

function positioningRows(
  { GDEF, _variationProcessor: variations }: KerningTables,
  scripts: readonly PairTable[][][],
  glyphs: ReadonlySet<number>,
): (first: number) => Row {
  const store = GDEF?.itemVariationStore;
  const amountOf = ({ value1: { xAdvance = 0, xAdvDevice: device } }: PairValue) =>
    xAdvance +
    (device && store && variations ? Math.round(variations.getDelta(store, device.a, device.b)) : 0);

  const members = new Map<PairTable, Map<number, number[]>>();
  function secondClasses(table: PairTable & { version: 2 }): Map<number, number[]> {
    let classes = members.get(table);
    if (classes) return classes;
    classes = new Map();
    for (const glyph of glyphs) {
      const kind = classOf(table.classDef2, glyph);
      if (!classes.get(kind)?.push(glyph)) classes.set(kind, [glyph]);
    }
    members.set(table, classes);
    return classes;
  }

  /** In a lookup, the first table that has a pair decides it. One of classes has every pair of a glyph that it covers. */
  function lookUp(lookup: readonly PairTable[], first: number): Row {
    const row: Row = new Map();
    for (const table of lookup) {
      const index = coverageIndex(table.coverage, first);
      if (index < 0) continue;
      if (table.version === 1) {
        for (const pair of table.pairSets.get(index))
          if (glyphs.has(pair.secondGlyph) && !row.has(pair.secondGlyph))
            row.set(pair.secondGlyph, amountOf(pair));
        continue;
      }
      const values = table.classRecords.get(classOf(table.classDef1, first));
      for (const [kind, seconds] of secondClasses(table)) {
        const amount = amountOf(values.get(kind));
        if (amount !== 0) for (const second of seconds) if (!row.has(second)) row.set(second, amount);
      }
      break;
    }
    return row;
  }

  // A script's lookups add up. Scripts may repeat each other's pairs, so there the first one wins.
  return (first) => {
    const row: Row = new Map();
    for (const lookups of scripts) {
      const sums: Row = new Map();
      for (const lookup of lookups)
        for (const [second, amount] of lookUp(lookup, first))
          sums.set(second, (sums.get(second) ?? 0) + amount);
      for (const [second, amount] of sums) if (!row.has(second)) row.set(second, amount);
    }
    return row;
  };
}
