/** Whose turn it is, who has won, and what the status line says of a match when there is no draft to speak of. */

import { t } from "../../../lib/i18n.js";
import { sound } from "../../../lib/sound.js";
import { briefName, describeMove, listOf } from "../../../parts/people/names.js";
import { pauseNews } from "../pausing.js";
import { mayPutBack, whatIsOwed } from "./taken-card.js";

/** @param {View | null} view */
export const isMyTurn = (view) => Boolean(view?.actions.includes("play") || view?.actions.includes("draw"));

/** The seats as they were when a round ended: someone who has since gone keeps their rounds.
 * @param {View} view @param {number} round */
export function seatsAt({ seats, former }, round) {
  return seats.map(
    (seat, at) => former.find((it) => it.seat === at && round <= it.rounds) ?? { ...seat, stand_in: null },
  );
}

/** Who has won the match, or else its last round. @param {View} view */
export function winners({ status, standings, last_result: result }) {
  if (status === "finished") return standings.filter((it) => it.place === 1).map((it) => it.seat);
  return (result?.places ?? []).flatMap((place, at) => (place === 1 ? [at] : []));
}

/** @param {View} view */
export function winnersTitle(view) {
  const [seats, first] = [seatsAt(view, view.last_result?.round ?? 0), winners(view)];
  const names = listOf(first.map((at) => briefName(seats, at)));
  const who = first.length === 1 && first[0] === view.you ? "you" : "other";
  return t(view.status === "finished" ? `winner.match_${who}` : `winner.round_${who}`, { names, count: first.length });
}

/** What happened last. @param {Skin} skin @param {View} view */
function lastMove(skin, view) {
  const move = view.moves.findLast((it) => it.seat !== view.you || it.score);
  const [turn, isLatest] = [view.turn ?? 0, move === view.moves.at(-1)];
  if (!move) {
    const first = turn !== view.you && view.start_draw[turn];
    return first && t("table.starts", { name: briefName(view.seats, turn), piece: skin.label(first) });
  }
  const timedOut = view.notices.find((it) => it.kind === "timeout" && it.version === view.version);
  const name = briefName(view.seats, move.seat);
  if (!timedOut || !isLatest) return describeMove(skin, name, move);
  const count = timedOut.drawn ?? 0;
  return t(count > 1 ? "table.timed_out_drew" : "table.timed_out", { name, count });
}

/** What is awaited. @param {Skin} skin @param {View} view @param {number} turn */
function nextStep(skin, view, turn) {
  const name = briefName(view.seats, turn);
  if (!isMyTurn(view)) {
    if (turn === view.you) return t("table.bot_plays");
    if (view.seats[turn].kind.startsWith("bot:level")) return t("cast.thinking", { name });
    return t(view.timer_waits ? "table.waiting_for" : "table.turn_of", { name });
  }
  const needed = view.actions.includes("play") && !view.seats[turn].opened && view.rules.opening;
  return needed && view.pool ? t(`table.to_open_${skin.name}`, { needed }) : t("table.your_turn");
}

/** @param {View} view @param {number} turn */
function afterTheDraw({ rules, seats }, turn) {
  if (seats[turn].opened || !rules.pure_run) return t("table.meld_or_discard");
  return t(rules.opening ? "table.pure_run_and_points" : "table.pure_run", { needed: rules.opening });
}

/** @param {Skin} skin @param {View} view */
export function newsOf(skin, view) {
  if (view.paused) return pauseNews(view);
  if (view.turn === null) return winnersTitle(view);
  if (view.curtained) return t(view.moves.length ? "curtain.pass" : "curtain.begin");
  if (mayPutBack(view)) return whatIsOwed(skin, view);
  if (isMyTurn(view) && !view.actions.includes("draw")) return afterTheDraw(view, view.turn);
  return [lastMove(skin, view), nextStep(skin, view, view.turn)].filter(Boolean).join(" · ");
}

/** Show in the tab's title what the player is wanted for, and ring if that is new. @param {string | null} reason */
export function call(reason, mayRing = true) {
  const title = reason ? `● ${reason} · Chevalet` : "Chevalet";
  if (reason && mayRing && title !== document.title) sound("turn");
  document.title = title;
}
