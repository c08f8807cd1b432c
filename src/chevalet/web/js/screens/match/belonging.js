/** The circle or the tournament that a match belongs to. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** Where a player goes when they leave a match's screen. @param {View} view */
export function wayBack({ tournament, circle, you }) {
  if (you === null) return "/";
  if (tournament) return `/tournament/${tournament}`;
  return circle ? `/c/${circle}` : "/";
}

/** @param {View} view */
export function linkBack(view) {
  const href = wayBack(view);
  return (
    href !== "/" && h("a", { class: "button", href }, t(view.tournament ? "seat.to_tournament" : "seat.to_circle"))
  );
}
