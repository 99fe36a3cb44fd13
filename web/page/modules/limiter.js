// The last stage before the speakers. When effects pile up, it turns the mix down for a moment.

const THRESHOLD_DECIBELS = -3;
const RATIO = 20;
const ATTACK_SECONDS = 0.001;
const RELEASE_SECONDS = 0.1;
/** Web Audio's compressor lifts everything by this share of what it takes from full scale. */
const MAKE_UP_SHARE = 0.6;

/**
 * Gives the node to play into. What stays under the threshold passes at its own level.
 * @param {AudioNode} output
 */
export function limiterBefore(output) {
  const compressor = new DynamicsCompressorNode(output.context, {
    threshold: THRESHOLD_DECIBELS,
    knee: 0,
    ratio: RATIO,
    attack: ATTACK_SECONDS,
    release: RELEASE_SECONDS,
  });
  const trimDecibels = MAKE_UP_SHARE * THRESHOLD_DECIBELS * (1 - 1 / RATIO);
  const trim = new GainNode(output.context, { gain: 10 ** (trimDecibels / 20) });
  compressor.connect(trim).connect(output);
  return compressor;
}
