/** Turning notices on, and saying what stands in the way. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";
import { obstacle, turnOn } from "./subscription.js";

/** What to do about a browser that cannot get notices, if this is one. */
export function advice() {
  const why = obstacle();
  if (why !== "iphone") return why && h("p", "", t(`push.${why}`));
  const steps = [t("push.iphone_add"), t("push.iphone_open"), t("push.iphone_code")].map((it) => h("li", "", it));
  return [h("p", "", t("push.iphone")), h("ol", "stack", steps)];
}

/** Return whether they are on. The browser's own failure becomes a refusal. @param {string} id The player's. */
export function askForNotices(id) {
  return turnOn(id).catch((error) => {
    throw error instanceof Refusal ? error : new Refusal("no_push", t("push.failed"));
  });
}
