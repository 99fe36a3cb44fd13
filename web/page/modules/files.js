// Files that the player takes away or picks, and whatever they drop or paste on the page.

import { askForPaste, EMPTY_CLIPBOARD } from "./clipboard.js";
import { withGesture } from "./gestures.js";

const KEEP_DOWNLOAD_MILLISECONDS = 60_000;

/** In place of a file's name; see game/engine/signals.py. */
const PASTED = "";

/** As in game/engine/host.py. */
const OUR_SUFFIXES = /\.(replay|json)/i;

/**
 * @param {string} name
 * @param {string} text
 */
export function giveFile(name, text) {
  // With any better type, some browsers would add that type's own suffix to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MILLISECONDS);
}

/**
 * Gives the functions that ask the player for a file and for a paste.
 * @param {number} mostBytes no more than this of either is read
 * @param {number} mostOwnBytes the same, for a file that is named as a replay or a save
 * @param {Send} send
 * @param {(message: string) => void} notify
 */
export function acceptFiles(mostBytes, mostOwnBytes, send, notify) {
  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  function give(name, bytes) {
    send(["file", name, Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")]);
  }

  /** @param {File | undefined} file */
  async function takeFile(file) {
    if (!file) return;
    const limit = OUR_SUFFIXES.test(file.name) ? mostOwnBytes : mostBytes;
    try {
      give(file.name, new Uint8Array(await file.slice(0, limit).arrayBuffer()));
    } catch {
      notify(`“${file.name}” could not be read.`);
    }
  }

  /** @param {string} text */
  function takeText(text) {
    give(PASTED, new TextEncoder().encode(text.slice(0, mostBytes)).subarray(0, mostBytes));
  }

  /**
   * Gives whether there was anything to take.
   * @param {DataTransfer | null} carried
   */
  function take(carried) {
    const file = carried?.files[0];
    const text = carried?.getData("text/plain");
    // A file manager adds a file's path as text, and a spreadsheet adds a picture of its cells.
    if (text && (!file || file.type.startsWith("image/"))) takeText(text);
    else takeFile(file);
    return Boolean(text || file);
  }

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    await takeFile(picker.files?.[0]);
    picker.value = ""; // Or picking the same file again would be no change.
  });
  document.body.append(picker);

  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer);
  });
  window.addEventListener("paste", (event) => {
    event.preventDefault();
    if (!take(event.clipboardData)) notify(EMPTY_CLIPBOARD);
  });
  return {
    forFile: () => withGesture(() => picker.click(), "choose a file", notify),
    forPaste: () => askForPaste(takeText, notify),
  };
}
