/** The worker that runs the photo reader's model. It is told where its files are, and then given pictures. */

/** @type {((pixels: ImageData) => Promise<number[][]>) | undefined} */
let look;

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`${address} was refused`);
  return response.blob();
}

/** @param {string} folder */
async function fetchAll(folder) {
  const [runtime, packed, model] = await Promise.all([
    import(`${folder}onnxruntime.js`),
    fetched(`${folder}onnxruntime.bin`),
    fetched(`${folder}eye.onnx`),
  ]);
  return { runtime, packed, model };
}

/** @param {Awaited<ReturnType<typeof fetchAll>>} files */
async function start({ runtime, packed, model }) {
  const wasmBinary = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  Object.assign(runtime.env.wasm, { wasmBinary, numThreads: 1 });
  const session = await runtime.InferenceSession.create(await model.arrayBuffer());
  look = async ({ data, width, height }) => {
    const colours = new Uint8Array(width * height * 3);
    for (let at = 0; at < colours.length; at++) colours[at] = data[at + Math.floor(at / 3)];
    const { sightings } = await session.run({ pixels: new runtime.Tensor("uint8", colours, [height, width, 3]) });
    const [count, length] = sightings.dims;
    const figures = Array.from(sightings.data, (it) => Number(it.toFixed(3)));
    return Array.from({ length: count }, (_, row) => figures.slice(row * length, (row + 1) * length));
  };
}

onmessage = async ({ data }) => {
  try {
    if (look) return postMessage({ figures: await look(data) });
    const files = await fetchAll(data).catch(() => null);
    postMessage(files ? await start(files).then(() => ({})) : { failed: "not_fetched" });
  } catch (error) {
    console.error(error);
    postMessage({ failed: "cannot_run" });
  }
};
