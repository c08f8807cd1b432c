/** The standings of a match, as a podium. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { avatar } from "../../../parts/people/avatar.js";
import { briefName, seatName } from "../../../parts/people/names.js";
import { seatsAt } from "../play/news.js";
import { figure, ifYou, shortName } from "./figures.js";

/** @typedef {import("../../../parts/people/names.js").Named[]} Seats */

// What fits across a small phone, for all the names together.
const LETTERS_ACROSS = 36;
const MOST_WITH_A_UNIT = 4;

/** @param {View} view @param {number} round */
export function standingsTitle({ status, target, rounds }, round) {
  if (status === "finished") return t("scores.final");
  return t(target ? "scores.so_far_to_target" : "scores.so_far", { round, rounds });
}

/** How far the match is from its end, by the total that is nearest to the target.
 * @param {View} view @param {Seats} seats @param {number} target */
function towardsTarget({ standings, status, rounds }, seats, target) {
  const [{ seat, total }] = [...standings].sort((a, b) => Math.abs(b.total) - Math.abs(a.total));
  const fields = { name: briefName(seats, seat), target, rounds, count: target - Math.abs(total) };
  if (fields.count <= 0) return t(total < 0 ? "scores.target_lost" : "scores.target_won", fields);
  if (status === "finished") return t("scores.target_missed", fields);
  return t(total < 0 ? "scores.target_to_lose" : "scores.target_to_win", fields);
}

/** @param {number} climbed Places, which are negative on the way down. */
function arrow(climbed) {
  const label = t(climbed > 0 ? "result.up" : "result.down", { count: Math.abs(climbed) });
  return h("span", { class: climbed > 0 ? "moved" : "moved down", role: "img", "aria-label": label, title: label });
}

/** A step, and who stands on it. `data-was` is the step that they come from.
 * @param {View} view @param {Seats} seats @param {View["standings"][number]} standing */
function step(view, seats, { seat, place, total, wins }) {
  const earlier = view.earlier_standings;
  const was = earlier.findIndex((it) => it.seat === seat);
  const before = earlier[was] ?? { place, total: 0 };
  const hasUnit = seats.length <= MOST_WITH_A_UNIT || total === 0;
  return h(
    "li",
    { class: place === 1 && "winner", "data-place": place },
    h("span", "plinth", t(`scores.place_${place}`), before.place !== place && arrow(before.place - place)),
    h(
      "span",
      { class: "standing", "data-was": was >= 0 && was },
      avatar(seats, seat),
      ifYou(view, seats, seat) || shortName(seats, seat, LETTERS_ACROSS / Math.max(3, seats.length)),
      h("span", "", figure(total, before.total), hasUnit && [" ", t("result.unit", { count: Math.abs(total) })]),
      wins !== undefined &&
        h("b", { class: "wins", role: "img", "aria-label": t("scores.wins", { count: wins }) }, icon("cup"), wins),
    ),
  );
}

/** @param {View} view @param {number} round @returns {Child} */
export function standings(view, round) {
  const seats = seatsAt(view, round);
  const steps = view.standings.map((it) => step(view, seats, it));
  const credits = view.former
    .filter((it) => it.rounds < round)
    .map((it) => t("scores.played_by", { name: seatName([it], 0), now: briefName(seats, it.seat), count: it.rounds }));
  const notes = [
    view.target && !view.ended_early && towardsTarget(view, seats, view.target),
    view.rules.ranking === "wins" && t("scores.by_wins"),
    ...credits,
  ];
  return [
    h("h3", "", standingsTitle(view, round)),
    h("ol", `standings of-${steps.length}`, steps),
    notes.filter(Boolean).map((it) => h("p", "", it)),
  ];
}
