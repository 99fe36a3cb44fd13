// Fetches the site's files, and keeps the total for the progress bar.

import { transfer } from "./transfer.js";
import { Unpacker } from "./unpacker.js";

const REPORT_MILLISECONDS = 100;

export class DownloadError extends Error {}

export class Downloads {
  #expectedBytes = 0;
  #receivedBytes = 0;
  #reportIsDue = false;
  #onProgress;
  #unpacker;

  /**
   * @param {string} workerUrl
   * @param {(share: number) => void} onProgress
   */
  constructor(workerUrl, onProgress) {
    this.#onProgress = onProgress;
    this.#unpacker = new Unpacker(workerUrl);
  }

  /**
   * @template Content
   * @param {Download} file
   * @param {(response: Response) => Promise<Content>} read
   */
  fetch(file, read) {
    return this.#expect(file, () => transfer(file, (bytes) => this.#advance(bytes), read));
  }

  /**
   * Gives the zip inside a bundle.
   * @param {Download} file
   * @param {Promise<unknown>} [after] something more urgent, to be left the whole connection
   * @returns {Promise<ArrayBuffer>}
   */
  fetchBundle(file, after) {
    return this.#expect(file, async () => {
      await after;
      return this.#unpacker.run((worker) => this.#ask(worker, file, "zip"));
    });
  }

  /**
   * Gives the files inside a pack's bundle, with the pixels in compact form.
   * @param {Download} file
   * @param {(share: number) => void} onShare this file's own progress
   * @returns {Promise<PackFiles>}
   */
  fetchPack(file, onShare) {
    return this.#expect(file, () =>
      this.#unpacker.run((worker) => this.#ask(worker, file, "files", onShare)),
    );
  }

  /**
   * A script's bytes cannot be watched arriving, so they count all at once.
   * @param {Download} file
   */
  import(file) {
    return this.#expect(file, async () => {
      const module = await import(absolute(file.url));
      this.#advance(file.bytes);
      return module;
    });
  }

  /**
   * Counts the file in the total, and names it in any failure.
   * @template Content
   * @param {Download} file
   * @param {() => Promise<Content>} get
   */
  async #expect(file, get) {
    this.#expectedBytes += file.bytes;
    try {
      return await get();
    } catch (error) {
      if (error instanceof DownloadError) throw error;
      throw new DownloadError(`${file.url}\n${error instanceof Error ? error.message : error}`);
    }
  }

  /**
   * @param {Worker} worker
   * @param {Download} file
   * @param {"zip" | "files"} form
   * @param {(share: number) => void} [onShare]
   */
  #ask(worker, file, form, onShare) {
    let received = 0;
    return new Promise((resolve, reject) => {
      const { port1: answers, port2: reply } = new MessageChannel();
      answers.onmessage = ({ data: { bytes, content, failure } }) => {
        if (content) resolve(content);
        else if (failure) reject(new Error(failure));
        else {
          received += bytes;
          this.#advance(bytes);
          onShare?.(Math.min(1, received / file.bytes));
        }
      };
      worker.postMessage({ file: { ...file, url: absolute(file.url) }, form }, [reply]);
    });
  }

  /** @param {number} bytes */
  #advance(bytes) {
    this.#receivedBytes += bytes;
    // Painting every step of a quick download would slow it.
    if (this.#reportIsDue) return;
    this.#reportIsDue = true;
    setTimeout(() => {
      this.#reportIsDue = false;
      this.#onProgress(Math.min(1, this.#receivedBytes / this.#expectedBytes));
    }, REPORT_MILLISECONDS);
  }
}

/** @param {string} url */
export function absolute(url) {
  return new URL(url, location.href).href;
}
