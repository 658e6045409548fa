// WebGPU throws nothing when it can't make or run something. It hands back an object that does nothing, and says why
// later, to the innermost error scope that was open.

/** In the order in which they are reported: a lack of memory leaves invalid objects, which then fail validation. */
const FILTERS: readonly GPUErrorFilter[] = ['out-of-memory', 'internal', 'validation'];

/** Runs work on a device, and turns the first error that the device raises for it into an exception. */
export class ErrorWatch {
  #answered: Promise<void> = Promise.resolve();
  #failure: DOMException | undefined;

  /** `discard` is called before a failure is thrown, to drop what may be invalid so that the next try starts afresh. */
  constructor(
    private readonly device: GPUDevice,
    private readonly discard?: () => void,
  ) {}

  /** Watches the calls that `work` makes before it returns. `task` ends the sentence "The GPU could not…". */
  run<Result>(task: string, work: () => Result): Result {
    const { device } = this;
    for (const filter of FILTERS.toReversed()) device.pushErrorScope(filter);
    try {
      return work();
    } finally {
      // Some browsers reject on a lost device, which has its own report.
      const errors = Promise.all(FILTERS.map(() => device.popErrorScope().catch(() => null)));
      this.#answered = this.#answered.then(async () => {
        const error = (await errors).find(Boolean);
        if (error)
          this.#failure ??= new DOMException(
            `The GPU could not ${task}: ${error.message.trim()}`,
            'OperationError',
          );
      });
    }
  }

  /** Throws a failure that the device has reported by now, once. */
  throwIfFailed(): void {
    const failure = this.#failure;
    if (!failure) return;
    this.#failure = undefined;
    this.discard?.();
    throw failure;
  }

  /** Waits for the device's word on all work so far, and rejects if some failed. */
  async confirm(): Promise<void> {
    await this.#answered;
    this.throwIfFailed();
  }
}

/** Makes a pipeline. A fault in its module or layout is reported in place of the vaguer one that follows from it. */
export async function compileWatched<Pipeline>(
  device: GPUDevice,
  name: string,
  compile: () => Promise<Pipeline>,
): Promise<Pipeline> {
  const watch = new ErrorWatch(device);
  return watch.run(`compile ${name}`, compile).finally(() => watch.confirm());
}
