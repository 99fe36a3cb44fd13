// From an empty page to a running game.

import { Audio } from "./audio.js";
import { createBridge } from "./bridge.js";
import { DownloadError, Downloads } from "./downloads.js";
import { address } from "./history.js";
import { startRuntime } from "./runtime.js";
import { announce, element, notify, offerFullscreen, showProgress } from "./shell.js";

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
  showProgress(0);
  const audio = new Audio(); // Made now, so that a gesture during loading counts.
  const downloads = new Downloads(manifest.worker, (share) => showProgress(share * DOWNLOADED));
  const runtime = await startRuntime(manifest, downloads, firstPacks(manifest));
  showProgress(STARTED);

  const bridge = createBridge(audio, {
    canvas,
    nowMilliseconds: () => frameMilliseconds,
    onlyGame: manifest.only,
    fetchPack: (name, onShare) => downloads.fetchPack(manifest.packs[name], onShare),
    installPack: runtime.installPack,
    finishLoading: () => showProgress(1),
    notify,
    announce,
    fail: page.fail,
    hasFailed: page.hasFailed,
  });
  for (const [name, files] of runtime.packs) bridge.openPack(name, files);
  keepTurning(runtime.launch(canvas), bridge.hasQuestions);
  page.ask = bridge.ask;
}

/**
 * What the first screen needs. If this guesses wrong, the game fetches what it lacks.
 * @param {Manifest} manifest
 */
function firstPacks({ sharedPack, packOfAddress }) {
  const [name] = address()[0].toLowerCase().split("/");
  return [sharedPack, packOfAddress[Object.hasOwn(packOfAddress, name) ? name : ""]];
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
