// Downloads and starts Pyodide, with pygame-ce and the game in its file system.

import { inflate, readBundle, unzip } from "./archive.js";

/** @typedef {import("./archive.js").Files} Files */
/** @typedef {import("./downloads.js").Downloads} Downloads */

const SITE_PACKAGES = "/lib/python3.13/site-packages";
const APP = "/app";

/** pygbag puts everything in its archive under `assets`. */
export const GAME_FOLDER = `${APP}/assets`;

/**
 * @param {Manifest} manifest
 * @param {Downloads} downloads
 */
export async function startRuntime(manifest, downloads) {
  const [python, pygame, game, bytecode] = await Promise.all([
    startPyodide(manifest, downloads),
    downloads.fetch(manifest.pygame, readBundle),
    downloads.fetch(manifest.game, async (apk) => unzip(new Uint8Array(await apk.arrayBuffer()))),
    downloads.fetch(manifest.bytecode, readBundle),
  ]);
  install(python, SITE_PACKAGES, pygame);
  install(python, APP, game);
  install(python, GAME_FOLDER, bytecode);
  return python;
}

/**
 * @param {Pyodide} python
 * @param {string} folder
 * @param {Files} files
 */
export function install(python, folder, files) {
  for (const [name, content] of files) {
    const path = `${folder}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, content, { canOwn: true });
  }
}

/**
 * Pyodide fetches its two large files for itself, with no progress, and waits for ever if one
 * fails. So we fetch them, and hand them over when it asks.
 * @param {Manifest} manifest
 * @param {Downloads} downloads
 * @returns {Promise<Pyodide>}
 */
async function startPyodide(manifest, downloads) {
  const interpreter = handover();
  const library = handover();

  async function load() {
    const [{ loadPyodide }] = await Promise.all([
      downloads.import(manifest.loader),
      downloads.import(manifest.glue),
    ]);
    const answers = { "pyodide.asm.wasm": interpreter.taken, "python_stdlib.zip": library.taken };
    return answeringFetches(answers, () =>
      loadPyodide({
        indexURL: new URL(".", new URL(manifest.loader.url, location.href)).href,
        lockFileContents: manifest.lock,
        env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONDONTWRITEBYTECODE: "1" },
      }),
    );
  }

  const [python] = await Promise.all([
    load(),
    downloads.fetch(manifest.interpreter, (wasm) => interpreter.give(asWebAssembly(wasm))),
    downloads.fetch(manifest.library, async (bundle) =>
      library.give(new Response(await inflate(bundle, "gzip"))),
    ),
  ]);
  return python;
}

function handover() {
  /** @type {(response: Response) => void} */
  let give = () => {};
  /** @type {Promise<Response>} */
  const taken = new Promise((resolve) => {
    give = resolve;
  });
  return { give, taken };
}

/**
 * @param {Record<string, Promise<Response>>} answers by file name
 * @param {() => Promise<Pyodide>} work
 */
function answeringFetches(answers, work) {
  const realFetch = window.fetch;
  window.fetch = (resource, options) =>
    answers[String(resource).split("/").at(-1) ?? ""] ?? realFetch(resource, options);
  return work().finally(() => {
    window.fetch = realFetch;
  });
}

/**
 * A browser compiles WebAssembly as it arrives only if it has this type, which some hosts omit.
 * @param {Response} response
 */
function asWebAssembly(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}
