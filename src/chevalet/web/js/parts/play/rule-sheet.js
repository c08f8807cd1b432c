/** The dialog with a game's rules, the options in force, and how the board is handled. */

import { h } from "../../lib/dom.js";
import { hasSentence, t } from "../../lib/i18n.js";
import { dialog } from "../../lib/widgets.js";
import { rulesInForce, WITHOUT_HOUSE_RULES } from "../setup/rules-in-force.js";

/** A game's rules, one a line. Where an option decides one, it is worded for the value in force: by
 * the clause `game_option_value` if there is one, or else `game_option` unless the value is 0, or else not at all.
 * A clause may quote the value of another option.
 * @param {string} game @param {Rules} rules */
function ruleSheet(game, rules) {
  const inForce = { ...WITHOUT_HOUSE_RULES[game], ...rules };
  const clauses = Object.entries(inForce).map(([name, value]) => {
    const general = value === 0 ? [] : [`clause.${game}_${name}`];
    const key = [`clause.${game}_${name}_${value}`, ...general].find(hasSentence);
    return [name, key ? t(key, { ...inForce, count: value }) : ""];
  });
  const lines = t(`rules.${game}`, Object.fromEntries(clauses)).split("\n");
  if (inForce.ranking === "wins") lines.push(t("help.ranking_wins"));
  return lines.filter((line) => line.trim());
}

/** @param {string} game @param {boolean} hints */
function gestures(game, hints) {
  const lines = [t("rules.gestures"), t(`rules.gestures_${game}`), hints && t("rules.fits"), t("rules.crowded")];
  return lines.filter(Boolean).join("\n").split("\n");
}

/** @param {Pick<Setup, "game" | "rules"> & Partial<Setup>} setup */
export function showRules(setup) {
  /** @param {string[]} lines */
  const list = (lines) =>
    h(
      "ul",
      "",
      lines.map((line) => h("li", "", line)),
    );
  dialog(
    t("app.rules"),
    list(ruleSheet(setup.game, setup.rules)),
    h("h3", "", t("rules.in_force")),
    rulesInForce(setup),
    h("h3", "", t("rules.controls")),
    list(gestures(setup.game, setup.hints ?? true)),
    h("p", "", t("board.keys")),
  );
}
