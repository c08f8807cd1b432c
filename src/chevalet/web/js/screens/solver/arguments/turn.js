/** "Is this turn legal?" The table before is the one on the screen, and the table after starts as a copy of it. */

import { miniTable, pieceRow } from "../../../games/index.js";
import { withPieces } from "../../../games/mentions.js";
import { minus } from "../../../games/melds.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { request } from "../../../transport/api.js";
import { actions, basis, consult, question, showAnswer, yesOrNo } from "../answer-dialog.js";
import { Box } from "../entry/box.js";
import { Kept } from "../help/kept.js";

/**
 * @typedef {import("../desk.js").Desk} Desk
 * @typedef {"stock" | "laid" | "kept" | "thrown"} Draw From the stock, or what became of the discard that was taken.
 * @typedef {{after: Melds, opened?: boolean, draw?: Draw}} Turn The facts are about the player who is being judged, and
 * are undefined until they have been asked.
 */

// The referee's own sentences for these would name a card that nobody entered.
const ABOUT_THE_DRAW = ["taken_not_laid", "discard_just_taken"];

/** @type {Kept<Melds>} */
const draft = new Kept("turn");

/** @param {Desk} desk @param {Melds} table */
async function enter(desk, table) {
  const words = { title: t("dispute.after"), done: t("dispute.check") };
  const after = await desk.enterTable({ ...words, table, changed: (it) => draft.write(desk, it) });
  if (after) judge(desk, { after });
}

/** The card taken and the discard, for the referee. Any card that had the same fate gets the same ruling.
 * @param {Desk} desk @param {Turn} turn */
function cardsOf({ skin, info, query }, { after, draw = "stock" }) {
  if (draw === "stock") return {};
  const { table, rules } = query();
  const laid = minus(after.flat(), table.flat());
  if (draw === "laid") return { taken: laid[0] };
  const box = new Box(skin, rules, after.flat());
  const taken = info.pieces.find((code) => code !== skin.joker && box.left(code) && !laid.includes(code));
  return { taken, discard: draw === "thrown" ? taken : null };
}

/** A turn is first given the benefit of the doubt. If it is illegal even so, nothing needs to be asked.
 * @param {Desk} desk @param {Turn} turn */
function judge(desk, turn) {
  const { game, rules, table } = desk.query();
  const { after, opened = true } = turn;
  consult(
    desk,
    t("dispute.turn"),
    () => request("POST", "/api/turn", { game, rules, table, after, opened, ...cardsOf(desk, turn) }),
    async (/** @type {Wire["TurnRuling"]} */ ruling) => {
      if (!ruling.legal || turn.opened !== undefined) return showRuling(desk, turn, ruling);
      const facts = await askAboutPlayer(desk, ruling.laid);
      if (facts) judge(desk, { after, ...facts });
    },
    () => enter(desk, after),
  );
}

/** Undefined if a question was closed. @param {Desk} desk @param {string[]} laid */
async function askAboutPlayer({ skin }, laid) {
  const opened = await yesOrNo(t("judged.ask_opened"), t("facts.opening_is"), t("judged.yes"), t("judged.no"));
  if (opened === undefined) return undefined;
  if (!skin.piles) return { opened };
  /** @type {Draw[]} */
  const draws = laid.length ? ["stock", "laid", "kept", "thrown"] : ["stock", "kept", "thrown"];
  /** @type {Draw | undefined} */
  const draw = await question(t("judged.ask_draw"), (answer) => draws.map((it) => answer(t(`draw.${it}`), it)));
  return draw && { opened, draw };
}

/** @param {Desk} desk @param {Turn} turn @param {Wire["TurnRuling"]} ruling */
function showRuling(desk, turn, { legal, reason, message, laid, missing, faulty, disturbed, opening }) {
  const [{ skin }, { table, rack, opened }, { after }] = [desk, desk.query(), turn];
  const why = ABOUT_THE_DRAW.includes(reason ?? "") ? t(`draw.${reason}`) : message;
  /** @param {string} title @param {Melds} melds */
  const faults = (title, melds) => {
    const rows = melds.map((meld) => h("span", "faulty", pieceRow(skin, meld)));
    return melds.length > 0 && [h("h3", "", title), h("div", "mini-table", rows)];
  };
  const drawn = miniTable(skin, after, table);
  for (const at of faulty) drawn.children[at].classList.add("faulty");
  const facts = turn.opened !== undefined && [
    t(turn.opened ? "judged.opened" : "judged.unopened"),
    turn.draw && t(`draw.${turn.draw}`),
  ];
  const isLikeMe = opened !== false || !turn.opened;
  const mayBeMine = legal && isLikeMe && laid.length > 0 && minus(laid, rack).length === 0;
  const keepAsMine = () => desk.replace({ table: after, rack: minus(rack, laid), opened: true });
  showAnswer(t(legal ? "dispute.legal" : "dispute.illegal"), (choice) => [
    why && h("p", "problem", withPieces(skin, why)),
    legal && laid.length > 0 && h("p", "compare", t("dispute.laid"), pieceRow(skin, laid)),
    legal && opening !== null && skin.reader && h("p", "", t("dispute.opening", { total: opening })),
    faults(
      t("dispute.faulty"),
      faulty.map((at) => after[at]),
    ),
    faults(
      t("dispute.disturbed"),
      disturbed.map((at) => table[at]),
    ),
    faults(t("dispute.missing"), missing.length ? [missing] : []),
    legal && skin.piles && h("p", "", t("dispute.must_discard")),
    basis(desk, ...(facts || [])),
    facts && choice(t("dispute.ask_again"), () => judge(desk, { after }), false),
    after.length > 0 && [h("h3", "", t("dispute.after")), drawn],
    actions(
      choice(t("dispute.correct"), () => enter(desk, after), !legal),
      legal && choice(t("dispute.keep"), () => desk.replace({ table: after })),
      mayBeMine && choice(t("dispute.keep_mine"), keepAsMine, false),
    ),
  ]);
}

/** @param {Desk} desk */
export function checkTurn(desk) {
  const { table } = desk.query();
  // A fault in the table before is said now, and not once the table after has been entered.
  const ask = () => desk.ask("/api/turn", { after: table, opened: true, taken: null });
  consult(desk, t("dispute.turn"), ask, () => enter(desk, draft.read(desk) ?? table));
}
