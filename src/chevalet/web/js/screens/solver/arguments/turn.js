/** "Is this turn legal?" The table before is the one on the screen, and the table after starts as a copy of it. */

import { miniTable, pieceRow, withPieces } from "../../../games/index.js";
import { minus } from "../../../games/melds.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { checkbox, field } from "../../../lib/widgets.js";
import { request } from "../../../transport/api.js";
import { actions, consult, showAnswer } from "../answer-dialog.js";
import { Kept } from "../help/kept.js";

/**
 * @typedef {import("../desk.js").Desk} Desk
 * @typedef {{after: Melds, opened: boolean}} Turn `opened` is about the player who is being judged.
 */

/** @type {Kept<Melds>} */
const draft = new Kept("turn");

/** @param {Desk} desk @param {Turn} turn */
async function enter(desk, turn) {
  const words = { title: t("dispute.after"), done: t("dispute.check") };
  const after = await desk.enterTable({ ...words, table: turn.after, changed: (it) => draft.write(desk, it) });
  if (after) judge(desk, { ...turn, after });
}

/** @param {Desk} desk @param {Turn} turn */
function judge(desk, turn) {
  const { game, rules, table } = desk.query();
  consult(
    desk,
    t("dispute.turn"),
    () => request("POST", "/api/turn", { game, rules, table, ...turn }),
    (ruling) => showRuling(desk, turn, ruling),
    () => enter(desk, turn),
  );
}

/** @param {Desk} desk @param {Turn} turn @param {Wire["TurnRuling"]} ruling */
function showRuling(desk, turn, { legal, message, laid, missing, faulty, disturbed, opening }) {
  const [{ skin }, { table, rack }, { after }] = [desk, desk.query(), turn];
  /** @param {string} title @param {Melds} melds */
  const faults = (title, melds) => {
    const rows = melds.map((meld) => h("span", "faulty", pieceRow(skin, meld)));
    return melds.length > 0 && [h("h3", "", title), h("div", "mini-table", rows)];
  };
  const drawn = miniTable(skin, after, table);
  for (const at of faulty) drawn.children[at].classList.add("faulty");
  const opened = checkbox("had-opened", turn.opened, (isOn) => {
    box.close();
    judge(desk, { after, opened: isOn });
  });
  const mayBeMine = legal && (desk.query().opened || !turn.opened) && laid.length > 0 && minus(laid, rack).length === 0;
  const keepAsMine = () => desk.replace({ table: after, rack: minus(rack, laid), opened: true });
  const box = showAnswer(t(legal ? "dispute.legal" : "dispute.illegal"), (choice) => [
    message && h("p", "problem", withPieces(skin, message)),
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
    field(t("dispute.had_opened"), opened),
    after.length > 0 && [h("h3", "", t("dispute.after")), drawn],
    actions(
      choice(t("dispute.correct"), () => enter(desk, turn), !legal),
      legal && choice(t("dispute.keep"), () => desk.replace({ table: after })),
      mayBeMine && choice(t("dispute.keep_mine"), keepAsMine, false),
    ),
  ]);
}

/** @param {Desk} desk */
export function checkTurn(desk) {
  const { table } = desk.query();
  const turn = { after: draft.read(desk) ?? table, opened: table.length > 0 };
  // A fault in the table before is said now, and not once the table after has been entered.
  const ask = () => desk.ask("/api/turn", { after: table, opened: true, taken: null });
  consult(desk, t("dispute.turn"), ask, () => enter(desk, turn));
}
