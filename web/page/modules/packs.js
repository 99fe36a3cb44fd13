// Fetches packs, and hands their sounds to the mixer and the rest to Python.

/** A pack's progress stays below 1 until it is installed. */
const ARRIVED = 0.99;

/**
 * The late part of a pack comes while the first part's music plays, which must not wait for it.
 * Instead it counts as installed only once its sounds are decoded.
 * @param {string} name
 */
const isLate = (name) => name.endsWith(".late");

export class Packs {
  /** @type {Map<string, number>} */
  #progress = new Map();
  /** @type {Set<string>} those that the game is waiting for */
  #wanted = new Set();
  #page;
  #audio;

  /**
   * @param {Surroundings} page
   * @param {import("./audio.js").Audio} audio
   */
  constructor(page, audio) {
    this.#page = page;
    this.#audio = audio;
  }

  /** @param {string} name */
  fetch(name) {
    this.prefetch(name);
    this.#wanted.add(name);
    if (!isLate(name)) this.#audio.waitFor(name);
    return this.#progress.get(name) ?? 0;
  }

  /** A screen has opened, so whatever is still on its way was given up on. */
  stopWaiting() {
    for (const name of this.#wanted) {
      if (this.#progress.get(name) !== 1) this.#audio.stopWaitingFor(name);
    }
    this.#wanted.clear();
  }

  /** @param {string} name */
  prefetch(name) {
    if (!this.#progress.has(name)) this.#download(name);
  }

  /**
   * @param {string} name
   * @param {PackFiles} files each named with its pack's folder
   */
  open(name, files) {
    const sounds = new Map();
    const others = new Map();
    for (const [file, content] of files) {
      if (file.endsWith(".ogg")) sounds.set(file.slice(0, -".ogg".length), content);
      else others.set(file, content);
    }
    const decoding = this.#audio.load(name, sounds);
    this.#page.installPack(others);
    if (isLate(name)) decoding.then(() => this.#progress.set(name, 1));
    else this.#progress.set(name, 1);
  }

  /** @param {string} name */
  async #download(name) {
    this.#progress.set(name, 0);
    try {
      const onShare = (/** @type {number} */ share) => this.#progress.set(name, share * ARRIVED);
      this.open(name, await this.#page.fetchPack(name, onShare));
    } catch (error) {
      // If nobody is waiting, it is simply fetched again when somebody is.
      this.#progress.delete(name);
      if (this.#wanted.has(name)) this.#page.fail("download", String(Object(error).message));
    }
  }
}
