// Plays baked sounds through Web Audio, which mixes off the main thread.

const MOST_EFFECTS = 8;
const STOP_FADE_SECONDS = 0.03;
const FADER_SECONDS = 0.01;
const SAMPLE_RATE = 44100;
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];

export class Audio {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {GainNode | undefined} every note goes through it, so that all can be stopped at once */
  #noteBus;
  #volumes = { notes: 1, effects: 1 };
  /** @type {{notes: GainNode, effects: GainNode} | undefined} */
  #faders;
  /** @type {Set<AudioBufferSourceNode>} */
  #effects = new Set();
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  /** @type {Set<string>} */
  #decodedPacks = new Set();
  /** @type {Set<string>} */
  #awaitedPacks = new Set();

  constructor() {
    const onGesture = () => navigator.userActivation?.hasBeenActive === false || this.wake();
    // A browser allows sound only after a gesture, and may suspend it again later.
    for (const gesture of GESTURES) {
      window.addEventListener(gesture, onGesture, { capture: true });
    }
  }

  /**
   * A sound that cannot be decoded stays silent: the game goes on without it.
   * @param {string} pack
   * @param {import("./archive.js").Files} files by the name that voices use
   */
  async load(pack, files) {
    // Decoding would compete with the game's first picture, so it waits until that is shown.
    await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
    try {
      const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
      // All at once, or on a busy page each would wait a frame for its turn.
      const decoding = [...files].map(async ([name, file]) =>
        this.#sounds.set(name, await decoder.decodeAudioData(file.slice().buffer)),
      );
      await Promise.all(decoding);
    } catch (error) {
      console.warn(`This browser cannot play the game's sounds: ${error}`);
    }
    this.#decodedPacks.add(pack);
    this.stopWaitingFor(pack);
  }

  /**
   * Holds the music until a pack is decoded. One that is only prefetched must not cause a gap.
   * @param {string} pack
   */
  waitFor(pack) {
    if (!this.#decodedPacks.has(pack)) this.#awaitedPacks.add(pack);
  }

  /** @param {string} pack */
  stopWaitingFor(pack) {
    this.#awaitedPacks.delete(pack);
  }

  /**
   * @param {number} notes
   * @param {number} effects
   */
  setVolumes(notes, effects) {
    this.#volumes = { notes, effects };
    const now = this.#context?.currentTime ?? 0;
    this.#faders?.notes.gain.setTargetAtTime(notes, now, FADER_SECONDS);
    this.#faders?.effects.gain.setTargetAtTime(effects, now, FADER_SECONDS);
  }

  nowSeconds() {
    const ready = this.#context?.state === "running" && this.#awaitedPacks.size === 0;
    return ready ? this.#context?.currentTime : undefined;
  }

  /** @param {Voice} voice */
  playEffect(voice) {
    const fader = this.#faders?.effects;
    const source = fader && this.#start(voice, fader.context.currentTime, fader);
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
    if (!this.#faders) return;
    if (!this.#noteBus) {
      this.#noteBus = new GainNode(this.#faders.notes.context);
      this.#noteBus.connect(this.#faders.notes);
    }
    this.#start(voice, atSeconds, this.#noteBus);
  }

  stopNotes() {
    const bus = this.#noteBus;
    if (!bus) return;
    this.#noteBus = undefined;
    bus.gain.setTargetAtTime(0, bus.context.currentTime, STOP_FADE_SECONDS);
    setTimeout(() => bus.disconnect(), 10 * STOP_FADE_SECONDS * 1000);
  }

  wake() {
    if (!("AudioContext" in window)) return;
    const context = this.#context ?? new AudioContext();
    const fader = (/** @type {number} */ gain) => {
      const node = new GainNode(context, { gain });
      node.connect(context.destination);
      return node;
    };
    this.#context = context;
    this.#faders ??= { notes: fader(this.#volumes.notes), effects: fader(this.#volumes.effects) };
    if (context.state !== "running") context.resume().catch(() => {});
  }

  /**
   * @param {Voice} voice
   * @param {number} atSeconds
   * @param {AudioNode} output
   */
  #start([sound, volume, rate, pan, holdSeconds, releaseSeconds], atSeconds, output) {
    const { context } = output;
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
