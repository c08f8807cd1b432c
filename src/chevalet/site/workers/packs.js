/** Reading the packs that `site/packs.py` makes. */

const ROOT = new URL("../..", import.meta.url);
/** @type {Promise<Record<string, string[]>> | undefined} */
let parts;

/** @param {URL} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`${address} was refused`);
  return response;
}

/** Return a pack's files by their paths. @param {string} name */
export async function unpack(name) {
  parts ??= fetched(new URL("packs.json", import.meta.url)).then((it) => it.json());
  const paths = (await parts)[name] ?? [];
  const blobs = await Promise.all(paths.map(async (it) => (await fetched(new URL(it, ROOT))).blob()));
  const stream = new Blob(blobs).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[path: string, size: number][]} */
  const heading = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(heading.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}
