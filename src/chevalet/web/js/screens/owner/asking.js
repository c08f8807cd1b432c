/** Requests as the server's owner. The key lasts as long as the tab, so that nobody finds it in this browser later. */

import { here } from "../../lib/address.js";
import { replaceAddress } from "../../lib/router.js";
import { request } from "../../transport/api.js";

const STORED = "chevalet.owner";
let key = "";

/** Take the key out of the address, where it would be seen, and passed on with the link. */
export function takeKey() {
  const given = new URLSearchParams(here().hash.slice(1)).get("key")?.replace(/[^\w-]/g, "");
  key = given || key;
  try {
    key ||= sessionStorage.getItem(STORED) ?? "";
    sessionStorage.setItem(STORED, key);
  } catch {
    // The browser stores nothing, so the key lasts until the page is loaded again.
  }
  if (given) replaceAddress("/owner");
}

/** @param {string} method @param {string} path After `/api/owner`. @param {unknown} [body]
 * @param {import("../../transport/api.js").Options} [options] */
export function askAsOwner(method, path, body, options) {
  return request(method, `/api/owner${path}`, body, undefined, { ...options, more: { "Owner-Key": key } });
}
