/** The better move on the table, whole or step by step, beside the move that was played. */

import { miniTable, pieceRow, SKINS } from "../../games/index.js";
import { withPieces } from "../../games/mentions.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/widgets.js";

/** Put the melds that never change last, so that a small screen shows the others without scrolling.
 * @param {Melds[]} tables */
function changesFirst(tables) {
  const rests = tables.map((table) => [...table]);
  const unchanged = tables[0].filter((meld) => {
    const places = rests.map((rest) => rest.findIndex((it) => String(it) === String(meld)));
    if (places.includes(-1)) return false;
    rests.forEach((rest, at) => rest.splice(places[at], 1));
    return true;
  });
  return rests.map((rest) => [...rest, ...unchanged]);
}

/** @param {Skin} skin @param {string[]} codes */
function inOrder({ sorts }, codes) {
  return [...codes].sort((one, other) => {
    const [[suit, number], [otherSuit, otherNumber]] = [sorts.runs(one), sorts.runs(other)];
    return suit - otherSuit || number - otherNumber;
  });
}

/** @param {Skin} skin @param {Melds} melds @param {Melds} before */
function felt(skin, melds, before) {
  return melds.length ? miniTable(skin, melds, before) : h("p", "mini-table", t("coach.empty_table"));
}

/** @param {Skin} skin @param {{taken?: string | null, laid?: string[], discard?: string | null}} move
 * @param {string} otherwise What to say of a move that shows no piece. */
function piecesMoved(skin, { taken, laid = [], discard }, otherwise) {
  /** @param {string} label @param {string[]} codes */
  const line = (label, codes) => h("p", "compare", h("b", "", label), pieceRow(skin, codes));
  const lines = [
    taken && line(t("coach.takes"), [taken]),
    laid.length > 0 && line(t("coach.lays"), inOrder(skin, laid)),
    discard && line(t("coach.discards"), [discard]),
  ].filter(Boolean);
  return lines.length ? lines : h("p", "", h("b", "", otherwise));
}

/** @param {Review} review @param {Advice} advice */
export function playedPanel({ frames, game }, { action }) {
  const [skin, { move, table }] = [SKINS[game], frames[action]];
  if (!move) return null;
  const [before, after] = changesFirst([frames[action - 1].table, table]);
  const moved = move.kind === "take" ? { taken: move.piece } : { laid: move.laid, discard: move.piece };
  const lines = piecesMoved(
    skin,
    move.kind === "draw" ? {} : moved,
    t(move.kind === "pass" ? "coach.passes" : "coach.draws"),
  );
  return h("section", "panel played", h("h3", "", t("coach.played")), lines, felt(skin, after, before));
}

/** The table before a play, and after each of its steps. @param {Melds} table @param {Solution} play
 * @param {string | null} taken */
function stagesOf(table, play, taken) {
  const start = taken ? t("coach.take_step", { card: taken }) : t("coach.before");
  const tables = changesFirst([table, ...play.frames]);
  return [start, ...play.steps].map((sentence, at) => ({ sentence, table: tables[at] }));
}

/** @param {Review} review @param {Advice} advice */
export function betterPanel({ frames, game }, { action, kind, pieces, play }) {
  const [skin, { table }] = [SKINS[game], frames[action - 1]];
  const taken = kind === "take" ? pieces[0] : null;
  const [before, after] = changesFirst([table, play?.after ?? table]);
  const lines = piecesMoved(
    skin,
    { taken, laid: play?.laid, discard: play?.discard },
    t(kind === "pass" ? "coach.passes" : "coach.draws"),
  );
  const [said, shown] = [
    h("div", { class: "step", "aria-live": "polite" }, lines),
    h("div", "", felt(skin, after, before)),
  ];
  const title = h("h3", "", t("coach.better"));
  if (!play?.steps.length) return h("section", "panel better", title, said, shown);

  const stages = stagesOf(table, play, taken);
  let at = -1;
  const next = button(t("coach.replay"), advance, { class: "button primary", "data-repeats": true });
  function advance() {
    at = (at + 1) % stages.length;
    const count = at > 0 && h("b", "", t("coach.step", { number: at, count: stages.length - 1 }), " ");
    fill(said, h("p", "", count, withPieces(skin, stages[at].sentence)));
    fill(shown, felt(skin, stages[at].table, stages[Math.max(0, at - 1)].table));
    next.textContent = t(at === stages.length - 1 ? "coach.replay_again" : "coach.next_step");
    if (at === 0) next.closest("section")?.scrollIntoView({ block: "nearest" });
  }
  return h("section", "panel better", h("header", "", title, next), said, shown);
}
