// Reads and writes the clipboard, by whatever means the browser and the frame around us allow.

import { withGesture } from "./gestures.js";
import { IS_APPLE, isTouchFirst } from "./platform.js";

export const EMPTY_CLIPBOARD = "There is no text on the clipboard.";

/**
 * @param {(text: string) => void} take
 * @param {(message: string) => void} notify
 */
export function askForPaste(take, notify) {
  async function paste() {
    const text = await clipboardFor("read")
      .then((clipboard) => clipboard.readText())
      .catch(askByHand);
    if (text) take(text);
    else if (text === "") notify(EMPTY_CLIPBOARD);
  }
  function askByHand() {
    if (isTouchFirst()) return prompt("Paste here:") || null;
    notify(`Press ${IS_APPLE ? "⌘V" : "Ctrl+V"} to paste.`);
    return null;
  }
  withGesture(paste, "paste", notify);
}

/**
 * @param {string} link
 * @param {(message: string) => void} notify
 */
export function copyLink(link, notify) {
  async function copy() {
    const copied = await clipboardFor("write")
      .then((clipboard) => clipboard.writeText(link))
      .then(
        () => true,
        () => copyAsSelection(link),
      );
    if (copied) notify("Link copied. Paste it to a friend.");
    else showForCopying(link);
  }
  withGesture(copy, "copy the link", notify);
}

/**
 * Chromium logs an error for merely trying what a frame forbids.
 * @param {"read" | "write"} use
 */
async function clipboardFor(use) {
  if (document.featurePolicy?.allowsFeature(`clipboard-${use}`) === false) {
    throw new Error(`This frame may not ${use} the clipboard.`);
  }
  return navigator.clipboard;
}

/** @param {string} text */
function boxOf(text) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.addEventListener("focus", () => box.setSelectionRange(0, text.length));
  return box;
}

/**
 * The old way, which needs no permission from the frame.
 * @param {string} text
 */
function copyAsSelection(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const box = boxOf(text);
  box.style.cssText = "position: fixed; top: 0; opacity: 0; font-size: 16px";
  document.body.append(box);
  box.focus({ preventScroll: true });
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

/**
 * Not with `prompt`, which cuts a long text short.
 * @param {string} link
 */
function showForCopying(link) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "card" });
  const advice = document.createElement("label");
  const box = Object.assign(boxOf(link), { rows: 4 });
  box.style.cssText = `display: block; box-sizing: border-box; width: 100%; margin-top: 0.5em;
    font-size: 16px; word-break: break-all; resize: none`;
  advice.append("This browser would not copy the link. Copy it from here:", box);
  const close = Object.assign(document.createElement("button"), { className: "way-out" });
  close.append("Close");
  close.addEventListener("click", () => dialog.close());
  dialog.append(advice, close);
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
