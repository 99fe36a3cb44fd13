// Starts Pyodide from our own downloads.
//
// Left alone, it fetches its two large files late, with no progress, and waits for ever if one
// fails. It has no option to be given them, so the two functions it fetches and compiles with are
// replaced while it starts. That holds for the pinned version, and the browser tests cover it.

import { absolute } from "./downloads.js";

const SMALL_MODULE_BYTES = 128;

/**
 * @param {Manifest} manifest
 * @param {import("./downloads.js").Downloads} downloads
 */
export function fetchInterpreter(manifest, downloads) {
  return Promise.all([
    downloads.fetch(manifest.interpreter, compile),
    downloads.fetchBundle(manifest.library),
    downloads.import(manifest.loader),
    downloads.import(manifest.glue),
  ]);
}

/**
 * @param {Manifest} manifest
 * @param {ReturnType<typeof fetchInterpreter>} fetching
 * @returns {Promise<Pyodide>}
 */
export async function startInterpreter(manifest, fetching) {
  const [module, library, { loadPyodide }] = await fetching;
  const { fetch } = window;
  const { instantiateStreaming, Module } = WebAssembly;
  WebAssembly.Module = rememberingSmallOnes(Module);
  window.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_response, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  try {
    return await loadPyodide({
      indexURL: new URL(".", absolute(manifest.loader.url)).href,
      lockFileContents: manifest.lock,
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONDONTWRITEBYTECODE: "1" },
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    WebAssembly.Module = Module;
  }
}

/**
 * Emscripten compiles a tiny module for each of hundreds of JavaScript functions, though there are
 * only a few different ones among them.
 * @param {typeof WebAssembly.Module} Module
 */
function rememberingSmallOnes(Module) {
  /** @type {Map<string, WebAssembly.Module>} */
  const compiled = new Map();
  return new Proxy(Module, {
    construct(_, [bytes]) {
      if (!(bytes.length < SMALL_MODULE_BYTES)) return new Module(bytes);
      const key = bytes.join();
      const module = compiled.get(key) ?? new Module(bytes);
      compiled.set(key, module);
      return module;
    },
  });
}

/**
 * A browser compiles WebAssembly as it arrives only if it has this type, which some hosts omit.
 * @param {Response} response
 */
function compile(response) {
  const type = "application/wasm";
  const typed =
    response.headers.get("Content-Type") === type
      ? response
      : new Response(response.body, { headers: { "Content-Type": type } });
  return WebAssembly.compileStreaming(typed);
}
