/** The rounds of a sheet, the latest first. Each opens to be corrected, or to be read. */

import { isOnDevice } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { signed, t } from "../../lib/i18n.js";
import { button, dialog } from "../../lib/widgets.js";
import { panel } from "../../parts/club/live-page.js";
import { named } from "../../parts/club/rankings.js";
import { draftOf } from "./round/draft.js";
import { askWhere, mayInsert } from "./round/forgotten.js";
import { whoWentOut } from "./round/hands.js";
import { badgesOf, handsInWords, namesOf } from "./words.js";

// About as many letters as the columns' headings hold together on a small phone.
const LETTERS_ACROSS = 32;

/** @typedef {import("./storage/pending.js").Shown} Shown */
/** @typedef {import("./storage/pending.js").Line} Line */
/** @typedef {(draft: import("./round/draft.js").Draft) => void} OpenEditor */

/** What each player had left. @param {Shown} sheet @param {Line} line */
function roundInWords(sheet, { hands, doubled, scores }) {
  const left = handsInWords(sheet, hands);
  const lines = namesOf(sheet).map((name, seat) =>
    h("li", "", named(name, left[seat]), scores && h("b", "score", signed(scores[seat]))),
  );
  return [h("ul", "lines", lines), doubled && h("p", "", t("scores.rami_sec"))];
}

/** @param {Shown} sheet @param {OpenEditor} openEditor */
function draw(sheet, openEditor) {
  if (!sheet.lines.length) return null;
  const names = namesOf(sheet);
  const mayCorrect = sheet.may.write && !sheet.finished;
  const doNamesFit = names.every((it) => it.length * names.length <= LETTERS_ACROSS);
  const heads = badgesOf(names).map((badge, seat) =>
    h("th", { scope: "col", title: names[seat] }, badge, h("bdi", doNamesFit ? "column-name" : "unseen", names[seat])),
  );
  const rows = sheet.lines.map((line, at) => {
    const title = t("scores.this_round", { round: at + 1 });
    const open = () => (mayCorrect ? openEditor(draftOf(sheet, line)) : dialog(title, roundInWords(sheet, line)));
    const number = button(at + 1, open, { "aria-label": title, "data-focus": `round-${line.id}` });
    const unsent = h(
      "td",
      { colspan: names.length },
      h("span", "badge unsent", t(isOnDevice ? "pad.not_added" : "pad.not_sent")),
    );
    const isWon = (/** @type {number} */ seat) => sheet.rules.ranking === "wins" && line.places?.[seat] === 1;
    const cells = line.scores?.map((it, seat) => h("td", isWon(seat) ? "won" : "", signed(it))) ?? unsent;
    const onclick = (/** @type {Event} */ event) => event.target !== number && number.click();
    const doubler = line.doubled && names[whoWentOut(line.hands) ?? 0];
    const mark =
      doubler && h("td", { colspan: names.length + 1, class: "doubled" }, t("pad.doubled", { name: doubler }));
    return h("tbody", { onclick }, h("tr", "", h("th", { scope: "row" }, number), cells), mark && h("tr", "", mark));
  });
  const head = h("thead", "", h("tr", "", h("th", { scope: "col" }, h("span", "unseen", t("scores.round"))), heads));
  return [
    h("h2", "", t("scores.by_round")),
    h("small", "", t(mayCorrect ? "pad.tap_to_correct" : "pad.tap_to_read")),
    h("table", "", head, rows.reverse()),
    mayInsert(sheet) && button(t("pad.add_forgotten"), () => askWhere(sheet, openEditor), { "data-focus": "insert" }),
  ];
}

/** @param {OpenEditor} openEditor @returns {Panel<Shown>} */
export function roundsPanel(openEditor) {
  return panel(
    "pad-rounds",
    (/** @type {Shown} */ it) => it,
    (it) => draw(it, openEditor),
  );
}
