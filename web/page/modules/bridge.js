// The one object that Python talks to. Its other half is game/host/browser.py, whose names it keeps.

import { filesIn } from "./archive.js";
import { Audio } from "./audio.js";
import { listenToDevices } from "./devices.js";

/**
 * Publishes `window.arcadeBridge`, and gives the page its own handles on it.
 * @param {Surroundings} page
 */
export function createBridge(page) {
  const audio = new Audio();
  /** @type {Signal[]} */
  const signals = [];
  /** @type {((answer: unknown) => void)[]} Python answers in the order asked */
  const questions = [];
  /** @type {Map<string, boolean>} whether each pack that was asked for has arrived */
  const packs = new Map();

  /**
   * @param {string} name
   * @param {import("./archive.js").Files} files
   */
  function openPack(name, files) {
    const sounds = new Map();
    const others = new Map();
    for (const [file, content] of files) {
      if (file.endsWith(".ogg")) sounds.set(`${name}/${file.slice(0, -".ogg".length)}`, content);
      else others.set(file, content);
    }
    audio.load(sounds);
    page.installPack(name, others);
    packs.set(name, true);
  }

  listenToDevices(page.canvas, (signal) => signals.push(signal), page.hasFailed);
  window.addEventListener("hashchange", () => signals.push(["navigate"]));

  window.arcadeBridge = {
    address: () => asciiJson(address()),
    poll: () => asciiJson(signals.splice(0)),
    now_seconds: () => page.nowMilliseconds() / 1000,
    audio_seconds: () => audio.nowSeconds() ?? -1,
    play_effect: (/** @type {string} */ voice) => audio.playEffect(JSON.parse(voice)),
    schedule_note: (/** @type {string} */ voice, /** @type {number} */ atSeconds) =>
      audio.scheduleNote(JSON.parse(voice), atSeconds),
    stop_notes: () => audio.stopNotes(),
    show_hand(/** @type {number} */ shown) {
      page.canvas.classList.toggle("over-widget", shown === 1);
    },
    fetch_pack(/** @type {string} */ name) {
      if (!packs.has(name)) {
        packs.set(name, false);
        page.fetchPack(name).then(
          (zip) => openPack(name, filesIn(zip)),
          (error) => page.fail("download", error.message),
        );
      }
      return Number(packs.get(name));
    },
    finish_loading: page.finishLoading,
    notify: (/** @type {string} */ message) => page.notify(JSON.parse(message)),
    answer: (/** @type {string} */ content) => questions.shift()?.(JSON.parse(content)),
    fail(/** @type {string} */ details) {
      audio.stopNotes();
      page.fail("crash", JSON.parse(details));
    },
  };

  return {
    openPack,
    hasQuestions: () => questions.length > 0,
    ask: (/** @type {string} */ topic) =>
      new Promise((resolve) => {
        questions.push(resolve);
        signals.push(["ask", topic]);
      }),
  };
}

function address() {
  let fragment = location.hash.slice(1);
  try {
    fragment = decodeURIComponent(fragment);
  } catch {
    // A stray percent sign: the game will say that nothing is at this address.
  }
  return [fragment, new URLSearchParams(location.search).get("seed") ?? ""];
}

/** @param {unknown} value */
function asciiJson(value) {
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}
