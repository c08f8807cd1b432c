/** Modules that are fetched only when a player asks for what they do. */

import { Refusal, request } from "./api.js";
import { t } from "./i18n.js";

/** @type {Map<string, number>} */
const failures = new Map();

/** A browser never asks again for an address that failed, so each new try has its own. That does not mend what the
 * module imports: if it fails again while the server answers, it takes a new page. @param {string} path From `js/`. */
export async function loadLater(path) {
  const tries = failures.get(path) ?? 0;
  try {
    return await import(`../${path}${tries ? `?try=${tries}` : ""}`);
  } catch {
    failures.set(path, tries + 1);
    if (tries) await request("GET", "/healthz").then(() => location.reload());
    throw new Refusal("offline", t("app.offline"));
  }
}
