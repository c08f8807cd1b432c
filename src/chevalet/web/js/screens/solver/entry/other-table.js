/** Entering a second table, such as the one that a turn has left, over the whole screen. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { button, iconButton } from "../../../lib/widgets.js";
import { Entry } from "./entry.js";
import { Model } from "./model.js";

/** @typedef {{title: string, done: string, table: Melds, changed: (table: Melds) => void}} OtherTable */

/**
 * @param {Entry} first
 * @param {OtherTable} options
 * @param {AbortSignal} signal
 * @returns {Promise<Melds | null>}
 */
export function enterOtherTable({ skin, info, model: { position } }, { title, done, table, changed }, signal) {
  const closed = new AbortController();
  const model = new Model({ ...position, table, rack: [] });
  const footer = button(done, () => box.close("done"), { class: "button primary main" });
  const entry = new Entry(skin, info, model, { footer, hasRack: false, signal: closed.signal });
  const back = iconButton("back", t("app.back"), () => box.close());
  const head = h("header", "page-head", back, h("h1", "", title));
  entry.onChange = () => changed(model.position.table);
  const isResumed = JSON.stringify(table) !== JSON.stringify(position.table);
  const afresh = isResumed && button(t("dispute.afresh"), () => model.putTable(position.table));
  const whole = h("div", "solver", head, h("div", "solver-rows", entry.rows, afresh), entry.keypad);
  const box = h("dialog", { class: "other-table", "aria-label": title }, whole);
  box.addEventListener("close", () => closed.abort());
  signal.addEventListener("abort", () => closed.abort(), { signal: closed.signal });
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    closed.signal.addEventListener("abort", () => {
      box.remove();
      resolve(box.returnValue === "done" ? structuredClone(model.position.table) : null);
    });
  });
}
