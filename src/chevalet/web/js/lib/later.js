/** Modules that are fetched only when a player asks for what they do. */

import { Refusal } from "./api.js";
import { t } from "./i18n.js";

/** @type {Map<string, number>} */
const failures = new Map();

/** A browser never asks again for an address that failed, so each new try has its own.
 * The module may import only what its screen has loaded already. @param {string} path From `js/`. */
export async function loadLater(path) {
  const tries = failures.get(path) ?? 0;
  try {
    return await import(`../${path}${tries ? `?try=${tries}` : ""}`);
  } catch {
    failures.set(path, tries + 1);
    throw new Refusal("offline", t("app.offline"));
  }
}
