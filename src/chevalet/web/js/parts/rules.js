/** The rules of a game, and those in force at a table, in words. */

import { h } from "../lib/dom.js";
import { hasSentence, t } from "../lib/i18n.js";
import { dialog } from "../lib/widgets.js";

/** @param {number | null} seconds */
export function duration(seconds) {
  if (!seconds) return t("setup.no_timer");
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

/** The line that explains an option: for this value, for this game, or in general.
 * @param {string} game @param {string} name @param {string | number} value */
export function optionHelp(game, name, value) {
  return t([`help.${name}_${value}`, `help.${name}_${game}`].find(hasSentence) ?? `help.${name}`);
}

/** @param {Pick<Setup, "game" | "rules"> & Partial<Setup>} setup */
export function rulesInForce({ game, rules, rounds, turn_seconds: seconds, hints }) {
  /** @param {string} name @param {string | number} value @param {string} [help] */
  const line = (name, value, help) =>
    h("li", "", h("b", "", t("rules.line", { name, value })), help && h("small", "", help));
  const options = Object.entries(rules).map(([name, value]) =>
    line(
      t(`option.${name}`),
      typeof value === "string" ? t(`option.${name}_${value}`) : value,
      optionHelp(game, name, value),
    ),
  );
  const table = rounds && [
    line(t("setup.rounds"), rounds),
    line(t("setup.timer"), duration(seconds ?? null)),
    line(t("setup.hints"), t(hints ? "rules.allowed" : "rules.off")),
  ];
  return h("ul", "in-force", options, table || null);
}

/** @param {Pick<Setup, "game" | "rules"> & Partial<Setup>} setup */
export function showRules(setup) {
  /** @param {string} key */
  const list = (key) =>
    h(
      "ul",
      "",
      t(key)
        .split("\n")
        .map((line) => h("li", "", line)),
    );
  dialog(
    t("rules.title"),
    list(`rules.${setup.game}`),
    h("h3", "", t("rules.in_force")),
    rulesInForce(setup),
    h("h3", "", t("rules.controls")),
    list("rules.gestures"),
    h("p", "", t("board.keys")),
  );
}
