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

/** @typedef {Pick<Setup, "game" | "rules"> & Partial<Setup>} Terms */

/** @param {string} name @param {string | number} value @param {string} [help] */
const line = (name, value, help) =>
  h("li", "", h("b", "", t("setup.line", { name, value })), help && h("small", "", help));

/** @param {Terms} setup @param {Rules} unsaid The values that get no line. */
function optionLines({ game, rules, turn_seconds: seconds }, unsaid) {
  return Object.entries(rules)
    .filter(([name, value]) => value !== unsaid[name] && (seconds || name !== "timeout_draw"))
    .map(([name, value]) => line(t(`option.${name}`), valueName(name, value), optionHelp(game, name, value)));
}

/** The length, the timer and the hints. @param {Terms} setup */
function matchLines({ rounds = 1, target, turn_seconds: seconds, hints }) {
  return [
    target ? line(t("setup.target"), target, t("setup.target_help", { rounds })) : line(t("setup.rounds"), rounds),
    line(t("setup.timer"), duration(seconds ?? null)),
    line(t("setup.hints"), t(hints ? "setup.allowed" : "setup.off")),
  ];
}

/** @param {Terms} setup */
export function rulesInForce(setup) {
  return h(
    "ul",
    "in-force",
    optionLines(setup, WITHOUT_HOUSE_RULES[setup.game]),
    setup.rounds ? matchLines(setup) : null,
  );
}

/** Only what differs from one untimed round, with hints, by the usual rules. No language of the words is usual.
 * @param {Setup} setup @param {Rules} usual */
export function unusualRules(setup, usual) {
  const [length, timer, hints] = matchLines(setup);
  const ofMatch = [(setup.rounds > 1 || setup.target) && length, setup.turn_seconds && timer, !setup.hints && hints];
  return h("ul", "in-force", optionLines(setup, { ...usual, language: "" }), ofMatch.filter(Boolean));
}
