// Keyboard, pointer and focus, from the DOM.

import { listenToKeys } from "./keyboard.js";

/** In place of a finger's number; see game/engine/signals.py. */
const MOUSE = -1;

/** For a pointer that has left, which must not drag anything off with it. */
const NOBODY = -2;

const RIGHT_BUTTON = 2;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @param {() => boolean} hasStopped once it has, keys belong to the page again
 */
export function listenToDevices(canvas, send, hasStopped) {
  listenToKeys(canvas, send, hasStopped);
  listenToPointer(canvas, send);
  listenToFocus(send);
  // In a frame on another site, keys go to the outer page until something here takes the focus.
  canvas.focus({ preventScroll: true });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
function listenToPointer(canvas, send) {
  /** @param {MouseEvent} event */
  function placeOf(event) {
    const shown = canvas.getBoundingClientRect();
    const x = ((event.clientX - shown.left) * canvas.width) / (shown.width || 1);
    const y = ((event.clientY - shown.top) * canvas.height) / (shown.height || 1);
    return [x, y];
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} pressed
   */
  function sendPointer(event, pressed) {
    send(["pointer", ...placeOf(event), pressed, fingerOf(event)]);
  }

  canvas.addEventListener("pointermove", (event) => sendPointer(event, false));
  canvas.addEventListener("pointerleave", () => send(["pointer", -1, -1, false, NOBODY]));
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    if (event.button === 0) sendPointer(event, true);
  });
  // A second button makes no `pointerdown` while the first is held, as it is in a drag.
  canvas.addEventListener("mousedown", (event) => {
    if (event.button === RIGHT_BUTTON) send(["rightclick", ...placeOf(event)]);
  });
  window.addEventListener("pointerup", (event) => send(["pointerup", fingerOf(event), false]));
  window.addEventListener("pointercancel", (event) => send(["pointerup", fingerOf(event), true]));
  // Holding a button of the on-screen pad is a long press.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // SDL cancels every touch event, and Chromium logs an error for each one that cannot be.
  for (const kind of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    canvas.addEventListener(kind, (event) => event.cancelable || event.stopImmediatePropagation(), {
      capture: true,
      passive: true,
    });
  }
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
