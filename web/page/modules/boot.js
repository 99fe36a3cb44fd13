// From an empty page to a running game.

import { readBundle } from "./archive.js";
import { createBridge } from "./bridge.js";
import { DownloadError, Downloads } from "./downloads.js";
import { GAME_FOLDER, install, startRuntime } from "./runtime.js";
import { element, notify, offerFullscreen, showProgress } from "./shell.js";

/** How much of the progress bar is filled once all is downloaded, and once Python has started. */
const DOWNLOADED = 0.8;
const STARTED = 0.9;

const HIDDEN_POLL_MILLISECONDS = 100;

const page = window.arcadePage;

async function boot() {
  /** @type {Manifest} */
  const manifest = JSON.parse(element("manifest").textContent ?? "");
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  const downloads = new Downloads((share) => showProgress(share * DOWNLOADED));
  const fetchPack = (/** @type {string} */ name) =>
    downloads.fetch(manifest.packs[name], readBundle);

  const [python, firstPack] = await Promise.all([
    startRuntime(manifest, downloads),
    fetchPack(manifest.firstPack),
  ]);
  showProgress(STARTED);

  const bridge = createBridge({
    canvas,
    fetchPack,
    installPack: (name, files) => install(python, `${GAME_FOLDER}/game/baked/${name}`, files),
    showProgress: (share) => showProgress(STARTED + share * (1 - STARTED)),
    notify,
    fail: page.fail,
    hasFailed: page.hasFailed,
  });
  bridge.openPack(manifest.firstPack, firstPack);
  python.canvas.setCanvas2D(canvas);
  keepTurning(python.pyimport("display_loop").launch(GAME_FOLDER), bridge.hasQuestions);
  page.ask = bridge.ask;
}

/**
 * @param {() => void} turn runs one frame of the game
 * @param {() => boolean} hasQuestions
 */
function keepTurning(turn, hasQuestions) {
  function turnOrFail() {
    try {
      if (!page.hasFailed()) turn();
    } catch (error) {
      report(error);
    }
  }
  function onFrame() {
    turnOrFail();
    if (!page.hasFailed()) requestAnimationFrame(onFrame);
  }
  onFrame();
  // A hidden tab gets no frames, but `window.arcade` must still answer.
  setInterval(() => document.hidden && hasQuestions() && turnOrFail(), HIDDEN_POLL_MILLISECONDS);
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
