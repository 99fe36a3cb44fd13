// Fails if a side module imports a C symbol that Pyodide lacks, which would otherwise go unnoticed
// until a player's first call of it.  Usage: node check_symbols.mjs PYODIDE_FOLDER MODULE
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// The loader itself provides the first five. The last is reached only by calls that block, such as
// `Clock.tick(fps)`, which the games never make.
const EXPECTED = new Set([
  "memory",
  "__indirect_function_table",
  "__memory_base",
  "__table_base",
  "__stack_pointer",
  "emscripten_sleep",
]);

const [pyodideFolder, modulePath] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const python = await loadPyodide();
const provided = python._module.LDSO.loadedLibsByName.__main__.exports;

const module = new WebAssembly.Module(readFileSync(modulePath));
const own = new Set(WebAssembly.Module.exports(module).map(({ name }) => name));
const missing = WebAssembly.Module.imports(module)
  .map(({ name }) => name)
  .filter((name) => !(name in provided || own.has(name) || EXPECTED.has(name)));

if (missing.length > 0) {
  console.error(`Pyodide does not provide: ${missing.join(", ")}`);
  process.exit(1);
}
