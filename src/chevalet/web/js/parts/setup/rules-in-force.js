/** The options in force at a table, in words. */

import { h } from "../../lib/dom.js";
import { hasSentence, t } from "../../lib/i18n.js";

/** The values at which these options are off, and go unsaid. A match from before they existed lacks them.
 * @type {Record<string, Rules>} */
export const WITHOUT_HOUSE_RULES = {
  tiles: {
    high_one: false,
    timeout_draw: 1,
    unopened_penalty: 0,
    joker_penalty: 30,
    opening_jokers: true,
    ranking: "points",
  },
  rami: {
    pure_run: false,
    jokers_per_meld: "any",
    take_discard: "free",
    joker_count: 6,
    hand_size: 13,
    rami_sec: false,
    unopened_penalty: 0,
    ranking: "points",
  },
  letters: { ranking: "points" },
};

/** @param {number | null} seconds */
export function duration(seconds) {
  if (!seconds) return t("setup.no_timer");
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

/** The line that explains an option: for this value, for this game, or in general.
 * @param {string} game @param {string} name @param {RuleValue} value */
export function optionHelp(game, name, value) {
  return t([`help.${name}_${value}`, `help.${name}_${game}`].find(hasSentence) ?? `help.${name}`);
}

/** @param {string} name @param {RuleValue} value */
export function valueName(name, value) {
  if (typeof value === "boolean") return t(value ? "setup.yes" : "setup.no");
  return typeof value === "string" ? t(`option.${name}_${value}`) : String(value);
}

/** @param {Pick<Setup, "game" | "rules"> & Partial<Setup>} setup */
export function rulesInForce({ game, rules, rounds, target, turn_seconds: seconds, hints }) {
  /** @param {string} name @param {string | number} value @param {string} [help] */
  const line = (name, value, help) =>
    h("li", "", h("b", "", t("setup.line", { name, value })), help && h("small", "", help));
  const options = Object.entries(rules)
    .filter(([name, value]) => value !== WITHOUT_HOUSE_RULES[game]?.[name] && (seconds || name !== "timeout_draw"))
    .map(([name, value]) => line(t(`option.${name}`), valueName(name, value), optionHelp(game, name, value)));
  const table = rounds && [
    target ? line(t("setup.target"), target, t("setup.target_help", { rounds })) : line(t("setup.rounds"), rounds),
    line(t("setup.timer"), duration(seconds ?? null)),
    line(t("setup.hints"), t(hints ? "setup.allowed" : "setup.off")),
  ];
  return h("ul", "in-force", options, table || null);
}
