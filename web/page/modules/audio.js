// Plays baked sounds through Web Audio, which mixes off the main thread.

import { Bus } from "./bus.js";
import { limiterBefore } from "./limiter.js";

const MOST_EFFECTS = 8;
const STOP_FADE_SECONDS = 0.03;
const FADER_SECONDS = 0.01;
const SAMPLE_RATE = 44100;
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];

export class Audio {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Bus | undefined} every note goes through it, so that all can be stopped at once */
  #noteBus;
  #volumes = { notes: 1, effects: 1 };
  /** @type {{notes: Bus, effects: Bus} | undefined} */
  #buses;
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
    this.#buses?.notes.fader.gain.setTargetAtTime(notes, now, FADER_SECONDS);
    this.#buses?.effects.fader.gain.setTargetAtTime(effects, now, FADER_SECONDS);
  }

  nowSeconds() {
    const ready = this.#context?.state === "running" && this.#awaitedPacks.size === 0;
    return ready ? this.#context?.currentTime : undefined;
  }

  /** @param {Voice} voice */
  playEffect(voice) {
    const bus = this.#buses?.effects;
    const source = bus && this.#start(voice, bus.fader.context.currentTime, bus);
    if (!source) return;
    this.#effects.add(source);
    source.addEventListener("ended", () => this.#effects.delete(source));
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
    if (!this.#buses) return;
    this.#noteBus ??= new Bus(this.#buses.notes.fader);
    this.#start(voice, atSeconds, this.#noteBus);
  }

  stopNotes() {
    const fader = this.#noteBus?.fader;
    if (!fader) return;
    this.#noteBus = undefined;
    fader.gain.setTargetAtTime(0, fader.context.currentTime, STOP_FADE_SECONDS);
    setTimeout(() => fader.disconnect(), 10 * STOP_FADE_SECONDS * 1000);
  }

  wake() {
    if (!("AudioContext" in window)) return;
    const context = this.#context ?? new AudioContext();
    this.#context = context;
    if (!this.#buses) {
      const limiter = limiterBefore(context.destination);
      this.#buses = {
        notes: new Bus(limiter, this.#volumes.notes),
        effects: new Bus(limiter, this.#volumes.effects),
      };
    }
    if (context.state !== "running") context.resume().catch(() => {});
  }

  /**
   * @param {Voice} voice
   * @param {number} atSeconds
   * @param {Bus} bus
   */
  #start(voice, atSeconds, bus) {
    const buffer = this.#sounds.get(voice[0]);
    return buffer && bus.play(buffer, voice, atSeconds);
  }
}
