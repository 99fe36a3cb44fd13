// The one object that Python talks to. Its other half is game/host/browser.py, whose names it keeps.

import { copyLink } from "./clipboard.js";
import { listenToDevices } from "./devices.js";
import { acceptFiles, giveFile } from "./files.js";
import { isFullscreen, setFullscreen } from "./fullscreen.js";
import { address, followAddress, linkTo } from "./history.js";
import { watchLeaving } from "./leaving.js";
import { Packs } from "./packs.js";
import { rumble, watchPads } from "./pads.js";
import { isTouchFirst } from "./platform.js";
import * as storage from "./storage.js";

/**
 * Publishes `window.arcadeBridge`, and gives the page its own handles on it.
 * @param {import("./audio.js").Audio} audio
 * @param {Surroundings} page
 */
export function createBridge(audio, page) {
  const packs = new Packs(page, audio);
  /** @type {Signal[]} */
  const signals = [];
  /** @type {((answer: unknown) => void)[]} Python answers in the order asked */
  const questions = [];
  const send = (/** @type {Signal} */ signal) => page.hasFailed() || signals.push(signal);

  listenToDevices(page.canvas, send, page.hasFailed);
  // A hidden tab hears of every save that another makes, and need only look once on its return.
  storage.watchStorage(() => signals.some(([kind]) => kind === "storage") || send(["storage"]));
  watchLeaving(page);
  const pollPads = watchPads(send, () => audio.wake());
  const showAddress = followAddress(() => send(["navigate"]));
  /** @type {ReturnType<typeof acceptFiles> | undefined} */
  let asking;

  window.arcadeBridge = {
    circumstances: () =>
      asciiJson([
        page.onlyGame,
        matchMedia("(prefers-reduced-motion: reduce)").matches,
        isTouchFirst(),
      ]),
    address: () => asciiJson(address()),
    show_address: showAddress,
    poll() {
      pollPads();
      return asciiJson(signals.splice(0));
    },
    now_seconds: () => page.nowMilliseconds() / 1000,

    audio_seconds: () => audio.nowSeconds() ?? -1,
    play_effect: (/** @type {string} */ voice) => audio.playEffect(JSON.parse(voice)),
    schedule_note: (/** @type {string} */ voice, /** @type {number} */ atSeconds) =>
      audio.scheduleNote(JSON.parse(voice), atSeconds),
    stop_notes: () => audio.stopNotes(),
    set_volumes: audio.setVolumes.bind(audio),

    read: (/** @type {string} */ key) => asciiJson(storage.read(key)),
    write: (/** @type {string} */ key, /** @type {string} */ text) =>
      asciiJson(storage.write(key, JSON.parse(text))),
    give_file(/** @type {string} */ name, /** @type {string} */ text) {
      giveFile(name, JSON.parse(text));
      page.notify(`Look for ${name} in your downloads.`);
    },
    accept_files(/** @type {number} */ mostBytes, /** @type {number} */ mostOwnBytes) {
      asking = acceptFiles(mostBytes, mostOwnBytes, send, page.notify);
    },
    ask_for_file: () => asking?.forFile(),
    ask_for_paste: () => asking?.forPaste(),
    copy_link: (/** @type {string} */ fragment) => copyLink(linkTo(fragment), page.notify),

    show_hand(/** @type {number} */ shown) {
      page.canvas.classList.toggle("over-widget", shown === 1);
    },
    is_fullscreen: () => Number(isFullscreen()),
    set_fullscreen: (/** @type {number} */ wanted) => setFullscreen(wanted === 1, page.notify),
    rumble,

    fetch_pack: packs.fetch.bind(packs),
    prefetch_pack: packs.prefetch.bind(packs),
    finish_loading() {
      packs.stopWaiting();
      page.finishLoading();
    },
    notify: (/** @type {string} */ message) => page.notify(JSON.parse(message)),
    announce: (/** @type {string} */ words) => page.announce(JSON.parse(words)),
    answer: (/** @type {string} */ content) => questions.shift()?.(JSON.parse(content)),
    fail(/** @type {string} */ details, /** @type {string} */ replay) {
      audio.stopNotes();
      page.fail("crash", JSON.parse(details), JSON.parse(replay));
    },
  };

  return {
    openPack: packs.open.bind(packs),
    hasQuestions: () => questions.length > 0,
    ask: (/** @type {string} */ topic) =>
      new Promise((resolve) => {
        questions.push(resolve);
        send(["ask", topic]);
      }),
  };
}

/** @param {unknown} value */
function asciiJson(value) {
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}
