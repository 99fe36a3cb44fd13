// From an empty page to a running game.

import { createBridge } from "./bridge.js";
import { DownloadError, Downloads } from "./downloads.js";
import { startRuntime } from "./runtime.js";
import { element, notify, offerFullscreen, showProgress } from "./shell.js";

/** How much of the progress bar is filled once all is downloaded, and once Python has started. */
const DOWNLOADED = 0.85;
const STARTED = 0.95;

const HIDDEN_POLL_MILLISECONDS = 100;

const page = window.arcadePage;

/** A frame's own time is steadier than the moment at which we happen to run in it. */
let frameMilliseconds = 0;

async function boot() {
  /** @type {Manifest} */
  const manifest = JSON.parse(element("manifest").textContent ?? "");
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  const downloads = new Downloads(manifest.worker, (share) => showProgress(share * DOWNLOADED));
  const runtime = await startRuntime(manifest, downloads);
  showProgress(STARTED);

  const bridge = createBridge({
    canvas,
    nowMilliseconds: () => frameMilliseconds,
    fetchPack: (name) => downloads.fetchBundle(manifest.packs[name]),
    installPack: runtime.installPack,
    finishLoading: () => showProgress(1),
    notify,
    fail: page.fail,
    hasFailed: page.hasFailed,
  });
  bridge.openPack(manifest.firstPack, runtime.firstPack);
  keepTurning(runtime.launch(canvas), bridge.hasQuestions);
  page.ask = bridge.ask;
}

/**
 * @param {() => void} turn runs one frame of the game
 * @param {() => boolean} hasQuestions
 */
function keepTurning(turn, hasQuestions) {
  /** @param {number} milliseconds */
  function turnAt(milliseconds) {
    frameMilliseconds = milliseconds;
    try {
      if (!page.hasFailed()) turn();
    } catch (error) {
      report(error);
    }
  }
  /** @param {number} milliseconds */
  function onFrame(milliseconds) {
    turnAt(milliseconds);
    if (!page.hasFailed()) requestAnimationFrame(onFrame);
  }
  onFrame(performance.now());
  // A hidden tab gets no frames, but `window.arcade` must still answer.
  setInterval(() => {
    if (document.hidden && hasQuestions()) turnAt(performance.now());
  }, HIDDEN_POLL_MILLISECONDS);
}

/** @param {unknown} error */
function report(error) {
  const details = error instanceof Error ? error.message : String(error);
  page.fail(error instanceof DownloadError ? "download" : "crash", details);
}

offerFullscreen();
if ("WebAssembly" in window && "Tag" in WebAssembly && "DecompressionStream" in window) {
  boot().catch(report);
} else {
  page.fail("unsupported", "");
}
