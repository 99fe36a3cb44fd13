// Files that the player takes away, picks, or drops on the page.

import { withGesture } from "./gestures.js";

const KEEP_DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 */
export function giveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MILLISECONDS);
}

/**
 * Gives the function that opens the picker.
 * @param {number} mostBytes no more than this of a file is read
 * @param {(signal: Signal) => void} send
 * @param {(message: string) => void} notify
 */
export function acceptFiles(mostBytes, send, notify) {
  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    try {
      const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
      send(["file", file.name, Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")]);
    } catch {
      notify(`“${file.name}” could not be read.`);
    }
  }

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    await take(picker.files?.[0]);
    picker.value = ""; // Or picking the same file again would be no change.
  });
  document.body.append(picker);

  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
  return () => withGesture(() => picker.click(), "choose a file", notify);
}
