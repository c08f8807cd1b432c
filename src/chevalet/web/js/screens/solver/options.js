/** The page's menu, in which a position is typed, its rules are chosen, and its link is shared. */

import { refusalWithPieces } from "../../games/index.js";
import { linkTo } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";
import { button, dialog, shareBox } from "../../lib/widgets.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { addressOf } from "./address.js";
import { hasPieces } from "./own-position.js";
import { rulesForm } from "./rules/form.js";

/** @typedef {import("./address.js").Typed} Typed */

/** Whether the position is at fault, and not the link or the server. @param {unknown} error @returns {error is Refusal} */
export const isAboutPosition = (error) => error instanceof Refusal && !error.isUnsure && error.status !== 429;

/** Have the server read typed notation.
 * @param {string} game @param {Rules} rules @param {Typed} typed @returns {Promise<{table: Melds, rack: string[]}>} */
export async function read(game, rules, typed) {
  const { table, rack } = await request("POST", "/api/position", { game, rules, ...typed });
  return { table, rack };
}

/** A position as this player would type it. @param {Skin} skin @param {{table: Melds, rack: string[]}} position */
function written(skin, { table, rack }) {
  /** @param {string[]} codes */
  const row = (codes) => codes.map((code) => skin.written?.(code) ?? code).join(" ");
  return { table: table.map(row).join("\n"), rack: row(rack) };
}

/** Buttons that close their dialog before they act. @param {Child} buttons @param {() => void} close */
export function closing(buttons, close) {
  const stack = h("div", "stack", buttons);
  stack.addEventListener("click", ({ target }) => target !== stack && close(), { capture: true });
  return stack;
}

/** @param {import("./entry/entry.js").Entry} entry @param {HTMLElement[]} buttons Each closes the menu.
 * @param {Typed} [unread] Text to correct, in place of the position's. */
export function showOptions(entry, buttons, unread) {
  const { skin, model } = entry;
  const { position } = model;
  const shown = written(skin, position);
  const asTyped = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const table = h("textarea", { name: "table", rows: 4, ...asTyped }, (unread ?? shown).table);
  const rack = h("input", { name: "rack", value: (unread ?? shown).rack, ...asTyped });
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const { fields, houseRules, chosen: settings } = rulesForm(entry);
  // Text that is as it was is not read again, so the rules can be changed for a position that they refuse.
  const typed = () =>
    table.value === shown.table && rack.value === shown.rack ? undefined : { table: table.value, rack: rack.value };
  const apply = async () => {
    if (!houseRules.check()) return;
    const [text, chosen] = [typed(), settings()];
    try {
      const pieces = text && (await read(skin.name, chosen.rules, text));
      if (!box.open) return;
      if (pieces) model.replace({ ...chosen, ...pieces, ...(text.rack !== shown.rack && { taken: undefined }) });
      else model.set(chosen);
      box.close();
    } catch (error) {
      if (!isAboutPosition(error)) throw error;
      fill(problem, refusalWithPieces(skin, error)).hidden = false;
      problem.scrollIntoView({ block: "center" });
    }
  };
  const link = h("div");
  const showLink = () => {
    const address = new URL(linkTo(addressOf(skin.name, { ...position, ...settings() }, typed())), location.href).href;
    if (link.querySelector("input")?.value !== address) fill(link, shareBox(address, t("solver.link")));
  };
  const clear = hasPieces(position) && button(t("entry.clear"), () => model.clear());
  const box = dialog(
    t("solver.options"),
    closing([buttons, clear], () => box.close()),
    h("label", "stack", t("solver.table"), table),
    h("label", "stack", t("solver.rack"), rack),
    problem,
    h("small", "", t(`solver.notation_${skin.name}`)),
    h("small", "", t(`typing.${skin.name}`)),
    fields,
    link,
    h("div", "pinned", workingButton(t("app.save"), t("load.working"), apply, { class: "button primary wide" })),
  );
  for (const name of ["input", "change"]) box.addEventListener(name, showLink);
  showLink();
}
