// The worker that fetches bundles, which is let go whenever it has been idle for a while.
//
// An idle worker never collects its garbage, and that is tens of megabytes after a few packs.

const IDLE_MILLISECONDS = 3000;

export class Unpacker {
  #url;
  /** @type {{worker: Worker, failed: Promise<never>} | undefined} */
  #running;
  #jobs = 0;
  #idleTimer = 0;

  /** @param {string} url of the worker's script, which starts loading now */
  constructor(url) {
    this.#url = url;
    this.#running = this.#start();
  }

  /**
   * @template Result
   * @param {(worker: Worker) => Promise<Result>} job
   */
  async run(job) {
    clearTimeout(this.#idleTimer);
    this.#running ??= this.#start();
    this.#jobs += 1;
    try {
      return await Promise.race([job(this.#running.worker), this.#running.failed]);
    } finally {
      this.#jobs -= 1;
      if (!this.#jobs) this.#idleTimer = window.setTimeout(() => this.#stop(), IDLE_MILLISECONDS);
    }
  }

  #start() {
    const worker = new Worker(this.#url);
    /** @type {Promise<never>} */
    const failed = new Promise((_, reject) => {
      worker.onerror = () => {
        this.#stop(); // So that the next job tries again.
        reject(new Error(`It needs ${this.#url}, which did not load.`));
      };
    });
    failed.catch(() => {}); // Whichever job needs the worker reports this.
    return { worker, failed };
  }

  #stop() {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}
