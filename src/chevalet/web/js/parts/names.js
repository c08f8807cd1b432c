/** How the page names and marks seats and moves. */

import { h } from "../lib/dom.js";
import { hasSentence, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

/** @param {Seat} seat @param {boolean} isHere */
export function presenceDot(seat, isHere) {
  const state = seat.kind !== "human" || seat.stand_in ? "bot" : isHere ? "here" : "away";
  const label = t(`presence.${state}`);
  return h(
    "span",
    { class: `dot ${state}`, role: "img", "aria-label": label, title: label },
    state === "bot" && icon("bot"),
  );
}

/** @param {{name: string | null, kind: string}[]} seats @param {number} at @param {"" | "_short"} form */
export function seatName(seats, at, form = "") {
  const { name, kind } = seats[at];
  const bot = kind.slice("bot:".length);
  if (!hasSentence(`bot.${bot}`)) return name ?? t("lobby.open_seat");
  const twins = seats.flatMap((seat, index) => (seat.kind === kind ? [index] : []));
  return t(`bot.${bot}${form}`) + (twins.length > 1 ? ` ${twins.indexOf(at) + 1}` : "");
}

/** @param {Skin} skin @param {string} name @param {Move} move @param {boolean} [inFull] Name each piece laid. */
export function describeMove(skin, name, { kind, laid, piece, score }, inFull = false) {
  const card = piece && skin.label(piece);
  if (kind !== "play") return `${name} ${t(`move.${kind}`, { card })}`;
  const pieces = inFull ? laid.map(skin.label).join(", ") : t(`count.${skin.name}`, { count: laid.length });
  const parts = [laid.length && t("move.lay", { pieces }), card && t("move.discard", { card })].filter(Boolean);
  return `${name} ${parts.join(", ")}${score ? ` (+${score})` : ""}`;
}
