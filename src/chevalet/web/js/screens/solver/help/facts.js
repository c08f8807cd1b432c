/** What advice rests on besides the pieces. The page asks for whatever the player has not said. */

import { withPieces } from "../../../games/mentions.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { question, yesOrNo } from "../answer-dialog.js";

/** @typedef {import("../desk.js").Desk} Desk */

/** @param {Desk} desk @returns {Promise<string | null | undefined>} */
function askTaken({ skin, query }) {
  return question(t("facts.ask_taken"), (answer) => {
    const cards = [...new Set(query().rack)].map((code) => {
      const card = answer(skin.index(code), code);
      card.setAttribute("aria-label", skin.label(code));
      return card;
    });
    return [
      h("p", "", t("facts.draw_first")),
      answer(t("facts.from_stock"), null),
      h("h3", "", t("facts.from_discards")),
      h("div", "taken-cards", cards),
    ];
  });
}

/** Return whether all is now known. It is not if a question was closed. @param {Desk} desk */
export async function askFacts(desk) {
  if (desk.query().opened === undefined) {
    const opened = await yesOrNo(t("facts.ask_opened"), t("facts.opening_is"), t("facts.yes"), t("facts.no"));
    if (opened === undefined) return false;
    desk.state({ opened });
  }
  if (desk.skin.piles && desk.query().taken === undefined) {
    const taken = await askTaken(desk);
    if (taken === undefined) return false;
    desk.state({ taken });
  }
  return true;
}

/** The same facts, as an answer repeats them. @param {Desk} desk @returns {Child[]} */
export function factsOf({ skin, query }) {
  const { opened, taken, goal } = query();
  return [
    t(opened ? "facts.opened" : "facts.unopened"),
    skin.piles && (taken ? withPieces(skin, t("facts.took", { piece: taken })) : t("facts.drew")),
    goal === "points" && t("facts.points"),
  ];
}
