// Plays baked sounds through Web Audio, which mixes off the main thread.

const MOST_EFFECTS = 8;
const STOP_FADE_SECONDS = 0.03;
const SAMPLE_RATE = 44100;
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];

export class Audio {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {GainNode | undefined} every note goes through it, so that all can be stopped at once */
  #noteBus;
  /** @type {Set<AudioBufferSourceNode>} */
  #effects = new Set();
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  #stillDecoding = 0;

  constructor() {
    if (!("AudioContext" in window)) return;
    // A browser allows sound only after a gesture, and may suspend it again later.
    for (const gesture of GESTURES) {
      window.addEventListener(gesture, () => this.#wake(), { capture: true });
    }
  }

  /**
   * A sound that cannot be decoded stays silent: the game goes on without it.
   * @param {import("./archive.js").Files} files by the name that voices use
   */
  async load(files) {
    this.#stillDecoding += 1;
    // Decoding would compete with the game's first picture, so it waits until that is shown.
    await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
    try {
      const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
      for (const [name, file] of files) {
        this.#sounds.set(name, await decoder.decodeAudioData(file.slice().buffer));
      }
    } catch (error) {
      console.warn(`This browser cannot play the game's sounds: ${error}`);
    }
    this.#stillDecoding -= 1;
  }

  nowSeconds() {
    const ready = this.#context?.state === "running" && this.#stillDecoding === 0;
    return ready ? this.#context?.currentTime : undefined;
  }

  /** @param {Voice} voice */
  playEffect(voice) {
    const context = this.#context;
    const source = context && this.#start(context, voice, context.currentTime, context.destination);
    if (!source) return;
    this.#effects.add(source);
    source.onended = () => this.#effects.delete(source);
    if (this.#effects.size > MOST_EFFECTS) {
      const [oldest] = this.#effects;
      oldest.stop();
      this.#effects.delete(oldest);
    }
  }

  /**
   * @param {Voice} voice
   * @param {number} atSeconds
   */
  scheduleNote(voice, atSeconds) {
    if (!this.#context) return;
    if (!this.#noteBus) {
      this.#noteBus = new GainNode(this.#context);
      this.#noteBus.connect(this.#context.destination);
    }
    this.#start(this.#context, voice, atSeconds, this.#noteBus);
  }

  stopNotes() {
    const bus = this.#noteBus;
    if (!bus) return;
    this.#noteBus = undefined;
    bus.gain.setTargetAtTime(0, bus.context.currentTime, STOP_FADE_SECONDS);
    setTimeout(() => bus.disconnect(), 10 * STOP_FADE_SECONDS * 1000);
  }

  #wake() {
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /**
   * @param {AudioContext} context
   * @param {Voice} voice
   * @param {number} atSeconds
   * @param {AudioNode} output
   */
  #start(context, [sound, volume, rate, pan, holdSeconds, releaseSeconds], atSeconds, output) {
    const buffer = this.#sounds.get(sound);
    if (!buffer) return undefined;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    const level = new GainNode(context, { gain: volume });
    source.connect(level).connect(new StereoPannerNode(context, { pan })).connect(output);
    source.start(atSeconds);
    if (holdSeconds > 0) {
      const silentAt = atSeconds + holdSeconds + releaseSeconds;
      level.gain.setValueAtTime(volume, atSeconds + holdSeconds);
      level.gain.linearRampToValueAtTime(0, silentAt);
      source.stop(silentAt);
    }
    return source;
  }
}
