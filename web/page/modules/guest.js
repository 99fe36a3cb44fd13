// The bridge on pygbag's stock page, which has its own loading screen and none of our elements.

import { Audio } from "./audio.js";
import { createBridge } from "./bridge.js";
import { Downloads } from "./downloads.js";
import { notify } from "./shell.js";

/** @type {PackManifest} */
const manifest = await (await fetch("packs.json")).json();
const downloads = new Downloads(manifest.worker, () => {});
let failed = false;

const notices = Object.assign(document.createElement("p"), { id: "notice", role: "status" });
notices.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 999999; margin: 0;
  background: #0e0a1f; color: #fff4d8; font: 18px/2 sans-serif; text-align: center;
  white-space: pre-line; pointer-events: none`;
document.body.append(notices);

const bridge = createBridge(new Audio(), {
  canvas: /** @type {HTMLCanvasElement} */ (document.getElementById("canvas")),
  nowMilliseconds: () => performance.now(),
  onlyGame: manifest.only,
  fetchPack: (name, onShare) => downloads.fetchPack(manifest.packs[name], onShare),
  installPack() {
    // The code and the pictures came in the .apk.
  },
  finishLoading() {},
  notify,
  announce: (words) => document.getElementById("canvas")?.setAttribute("aria-label", words),
  fail(_kind, details) {
    failed = true;
    alert(`Three Credits has stopped. Reload to try again.\n\n${details}`);
  },
  hasFailed: () => failed,
});

window.arcade = { state: () => bridge.ask("state"), replay: () => bridge.ask("replay") };
