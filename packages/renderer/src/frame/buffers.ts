import type { ErrorWatch } from '../error-watch.ts';
import type { BufferName } from '../shaders/resources.ts';
import { Staging } from './staging.ts';

type Name = BufferName | 'view' | 'levels' | 'blur plans';

/** Writes this small share Dawn's staging ring. A large one gets a new buffer each time, which is slower. */
const PIECE_BYTES = 256 * 1024;

/** A drawable's buffers. Each is replaced only when it is too small, or far too large. */
export class Buffers {
  /** Changes whenever a buffer is replaced, which outdates bind groups. */
  version = 0;
  /** The most words that the device lets one buffer hold. */
  readonly maxWords: number;
  readonly #buffers = new Map<Name, GPUBuffer>();
  readonly #staging: Staging;

  constructor(
    private readonly device: GPUDevice,
    private readonly watch: ErrorWatch,
  ) {
    this.maxWords = Math.min(device.limits.maxStorageBufferBindingSize, device.limits.maxBufferSize) / 4;
    this.#staging = new Staging(device, watch);
  }

  get(name: Name): GPUBuffer {
    return this.#buffers.get(name) ?? this.reserve(name, 0);
  }

  /** Makes a buffer hold at least this many words. Its contents may be lost. */
  reserve(name: Name, words: number): GPUBuffer {
    if (words > this.maxWords) {
      throw new RangeError(
        `The scene needs ${words * 4} bytes for its ${name}, which is past the device's limit of ${this.maxWords * 4} for one buffer`,
      );
    }
    const existing = this.#buffers.get(name);
    // With room to grow, so that a scene that gains a shape each frame keeps its buffers.
    const size = 4 * Math.min(this.maxWords, 256 + 4 * Math.ceil(words * 0.28));
    if (existing && existing.size >= 4 * words && existing.size <= 4 * size) return existing;
    existing?.destroy();
    const isUniform = name === 'view' || name === 'levels' || name === 'blur plans';
    const lent = name === 'blurs' ? GPUBufferUsage.COPY_SRC : 0;
    const usage =
      GPUBufferUsage.COPY_DST | lent | (isUniform ? GPUBufferUsage.UNIFORM : GPUBufferUsage.STORAGE);
    const buffer = this.watch.run(`make a buffer of ${size} bytes for the scene's ${name}`, () =>
      this.device.createBuffer({ label: `isofield ${name}`, size, usage }),
    );
    this.#buffers.set(name, buffer);
    this.version++;
    return buffer;
  }

  /** Replaces a buffer's contents. */
  upload(name: Name, data: Uint32Array | Float32Array): void {
    this.reserve(name, data.length);
    this.write(name, 0, data);
  }

  /** Writes into a buffer from word `position` on. */
  write(name: Name, position: number, data: Uint32Array | Float32Array): void {
    const { buffer, byteOffset, byteLength } = data;
    for (let done = 0; done < byteLength; done += PIECE_BYTES) {
      const bytes = Math.min(PIECE_BYTES, byteLength - done);
      this.device.queue.writeBuffer(this.get(name), 4 * position + done, buffer, byteOffset + done, bytes);
    }
  }

  /** Writes numbers that are likely to be written again on the next frame. */
  stream(name: Name, position: number, data: Float32Array): void {
    const sent = this.#staging.send(this.get(name), position, data);
    this.write(name, position + sent, data.subarray(sent));
  }

  destroy(): void {
    this.#staging.destroy();
    for (const buffer of this.#buffers.values()) buffer.destroy();
    this.#buffers.clear();
  }
}
