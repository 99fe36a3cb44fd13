// A volume control that voices are played through.
//
// A finished voice's nodes stay in memory until the browser's next full collection, which may be
// minutes away. So a voice makes as few as it can, and shares its panner.

/** From the centre to either side. The ear cannot tell one from the next. */
const PAN_STEPS = 20;

export class Bus {
  /** @type {Map<number, StereoPannerNode>} */
  #panners = new Map();

  /**
   * @param {AudioNode} output
   * @param {number} gain
   */
  constructor(output, gain = 1) {
    this.fader = new GainNode(output.context, { gain });
    this.fader.connect(output);
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {Voice} voice
   * @param {number} atSeconds
   */
  play(buffer, [, volume, rate, pan, holdSeconds, releaseSeconds], atSeconds) {
    const { context } = this.fader;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    const isPlain = volume === 1 && holdSeconds <= 0;
    const level = isPlain ? undefined : new GainNode(context, { gain: volume });
    const last = level ? source.connect(level) : source;
    last.connect(this.#pannerAt(pan));
    source.onended = () => last.disconnect();
    source.start(atSeconds);
    if (level && holdSeconds > 0) {
      const silentAt = atSeconds + holdSeconds + releaseSeconds;
      level.gain.setValueAtTime(volume, atSeconds + holdSeconds);
      level.gain.linearRampToValueAtTime(0, silentAt);
      source.stop(silentAt);
    }
    return source;
  }

  /** @param {number} pan */
  #pannerAt(pan) {
    const step = Math.round(pan * PAN_STEPS);
    let panner = this.#panners.get(step);
    if (!panner) {
      panner = new StereoPannerNode(this.fader.context, { pan: step / PAN_STEPS });
      panner.connect(this.fader);
      this.#panners.set(step, panner);
    }
    return panner;
  }
}
