// A running Python, with pygame-ce and the game in its file system.

import { filesIn } from "./archive.js";
import { expand } from "./compact.js";
import { fetchInterpreter, startInterpreter } from "./interpreter.js";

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
   * @param {PackFiles} files
   */
  function install(folder, files) {
    for (const [name, content] of files) {
      const path = `${folder}/${name}`;
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      if ("codes" in content) writeCompact(python, path, content);
      else python.FS.writeFile(path, content, { canOwn: true });
    }
  }
  install(SITE_PACKAGES, pygame);
  install(APP, new Map([[APK, new Uint8Array(apk)]]));

  return {
    packs,

    installPack: (/** @type {PackFiles} */ files) => install(`${APP}/assets/game/baked`, files),

    /** Starts `main.py`, and gives the function that runs one frame of it. */
    launch(/** @type {HTMLCanvasElement} */ canvas) {
      python.canvas.setCanvas2D(canvas);
      return python.pyimport("display_loop").launch(`${APP}/${APK}`, APP);
    },
  };
}

/**
 * Makes a file that is expanded as it is read, so that to Python it is like any other.
 * @param {Pyodide} python
 * @param {string} path
 * @param {import("./compact.js").Compact} file
 */
function writeCompact({ FS }, path, file) {
  FS.writeFile(path, new Uint8Array(), { canOwn: true });
  const { node } = FS.lookupPath(path);
  node.usedBytes = file.length;
  node.stream_ops = {
    ...node.stream_ops,
    read: (_, heap, at, count, position) => expand(file, position, heap.subarray(at, at + count)),
  };
}
