// What surrounds the canvas: the loading screen, notices and the fullscreen button.

const NOTICE_MILLISECONDS = 8000;

let shownPercent = 0;
let noticeTimer = 0;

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
}

/** @param {string} message */
export function notify(message) {
  const notice = element("notice");
  notice.append(`${message}\n`);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => notice.replaceChildren(), NOTICE_MILLISECONDS);
}

export function offerFullscreen() {
  const button = element("fullscreen");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => notify("This browser would not go fullscreen."));
    // Or the next Space would press this button again.
    element("canvas").focus();
  });
  document.addEventListener("fullscreenchange", () => {
    button.classList.toggle("on", document.fullscreenElement !== null);
  });
}
