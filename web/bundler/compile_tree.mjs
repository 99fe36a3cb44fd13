// Runs in_pyodide/compile_tree.py.
// Usage: node compile_tree.mjs PYODIDE_FOLDER FOLDER SHOWN_AS keep|replace
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, shownAs, sources] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/tree", folder);
python.runPython(readFileSync(new URL("in_pyodide/compile_tree.py", import.meta.url), "utf8"));

const problems = python.globals
  .get("compile_tree")
  .callKwargs("/tree", shownAs, { keep_sources: sources === "keep" });
if (problems) {
  console.error(problems);
  process.exit(1);
}
