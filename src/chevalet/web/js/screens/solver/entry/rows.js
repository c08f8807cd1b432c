/** The melds and the rack as they are entered: numbered, marked, and with the cursor in them. */

import { withPieces } from "../../../games/mentions.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { button, field, select } from "../../../lib/widgets.js";
import { cameraButton } from "../../../parts/camera-button.js";
import { RACK } from "./model.js";

/** @typedef {import("./entry.js").Entry} Entry */

/** @param {Entry} entry @param {number} row */
function pieces({ skin, model, reading }, row) {
  const { cursor, selected } = model.state;
  const jokers = reading.faces(row);
  /** @type {HTMLElement[]} */
  const keys = model.row(row).map((code, at) => {
    const faces = (code === skin.joker && jokers.shift()) || [];
    const label = faces.length ? t("piece.joker_as", { face: faces.map(skin.label).join(" / ") }) : skin.label(code);
    return button(skin.draw(code, faces), () => model.select({ row, at }), {
      class: reading.box.isOver(code) ? "key excess" : "key",
      "aria-label": label,
      "aria-pressed": String(selected?.row === row && selected.at === at),
      "data-code": code,
      "data-focus": `piece-${row}-${at}`,
    });
  });
  if (!selected && cursor.row === row) keys.splice(cursor.at, 0, h("span", "cursor"));
  return keys;
}

/** What is wrong with a row. One that is being typed is only marked, unless it has been refused.
 * @param {Entry} entry @param {number} row */
function complaint(entry, row) {
  const { skin, model, reading, refusal } = entry;
  const fault = reading.fault(row);
  const isRefused = refusal && row === reading.faultyRow;
  if (!fault || (!isRefused && !model.state.selected && row === model.spot.row && row !== RACK)) return null;
  const sentence = h("p", {}, withPieces(skin, fault));
  return h("div", { class: "fault", role: isRefused ? "alert" : null }, sentence, isRefused && refusal.remedy);
}

/** @param {Entry} entry @param {number} row */
function meld(entry, row) {
  const { model, reading } = entry;
  const [codes, number, isHere] = [model.row(row), model.numberOf(row), row === model.spot.row];
  if (!codes.length) return h("div", isHere ? "new-meld here" : "new-meld", pieces(entry, row), entry.newMeldName);
  const isWrong = reading.fault(row) && !(isHere && codes.length < 3 && !entry.refusal);
  const verdict = isWrong ? "invalid" : reading.isValid(row) ? "valid" : "unjudged";
  const sign = verdict !== "unjudged" && icon(isWrong ? "close" : "check");
  const tab = button([h("b", "", number), sign], () => entry.extend(row), {
    class: "meld-number",
    "aria-label": t(`entry.${verdict}`, { name: entry.nameOf(row) }),
    "data-focus": `meld-${row}`,
  });
  const line = h("div", "meld-line", tab, h("div", "entry-row", pieces(entry, row)));
  return h("div", `meld ${verdict}${isHere ? " here" : ""}`, line, complaint(entry, row));
}

/** @param {Entry} entry */
function takenField({ skin, model }) {
  const { rack, taken } = model.state;
  /** @type {[string, string][]} */
  const choices = [...new Set(rack)].map((code) => [code, skin.label(code)]);
  choices.unshift(["none", t("entry.none_taken")]);
  if (taken === undefined) choices.unshift(["", t("entry.unsaid")]);
  const choice = select("taken", choices, taken === null ? "none" : taken, (code) => {
    model.set({ taken: code === "none" ? null : code });
  });
  return field(t("entry.taken"), choice);
}

/** @param {Entry} entry @param {"table" | "rack"} subject @param {(rows: Melds) => void} use */
function heading({ skin, model }, subject, use) {
  const title = h("h2", "", t(`solver.${subject}`));
  return h("div", "entry-head", title, cameraButton(skin.name, subject, model.state.rules, use));
}

/** @param {Entry} entry */
function rack(entry) {
  const { skin, model } = entry;
  const wood = h("div", model.spot.row === RACK ? "wood here" : "wood", h("div", "entry-row", pieces(entry, RACK)));
  // A wider target for what the keypad's button does.
  wood.onclick = ({ target }) => !(/** @type {Element} */ (target).closest("button")) && model.moveTo(RACK);
  const hasTaken = skin.piles && model.state.rack.length > 0;
  const hand = h("div", "hand", wood, hasTaken && takenField(entry));
  return [heading(entry, "rack", (rows) => model.replace({ rack: rows.flat() })), hand, complaint(entry, RACK)];
}

/** @param {Entry} entry */
export function drawRows(entry) {
  const melds = entry.model.state.table.map((_, row) => meld(entry, row));
  const felt = h("div", "mini-table", melds);
  felt.onclick = ({ target }) => target === felt && !melds.length && entry.model.newMeld();
  return [heading(entry, "table", (rows) => entry.model.putTable(rows)), felt, entry.hasRack && rack(entry)];
}
