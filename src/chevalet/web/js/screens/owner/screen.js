/** The owner's page: what needs attention first, then the players, the tables and what was done. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { showFailure } from "../../lib/router.js";
import { page } from "../../lib/widgets.js";
import { askAsOwner, takeKey } from "./asking.js";
import { deedsPanel } from "./deeds.js";
import { firstCirclePanel } from "./first-circle.js";
import { playersPanel } from "./players.js";
import { reportsPanel } from "./reports.js";
import { statePanel } from "./state.js";
import { tablesPanel } from "./tables.js";
import { welcomeBackPanel } from "./welcome-back.js";

/** @type {ScreenFunction} */
export async function ownerScreen(root, signal) {
  takeKey();
  let circles = 0;
  async function refresh() {
    const overview = await askAsOwner("GET", "");
    panels.forEach((it) => it.show(overview));
    circles = overview.circles;
  }
  const players = playersPanel(refresh);
  const panels = [statePanel(), tablesPanel(refresh), deedsPanel()];
  const [state, tables, deeds] = panels.map((it) => it.element);
  try {
    await Promise.all([refresh(), players.refresh()]);
  } catch (error) {
    const { reason, message } = /** @type {import("../../lib/refusal.js").Refusal} */ (error);
    if (reason === "not_owner") return showFailure(root, message);
    throw error;
  }
  if (signal.aborted) return;
  const reports = reportsPanel(signal, players.actOn, refresh);
  const columns = [
    h(
      "div",
      "stack",
      !circles && firstCirclePanel(),
      welcomeBackPanel(signal, refresh),
      state,
      reports,
      players.element,
    ),
    h("div", "stack", tables, deeds),
  ];
  fill(root, page(t("owner.title"), columns)).firstElementChild?.classList.add("club", "two-stacks");
  // A tab that is left open is brought up to date when its owner comes back to it.
  const catchUp = () => document.hidden || Promise.allSettled([refresh(), players.refresh()]);
  document.addEventListener("visibilitychange", catchUp, { signal });
}
