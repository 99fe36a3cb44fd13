// The Gamepad API has no events for buttons, so this watches for changes and reports those.

/** Quicker than a frame, so that a press shorter than one is still seen. */
const POLL_MILLISECONDS = 4;

/** Axes are rounded to so many steps a side, or a resting stick's jitter would be news. */
const AXIS_STEPS = 50;

/** In place of a pad's slot; see game/engine/host.py. */
const PHONE = -1;

/**
 * Gives the function to call before each frame.
 * @param {(signal: Signal) => void} send
 * @param {() => void} onPress
 */
export function watchPads(send, onPress) {
  /** @type {Map<number, string>} each pad's last report */
  const reported = new Map();
  let timer = 0;

  function poll() {
    const pads = connectedPads();
    for (const slot of reported.keys()) {
      if (!pads.has(slot)) forget(slot);
    }
    const readings = [...pads].map(([slot, pad]) => {
      const down = [...pad.buttons].flatMap((button, index) => (button?.pressed ? [index] : []));
      return { slot, pad, down };
    });
    // One press can reveal every pad at once. The one that was pressed comes first, as player 1.
    readings.sort((one, other) => other.down.length - one.down.length);
    for (const { slot, pad, down } of readings) {
      const axes = [...pad.axes].map((axis) => Math.round(axis * AXIS_STEPS) / AXIS_STEPS || 0);
      /** @type {Signal} */
      const signal = ["pad", slot, pad.id, pad.mapping === "standard", down, axes];
      const report = JSON.stringify(signal);
      if (report === reported.get(slot)) continue;
      reported.set(slot, report);
      send(signal);
      if (down.length) onPress();
    }
    // A hidden tab draws no frames, so nothing would take the signals.
    const wanted = pads.size > 0 && !document.hidden;
    if (wanted && !timer) timer = window.setInterval(poll, POLL_MILLISECONDS);
    if (!wanted && timer) {
      clearInterval(timer);
      timer = 0;
    }
  }

  /** @param {number} slot */
  function forget(slot) {
    if (reported.delete(slot)) send(["padgone", slot]);
  }

  // Pulled out and plugged back between two polls, a pad would otherwise never seem to leave.
  window.addEventListener("gamepaddisconnected", (event) => forget(event.gamepad?.index));
  return poll;
}

/**
 * @param {number} slot
 * @param {number} strength
 * @param {number} seconds
 */
export function rumble(slot, strength, seconds) {
  const duration = seconds * 1000;
  if (slot === PHONE) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration * strength);
    return;
  }
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  const motor = connectedPads().get(slot)?.vibrationActuator;
  Promise.resolve(motor?.playEffect?.("dual-rumble", effect)).catch(() => {});
}

/** By slot. The browser's list has holes, and a frame that forbids pads throws. */
function connectedPads() {
  /** @type {Map<number, Gamepad>} */
  const pads = new Map();
  try {
    [...navigator.getGamepads()].forEach((pad, slot) => {
      if (pad && pad.connected !== false) pads.set(slot, pad);
    });
  } catch {
    // Keys, mouse and touch still work.
  }
  return pads;
}
