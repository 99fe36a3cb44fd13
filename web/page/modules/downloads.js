// Fetches files, counting their bytes for the progress bar.

export class DownloadError extends Error {}

export class Downloads {
  #expectedBytes = 0;
  #receivedBytes = 0;
  #onProgress;

  /** @param {(share: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * Gives what `read` makes of the response. Whatever goes wrong is named as this file's failure.
   * @template Content
   * @param {Download} file
   * @param {(response: Response) => Content | Promise<Content>} read
   * @returns {Promise<Content>}
   */
  fetch(file, read) {
    return this.#expect(file, async () => {
      const response = await fetch(file.url);
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      const [, content] = await Promise.all([this.#count(response.clone(), file), read(response)]);
      return content;
    });
  }

  /**
   * A script's bytes cannot be watched arriving, so they count all at once.
   * @param {Download} file
   */
  import(file) {
    return this.#expect(file, async () => {
      const module = await import(new URL(file.url, location.href).href);
      this.#advance(file.bytes);
      return module;
    });
  }

  /**
   * @template Content
   * @param {Download} file
   * @param {() => Promise<Content>} get
   */
  async #expect(file, get) {
    this.#expectedBytes += file.bytes;
    try {
      return await get();
    } catch (error) {
      throw new DownloadError(`${file.url}\n${error instanceof Error ? error.message : error}`);
    }
  }

  /**
   * @param {Response} response
   * @param {Download} file
   */
  async #count(response, file) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    let bytes = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes += chunk.value.length;
      this.#advance(chunk.value.length);
    }
    if (bytes !== file.bytes) throw new Error(`It has ${bytes} bytes, not ${file.bytes}.`);
  }

  /** @param {number} bytes */
  #advance(bytes) {
    this.#receivedBytes += bytes;
    this.#onProgress(Math.min(1, this.#receivedBytes / this.#expectedBytes));
  }
}
