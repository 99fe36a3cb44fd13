// The bridge on pygbag's stock page, which has its own loading screen and none of our elements.

import { readBundle } from "./archive.js";
import { createBridge } from "./bridge.js";

/** @type {Record<string, Download>} */
const packs = await (await fetch(new URL("packs.json", import.meta.url))).json();
let failed = false;

const bridge = createBridge({
  canvas: /** @type {HTMLCanvasElement} */ (document.getElementById("canvas")),
  fetchPack: async (name) => readBundle(await fetch(packs[name].url)),
  installPack() {
    // The pictures came in the .apk.
  },
  showProgress() {},
  notify: (message) => console.warn(message),
  fail(_kind, details) {
    failed = true;
    alert(`Three Credits has stopped. Reload to try again.\n\n${details}`);
  },
  hasFailed: () => failed,
});

window.arcade = { state: () => bridge.ask("state"), replay: () => bridge.ask("replay") };
