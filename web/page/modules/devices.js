// Keyboard, pointer and focus, from the DOM. Unlike SDL's, its events mark a held key's repeats.

/** Keys that the game uses and that would otherwise scroll the page or leave it. */
const COMMAND_KEYS = /^(Arrow.*|Enter|Backspace|Page.*|Home|End)$/;

/** Tab is next to Q. So soon after a letter it is a slip, and must not take the focus away. */
const TYPING_MILLISECONDS = 2000;

/** In place of a finger's number; see game/engine/signals.py. */
const MOUSE = -1;

/** For a pointer that has left, which must not drag anything off with it. */
const NOBODY = -2;

/** @typedef {(signal: Signal) => void} Send */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @param {() => boolean} hasStopped once it has, keys belong to the page again
 */
export function listenToDevices(canvas, send, hasStopped) {
  listenToKeys(send, hasStopped);
  listenToPointer(canvas, send);
  listenToFocus(send);
  // In a frame on another site, keys go to the outer page until something here takes the focus.
  canvas.focus({ preventScroll: true });
}

/**
 * @param {Send} send
 * @param {() => boolean} hasStopped
 */
function listenToKeys(send, hasStopped) {
  // game/host/browser.py tells SDL to listen here, where no key ever goes.
  const decoy = Object.assign(document.createElement("div"), { id: "sdl-keyboard", hidden: true });
  document.body.append(decoy);

  let typedAt = -Infinity;
  window.addEventListener("keydown", (event) => {
    if (hasStopped() || isShortcut(event)) return;
    const text = [...event.key].length === 1 ? event.key : "";
    if (text) typedAt = event.timeStamp;
    const slip = event.key === "Tab" && event.timeStamp - typedAt < TYPING_MILLISECONDS;
    if (text || slip || COMMAND_KEYS.test(event.key)) event.preventDefault();
    if (!event.repeat) send(["keydown", event.code, text]);
  });
  window.addEventListener("keyup", (event) => send(["keyup", event.code]));
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // Windows reports AltGr, which types characters, as Ctrl and Alt.
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
function listenToPointer(canvas, send) {
  /**
   * @param {PointerEvent} event
   * @param {boolean} pressed
   */
  function sendPointer(event, pressed) {
    const shown = canvas.getBoundingClientRect();
    const x = ((event.clientX - shown.left) * canvas.width) / (shown.width || 1);
    const y = ((event.clientY - shown.top) * canvas.height) / (shown.height || 1);
    send(["pointer", x, y, pressed, fingerOf(event)]);
  }

  canvas.addEventListener("pointermove", (event) => sendPointer(event, false));
  canvas.addEventListener("pointerleave", () => send(["pointer", -1, -1, false, NOBODY]));
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    if (event.button === 0) sendPointer(event, true);
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(end, (event) => send(["pointerup", fingerOf(event)]));
  }
  // Holding a button of the on-screen pad is a long press.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {PointerEvent} event */
function fingerOf(event) {
  return event.pointerType === "mouse" ? MOUSE : Math.abs(event.pointerId);
}

/** @param {Send} send */
function listenToFocus(send) {
  window.addEventListener("blur", () => send(["blur"]));
  document.addEventListener("visibilitychange", () => document.hidden && send(["blur"]));
  // The browser keeps the Escape that leaves fullscreen, but the player meant it to pause.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || send(["blur"]));
}
