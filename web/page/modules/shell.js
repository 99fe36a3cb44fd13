// What surrounds the canvas: the loading screen, notices, announcements and the fullscreen button.

import { isFullscreen, setFullscreen } from "./fullscreen.js";

const LEAST_NOTICE_MILLISECONDS = 2000;
const NOTICE_MILLISECONDS_PER_LETTER = 60;
const MOST_NOTICES = 4;
const MOUSE_REST_MILLISECONDS = 2000;
const STALLED_MILLISECONDS = 15_000;

let shownPercent = -1;
let stallTimer = 0;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} share at 1, the loading screen gives way to the game */
export function showProgress(share) {
  const percent = Math.floor(share * 100);
  if (percent <= shownPercent) return;
  shownPercent = percent;
  element("progress").style.setProperty("--share", String(percent / 100));
  element("progress").setAttribute("aria-valuenow", String(percent));
  element("status").textContent = `Loading ${percent}%`;
  element("loading").classList.toggle("done", percent === 100);
  element("stalled").hidden = true;
  clearTimeout(stallTimer);
  if (percent === 100) window.dispatchEvent(new Event("arcadeready"));
  else stallTimer = window.setTimeout(offerRetry, STALLED_MILLISECONDS);
}

/** The download goes on meanwhile, in case it is only slow. */
function offerRetry() {
  const button = /** @type {HTMLButtonElement} */ (element("stalled").querySelector("button"));
  element("stalled").hidden = false;
  button.onclick = () => location.reload();
  button.focus({ preventScroll: true });
}

/**
 * It goes by itself, and a longer one stays for longer.
 * @param {string} message
 */
export function notify(message) {
  const notices = element("notice").childNodes;
  const notice = new Text(`${message}\n`);
  const surplus = notices.length >= MOST_NOTICES ? notices[0] : undefined;
  ([...notices].find((shown) => shown.textContent === notice.data) ?? surplus)?.remove();
  element("notice").append(notice);
  const milliseconds = LEAST_NOTICE_MILLISECONDS + NOTICE_MILLISECONDS_PER_LETTER * message.length;
  setTimeout(() => notice.remove(), milliseconds);
}

/** @param {string} words */
export function announce(words) {
  element("announcement").textContent = words;
}

export function offerFullscreen() {
  const button = element("fullscreen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    setFullscreen(!isFullscreen(), notify);
    element("canvas").focus();
  });
  // A pad or a keyboard has no use for it, so it leaves the picture once the mouse is at rest.
  let restTimer = 0;
  const wake = () => {
    button.classList.remove("resting");
    clearTimeout(restTimer);
    restTimer = window.setTimeout(() => button.classList.add("resting"), MOUSE_REST_MILLISECONDS);
  };
  document.addEventListener("pointermove", wake);
  wake();
  document.addEventListener("fullscreenchange", () => {
    button.classList.toggle("on", isFullscreen());
  });
}
