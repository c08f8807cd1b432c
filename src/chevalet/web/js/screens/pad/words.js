/** How the pad names a sheet, its players and what they had left. */

import { h } from "../../lib/dom.js";
import { hasSentence, t } from "../../lib/i18n.js";
import { initialsOf } from "../../parts/people/initials.js";
import { listOf, seatName } from "../../parts/people/names.js";
import { fromHand, JOKER, whoWentOut } from "./round/hands.js";

/** @param {{name: string | null, game: string}} sheet */
export const titleOf = ({ name, game }) => name ?? t(`game.${game}`);

/** Players of one name are numbered. @param {{players: {name: string | null}[]}} sheet */
export function namesOf({ players }) {
  const seats = players.map(({ name }) => ({ name: name ?? t("people.gone"), kind: "human" }));
  return seats.map((_, at) => seatName(seats, at));
}

/** A badge for each player, to head a narrow column. @param {string[]} names */
export const badgesOf = (names) =>
  initialsOf(names).map((it, seat) => h("span", { class: `initials seat-${seat}`, "aria-hidden": "true" }, it));

/** @param {Wire["Sheet"]} sheet */
export function whoWins(sheet) {
  const winners = sheet.standings.filter((it) => it.place === 1).map((it) => namesOf(sheet)[it.seat]);
  return t("winner.match_other", { names: listOf(winners), count: winners.length });
}

/** What a key shows. @param {string} game @param {string} value */
export const faceOfValue = (game, value) =>
  game === "rami" && hasSentence(`piece.index_${value}`) ? t(`piece.index_${value}`) : value;

/** A key's name. @param {string} game @param {string} value */
export function nameOfValue(game, value) {
  if (value === JOKER) return t("piece.joker");
  return game === "rami" && hasSentence(`piece.rank_${value}`) ? t(`piece.rank_${value}`) : value;
}

/** @param {Pick<Wire["Sheet"], "game" | "asks">} sheet @param {import("./round/hands.js").Tapped} tapped @param {boolean} isOut */
export function describeHand({ game, asks }, { values, digits, isTyped, opened }, isOut) {
  if (isOut) return t("pad.went_out");
  if (!opened) return t("pad.never_opened");
  if (!isTyped) return values.map((it) => faceOfValue(game, it)).join(" · ") || t("pad.to_enter");
  if (!digits) return t("pad.to_enter");
  return t(asks.points ? "pad.points_made" : "pad.points_left", { count: Number(digits) });
}

/** @param {Wire["Sheet"]} sheet @param {import("./storage/pending.js").Hand[]} hands */
export function handsInWords(sheet, hands) {
  const out = sheet.asks.points ? null : whoWentOut(hands);
  return sheet.players.map((_, seat) => describeHand(sheet, fromHand(sheet, hands[seat]), seat === out));
}

/** The server names a piece with its colour, which nobody tapped. @param {{reason: string, message: string}} refusal */
export const whyRefused = ({ reason, message }) => (reason === "too_many_copies" ? t("pad.too_many") : message);
