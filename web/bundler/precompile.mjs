// Calls one function of in_pyodide/precompile.py on a folder.
// Usage: node precompile.mjs PYODIDE_FOLDER game|runtime FOLDER
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, job, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/tree", folder);
python.runPython(readFileSync(new URL("in_pyodide/precompile.py", import.meta.url), "utf8"));

try {
  python.globals.get(job)("/tree");
} catch (error) {
  // A mistake in the game's source is the last place in the traceback, and all that matters.
  const traceback = String(error);
  console.error(traceback.slice(Math.max(0, traceback.lastIndexOf('  File "'))));
  process.exit(1);
}
