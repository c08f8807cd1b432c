/** The standings of a season or a tournament, and how a tournament and its players are named. */

import { h } from "../../lib/dom.js";
import { language, signed, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { faceOf } from "../people/avatar.js";
import { LongList } from "./long-list.js";

const FIRST_SHOWN = 8;

/** @param {number} seconds Since 1970. */
export const dayOf = (seconds) => new Date(seconds * 1000).toLocaleDateString(language, { dateStyle: "long" });

/** @param {{name: string}} one @param {{name: string}} other */
export const byName = (one, other) => one.name.localeCompare(other.name, language, { numeric: true });

/** @param {{name: string | null, created_at: number}} tournament */
export const tournamentName = ({ name, created_at: at }) => name ?? t("tournament.of_day", { day: dayOf(at) });

/** @param {Pick<Tournament, "status" | "stage" | "stages">} tournament */
export const progressOf = ({ status, stage, stages }) => t(`tournament.status_${status}`, { stage, stages });

/** A name, with what there is to say about that person under it. @param {string} name @param {unknown[]} remarks */
export function named(name, ...remarks) {
  const said = remarks.filter(Boolean).join(" · ");
  return h("span", "named", h("bdi", "", name), said ? h("small", "", said) : null);
}

/** A player at a table, with their score once it has ended.
 * @param {Pick<Wire["TournamentSeat"], "name" | "total" | "won">} seat */
export function seatLine({ name, total, won }) {
  const cup = won && h("span", { role: "img", "aria-label": t("people.winner") }, icon("cup"));
  const score = total !== null && h("span", "", signed(total));
  return h("li", won ? "won" : "", h("bdi", "", name ?? t("people.gone")), cup, score);
}

/** @typedef {Omit<Wire["Entrant"], "present"> & {present?: boolean, percent?: number}} Ranked */

/** @param {Ranked} ranked */
export const placeOf = ({ place }) => h("b", place === 1 ? "rank first" : "rank", place ?? "–");

/** @param {Ranked} ranked */
export const playedBy = ({ played }) => t("people.played", { count: played });

/** What a line is ranked by, which is nothing before a first result. @param {Ranked} ranked */
export function tallyOf({ played, wins, points, percent }) {
  const won = t("people.wins", { count: wins });
  const [first, second] =
    percent === undefined
      ? [won, t("people.points", { points: signed(points) })]
      : [t("people.percent", { percent }), won];
  return played + wins > 0 && h("span", "tally", h("b", "", first), h("span", "", second));
}

/** @typedef {Ranked & {isYou: boolean}} Line */

/** @param {Line} line */
function rankingLine(line) {
  const { face, name, present, isYou, played } = line;
  const who = named(name, isYou && t("app.you"), played && playedBy(line), present === false && t("tournament.absent"));
  return h("li", isYou ? "you" : "", placeOf(line), faceOf(face), who, tallyOf(line));
}

/** The leaders and the viewer, then everybody on request. */
export function rankings() {
  /** @type {LongList<Line>} */
  const list = new LongList({
    name: "rankings",
    line: rankingLine,
    text: (it) => it.name,
    first: FIRST_SHOWN,
    isKept: (it) => it.isYou,
  });
  return {
    element: list.element,
    /** @param {Ranked[]} standings @param {string} you */
    show: (standings, you) => list.show(standings.map((it) => ({ ...it, isYou: it.player === you }))),
  };
}
