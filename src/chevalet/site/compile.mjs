/** Compile a folder's Python to bytecode with Pyodide's own: `node compile.mjs PYODIDE STDLIB FOLDER OPTIMIZE`. */

import { pathToFileURL } from "node:url";

const [home, stdLibURL, folder, optimize] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`).href);
  // With a fixed seed, the same source gives the same bytes, which a device then need not fetch again.
  // Without the columns that only tracebacks use, they are a fifth fewer.
  const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/source", folder);
  const isCompiled = pyodide.runPython(`
import compileall, py_compile
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
compileall.compile_dir("/source", ddir="", quiet=1, legacy=True, optimize=${optimize}, invalidation_mode=unchecked)`);
  process.exitCode = isCompiled ? 0 : 1;
} catch (error) {
  // Node would print the whole line at fault, which is a megabyte long.
  console.error(String(error));
  process.exitCode = 1;
}
