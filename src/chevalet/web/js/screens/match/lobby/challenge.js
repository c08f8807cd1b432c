/** The lobby of a challenge, which has no seat to take and no link to give out. */

import { fill, h, refill } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { go } from "../../../lib/router.js";
import { backLink, button, page } from "../../../lib/widgets.js";
import { answers, headline, terms } from "../../../parts/challenges.js";
import { holdTaps } from "../../../parts/hold-taps.js";
import { briefName } from "../../../parts/people/names.js";
import { whatCounts } from "../../../parts/what-counts.js";
import { signInAddress } from "../../../transport/player.js";
import { linkBack, wayBack } from "../belonging.js";
import { remind } from "../remind.js";
import { rulesPanel } from "./rules.js";

/** @typedef {import("../../../transport/connection.js").Connection} Connection */

const CHALLENGED = 1;

/** @param {Connection} connection @param {Wire["ChallengeView"]} challenge @returns {Child[]} */
function standing(connection, { state, slow, declined_by: decliner }) {
  const { view, present } = connection;
  const { id, game, seats, you } = view;
  const title = (/** @type {string} */ text) => h("h2", { "aria-live": "polite" }, text);
  if (state !== "open" && (you === null || !decliner)) {
    const why = { declined: t("challenge.over"), withdrawn: t("challenge.withdrawn"), lapsed: t("challenge.lapsed") };
    return [title(why[state]), linkBack(view) || h("a", { class: "button", href: "/" }, t("app.home"))];
  }
  if (you === null) {
    // A reminder may be opened in a browser that does not know its player.
    const names = { name: briefName(seats, 0), other: briefName(seats, CHALLENGED) };
    const signIn = h("a", { class: "button", href: signInAddress() }, t("challenge.sign_in", { name: names.other }));
    return [title(t("challenge.between", names)), h("p", "", terms({ game, slow })), signIn];
  }
  const table = {
    id,
    game,
    seats,
    slow,
    seat: you,
    ...(decliner ? { declined_by: decliner } : { challenged: CHALLENGED }),
  };
  const then = {
    accepted: () => connection.send("GET", ""),
    dropped: () => connection.signal.aborted || go(wayBack(view), true),
  };
  const isAway = !decliner && you !== CHALLENGED && !present.includes(CHALLENGED);
  const nudge = { class: "button primary", "data-focus": "remind" };
  return [
    title(headline(table)),
    h("p", "", terms(table)),
    !decliner && h("small", "", t(slow ? "challenge.lapses_slow" : "challenge.lapses_live")),
    h(
      "div",
      "actions",
      answers(table, then, connection.token),
      isAway && button(t("table.remind"), () => remind(connection, CHALLENGED), nudge),
    ),
  ];
}

/** @param {HTMLElement} root @param {Connection} connection @param {AbortSignal} signal */
export function showChallenge(root, connection, signal) {
  const top = h("section", "panel challenge");
  const rules = rulesPanel(connection, signal, () => {});
  const details = h("div", "stack", rules, h("section", "panel", whatCounts(connection.view)));
  const content = page(t("challenge.title"), top, details);
  content.querySelector(".page-head a")?.replaceWith(backLink(wayBack(connection.view)));
  fill(root, content);
  let shown = "";
  const draw = () => {
    const { challenge } = connection.view;
    if (!challenge) return;
    const lines = h("div", "", standing(connection, challenge));
    if (lines.textContent === shown) return;
    shown = lines.textContent ?? "";
    refill(top, [...lines.children]);
    holdTaps(top);
    details.hidden = challenge.state !== "open";
  };
  draw();
  connection.on("view", draw, signal);
  connection.on("presence", draw, signal);
}
