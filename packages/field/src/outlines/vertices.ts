/** A cell is this many radii wide, so that most points have to look in only their own. */
const CELL = 61.3;

/** Numbers points, and takes any within `radius` of a known one, along both axes, to be that one. */
export class Vertices {
  readonly x: number[] = [];
  readonly y: number[] = [];
  /** A hash table of cells. Each bucket is a linked list of vertices, by their numbers plus one. */
  #first: Int32Array;
  readonly #next: number[] = [];
  readonly #perCell: number;

  constructor(
    readonly radius: number,
    expected: number,
  ) {
    this.#first = new Int32Array(2 << (32 - Math.clz32(expected)));
    this.#perCell = 1 / (CELL * radius);
  }

  get count(): number {
    return this.x.length;
  }

  /** The number of the vertex at a point. */
  at(x: number, y: number): number {
    const { radius } = this;
    for (let column = this.#cell(x - radius); column <= this.#cell(x + radius); column++) {
      for (let row = this.#cell(y - radius); row <= this.#cell(y + radius); row++) {
        for (let link = this.#first[this.#bucket(column, row)]; link > 0; link = this.#next[link - 1]) {
          if (Math.abs(this.x[link - 1] - x) <= radius && Math.abs(this.y[link - 1] - y) <= radius)
            return link - 1;
        }
      }
    }
    const vertex = this.x.push(x) - 1;
    this.y.push(y);
    this.#link(vertex);
    if (vertex === this.#first.length) {
      this.#first = new Int32Array(4 * vertex);
      for (let known = 0; known <= vertex; known++) this.#link(known);
    }
    return vertex;
  }

  #cell(coordinate: number): number {
    return Math.floor(coordinate * this.#perCell + 0.5);
  }

  #bucket(column: number, row: number): number {
    const mixed = Math.imul(Math.imul(column, 0x2c1b3c6d) ^ row, 0x297a2d39);
    return (mixed ^ (mixed >>> 15)) & (this.#first.length - 1);
  }

  #link(vertex: number): void {
    const bucket = this.#bucket(this.#cell(this.x[vertex]), this.#cell(this.y[vertex]));
    this.#next[vertex] = this.#first[bucket];
    this.#first[bucket] = vertex + 1;
  }
}
