/** The worker that runs `chevalet.device`. It says when it is ready, and then answers each message with one. */

import { unpack } from "./packs.js";
import { read, write } from "./storage.js";

const SLOW_START = 20_000;

/** @typedef {Awaited<ReturnType<typeof unpack>>} Files */

/** Start Pyodide from memory. It takes its parts by their addresses, and a blob's ignores what follows a `#`.
 * @param {Files} files @returns {Promise<any>} */
async function startPyodide(files) {
  /** @param {string} name @param {string} type */
  const addressOf = (name, type) => URL.createObjectURL(new Blob([files.get(name) ?? ""], { type }));
  const addresses = [
    addressOf("pyodide.mjs", "text/javascript"),
    addressOf("pyodide.asm.mjs", "text/javascript"),
    addressOf("pyodide.asm.wasm", "application/wasm"),
    addressOf("python_stdlib.zip", "application/zip"),
  ];
  const [loader, module, wasm, stdLibURL] = addresses;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([import(loader), import(module)]);
  // Pyodide never answers if the browser cannot run it.
  const isValid = async () => WebAssembly.validate(await (await fetch(wasm)).arrayBuffer());
  const doubt = setTimeout(async () => (await isValid()) || postMessage({ failed: "too_old" }), SLOW_START);
  const pyodide = await loadPyodide({
    indexURL: `${wasm}#`,
    stdLibURL,
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__" },
  });
  clearTimeout(doubt);
  addresses.forEach((it) => URL.revokeObjectURL(it));
  return pyodide;
}

async function start() {
  const packs = Promise.all(["libraries", "weights", "chevalet"].map(unpack));
  const [pyodide, files] = await Promise.all([unpack("python").then(startPyodide), packs]);
  const home = pyodide.pyimport("site").getsitepackages()[0];
  /** @param {Files} pack */
  const install = (pack) => {
    for (const [path, content] of pack) {
      pyodide.FS.mkdirTree(`${home}/${path}`.replace(/\/[^/]*$/, ""));
      pyodide.FS.writeFile(`${home}/${path}`, content, { canOwn: true });
    }
    return pack;
  };
  files.forEach(install);
  /** @param {string} path Of a file that goes with a language's word list. */
  const fetchWords = (path) =>
    unpack(`words-${/(\w+)\.gz$/.exec(path)?.[1]}`).then(
      (pack) => install(pack).has(path.slice(home.length + 1)),
      () => false,
    );
  const root = `${new URL("../..", import.meta.url)}#`;
  // What is imported lives for ever, and looking through it for rubbish would only slow the start.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  pyodide.pyimport("chevalet.device.routes.matches");
  gc.freeze();
  gc.enable();
  const device = pyodide.pyimport("chevalet.device.host").Device({ read, write, fetch: fetchWords }, root);
  onmessage = async ({ data: { method, path, body, language, key } }) => {
    try {
      const view = pyodide.toPy(body);
      const bytes = view.tobytes();
      postMessage(JSON.parse(await device.answer(method, path, bytes, language, key)));
      [view, bytes].forEach((it) => it.destroy());
    } catch (error) {
      console.error(error);
      postMessage({ failed: "crashed" });
    }
  };
}

if (!("DecompressionStream" in self && "WebAssembly" in self)) postMessage({ failed: "too_old" });
else
  start().then(
    () => postMessage({}),
    (error) => {
      console.error(error);
      postMessage({ failed: error instanceof TypeError ? "not_fetched" : "crashed" });
    },
  );
