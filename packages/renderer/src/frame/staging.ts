import type { ErrorWatch } from '../error-watch.ts';

const PIECE_WORDS = 2 ** 19;

/** The rest of an array is not worth a piece if it is shorter than this. */
const FEWEST_WORDS = PIECE_WORDS / 2;

/** 32 MiB, which holds four frames of a million points. */
const MAX_PIECES = 16;

/**
 * Sends large arrays on frame after frame, through buffers that are mapped again once the GPU has read them.
 * `writeBuffer` finds new memory for such an array each time, which takes several times as long as copying it.
 */
export class Staging {
  readonly #pieces: GPUBuffer[] = [];

  constructor(
    private readonly device: GPUDevice,
    private readonly watch: ErrorWatch,
  ) {}

  /** Writes as much of `data` as there are free pieces for, from word `position` on, and returns how many words that is. */
  send(target: GPUBuffer, position: number, data: Float32Array): number {
    let sent = 0;
    while (data.length - sent >= FEWEST_WORDS) {
      const piece = this.#pieces.find(({ mapState }) => mapState === 'mapped') ?? this.#create();
      if (!piece) break;
      const words = data.subarray(sent, sent + PIECE_WORDS);
      new Float32Array(piece.getMappedRange()).set(words);
      piece.unmap();
      const encoder = this.device.createCommandEncoder();
      encoder.copyBufferToBuffer(piece, 0, target, 4 * (position + sent), words.byteLength);
      this.device.queue.submit([encoder.finish()]);
      // This rejects only if the piece is destroyed, or the device lost.
      piece.mapAsync(GPUMapMode.WRITE).catch(() => {});
      sent += words.length;
    }
    return sent;
  }

  destroy(): void {
    for (const piece of this.#pieces.splice(0)) piece.destroy();
  }

  #create(): GPUBuffer | undefined {
    if (this.#pieces.length === MAX_PIECES) return undefined;
    const piece = this.watch.run('make a buffer to upload an array', () =>
      this.device.createBuffer({
        label: 'isofield staging',
        size: 4 * PIECE_WORDS,
        usage: GPUBufferUsage.MAP_WRITE | GPUBufferUsage.COPY_SRC,
        mappedAtCreation: true,
      }),
    );
    this.#pieces.push(piece);
    return piece;
  }
}
