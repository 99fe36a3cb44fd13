// A running Python, with pygame-ce and the game in its file system.

import { filesIn } from "./archive.js";
import { fetchInterpreter, startInterpreter } from "./interpreter.js";

/** @typedef {import("./archive.js").Files} Files */

const SITE_PACKAGES = "/lib/python3.13/site-packages";
const APP = "/app";
const APK = "game.apk";

/**
 * @param {Manifest} manifest
 * @param {import("./downloads.js").Downloads} downloads
 * @param {string[]} packNames to be fetched along with it
 */
export async function startRuntime(manifest, downloads, packNames) {
  // The interpreter comes first, so that it can be starting while the rest arrives.
  const interpreter = fetchInterpreter(manifest, downloads);
  const fetchPack = async (/** @type {string} */ name) =>
    /** @type {const} */ ([
      name,
      filesIn(await downloads.fetchBundle(manifest.packs[name], interpreter)),
    ]);
  const [python, pygame, packs, apk] = await Promise.all([
    startInterpreter(manifest, interpreter),
    downloads.fetchBundle(manifest.pygame, interpreter).then(filesIn),
    Promise.all(packNames.map(fetchPack)),
    downloads.fetch(manifest.game, (response) => response.arrayBuffer()),
  ]);

  /**
   * @param {string} folder
   * @param {Files} files
   */
  function install(folder, files) {
    for (const [name, content] of files) {
      const path = `${folder}/${name}`;
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, content, { canOwn: true });
    }
  }
  install(SITE_PACKAGES, pygame);
  install(APP, new Map([[APK, new Uint8Array(apk)]]));

  return {
    packs,

    installPack: (/** @type {Files} */ files) => install(`${APP}/assets/game/baked`, files),

    /** Starts `main.py`, and gives the function that runs one frame of it. */
    launch(/** @type {HTMLCanvasElement} */ canvas) {
      python.canvas.setCanvas2D(canvas);
      return python.pyimport("display_loop").launch(`${APP}/${APK}`, APP);
    },
  };
}
