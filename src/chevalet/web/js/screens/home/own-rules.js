/** The house rules, length and pace of a match against bots, in a dialog. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, dialog } from "../../lib/widgets.js";
import { lastTable, rememberSetup } from "../../parts/setup/saved-setup.js";
import { SetupForm } from "../../parts/setup/setup-form.js";
import { rememberSoloSetup, soloBots, soloSetup } from "../../parts/setup/solo-table.js";

/** @param {Record<string, GameInfo>} known @param {string} game @param {() => void} saved */
export function editOwnRules(known, game, saved) {
  const form = new SetupForm(known, soloSetup(known, game), soloBots(known, game).length + 1, [game]);
  const save = () => {
    if (!form.check()) return;
    // The rules are shared with the player's tables for friends, which keep their own length and timer.
    const forFriends = lastTable(known, game);
    form.remember();
    rememberSetup({ ...forFriends, rules: lastTable(known, game).rules });
    rememberSoloSetup(form.setup);
    box.close();
    saved();
  };
  const keep = button(t("solo.keep_rules"), save, { class: "button primary wide" });
  const box = dialog(t("solo.own_rules"), form.element, h("div", "pinned", keep));
  box.classList.add("stays");
}
