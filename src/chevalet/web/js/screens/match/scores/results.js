/** What the score sheet shows, and in what order; and the same in words. */

import { h } from "../../../lib/dom.js";
import { signed, t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { avatar } from "../../../parts/people/avatar.js";
import { seatName } from "../../../parts/people/names.js";
import { seatsAt, winners, winnersTitle } from "../play/news.js";
import { ifYou, pointsInWords, shortName } from "./figures.js";
import { byPlace, racks, zeroInWords } from "./racks.js";
import { standings, standingsTitle } from "./standings.js";

/** A row for each round, so that thirty of them fit a phone. @param {View} view */
function everyRound(view) {
  const seats = seatsAt(view, view.scores.length);
  const heads = seats.map((_, at) =>
    h(
      "th",
      { scope: "col" },
      avatar(seats, at),
      ifYou(view, seats, at) || shortName(seats, at, seats.length <= 3 ? 8 : 0),
    ),
  );
  const rounds = view.scores.map((scores, at) =>
    h(
      "tr",
      "",
      h("th", { scope: "row" }, at + 1),
      scores.map((score) => h("td", "", signed(score))),
    ),
  );
  const totals = seats.map((_, at) =>
    h("td", "total", signed(view.standings.find((it) => it.seat === at)?.total ?? 0)),
  );
  return [
    h("h3", "", t("scores.by_round")),
    h(
      "div",
      { class: "every-round", tabindex: 0 },
      h(
        "table",
        "sheet",
        h("thead", "", h("tr", "", h("th", { scope: "col" }, h("span", "unseen", t("scores.round"))), heads)),
        h("tbody", "", rounds),
        h("tfoot", "", h("tr", "", h("th", { scope: "row" }, t("scores.total")), totals)),
      ),
    ),
  ];
}

/** The cup, and the face of whoever has it alone. @param {View} view @param {RoundResult} result */
export function trophy(view, { round }) {
  const [first, ...others] = winners(view);
  return h("span", "trophy", others.length === 0 && avatar(seatsAt(view, round), first), icon("cup"));
}

/** @param {Skin} skin @param {View} view @param {RoundResult} result
 * @param {Child} [controls] They go above the long list of rounds. @returns {Child} */
export function results(skin, view, result, controls) {
  const round = racks(skin, view, result);
  if (view.rounds === 1) return [round, controls];
  const match = standings(view, result.round);
  // After one round the standings only repeat it. Later they come first, where six racks cannot push them out of sight.
  return result.round === 1 ? [round, match, controls] : [match, round, controls, everyRound(view)];
}

/** @param {Skin} skin @param {View} view @param {RoundResult} result */
export function inWords(skin, view, result) {
  const seats = seatsAt(view, result.round);
  const round = byPlace(result).map((at) => {
    const score = result.scores[at] ? pointsInWords(result.scores[at]) : zeroInWords(skin, view.rules);
    return t("result.seat", { name: seatName(seats, at), score });
  });
  const title = winnersTitle(view).replace(/[^!]$/, "$&.");
  if (result.round === 1) return [title, ...round].join(" ");
  const match = view.standings.map(({ seat, place, total, wins }) => {
    const score = [wins !== undefined && t("scores.wins", { count: wins }), pointsInWords(total)].filter(Boolean);
    return t("result.standing", {
      place: t(`scores.place_${place}`),
      name: seatName(seats, seat),
      score: score.join(", "),
    });
  });
  const headings = [t("scores.this_round", result), standingsTitle(view, result.round)];
  return [title, `${headings[0]}.`, ...round, `${headings[1]}.`, ...match].join(" ");
}
