/** The rules that bear on one turn, which are the only ones that the solver page offers, keeps and names. */

import { t } from "../../../lib/i18n.js";
import { valueName } from "../../../parts/setup/rules-in-force.js";
import { presetOf } from "../../../parts/setup/saved-setup.js";

const OF_A_MATCH = ["scoring", "ranking", "unopened_penalty", "rami_sec", "hand_size", "timeout_draw"];
/** It matters only to somebody who wants to shed points. */
export const OF_POINTS = "joker_penalty";

/** @template T @param {Record<string, T>} rules @param {string[]} names @returns {Record<string, T>} */
const without = (rules, names) => Object.fromEntries(Object.entries(rules).filter(([name]) => !names.includes(name)));

/** @param {Rules} rules */
export const ofATurn = (rules) => without(rules, OF_A_MATCH);

/** A game as if it had no other rules. @param {GameInfo} info @returns {GameInfo} */
export function gameOfATurn(info) {
  const presets = Object.entries(info.presets).map(([name, rules]) => [name, ofATurn(rules)]);
  return { ...info, options: without(info.options, OF_A_MATCH), presets: Object.fromEntries(presets) };
}

/** The name of some rules, and what sets them apart: the word list, an opening still to make, and what is unusual.
 * @param {GameInfo} info From `gameOfATurn`. @param {import("../entry/model.js").Entered} position */
export function describeRules(info, { rules, goal, opened }) {
  const chosen = goal === "points" ? rules : without(rules, [OF_POINTS]);
  const [usual] = Object.values(info.presets);
  const notable = Object.entries({ ...usual, ...chosen }).filter(
    ([name, value]) =>
      value !== usual[name] || name === "language" || (name === "opening" && value && opened === false),
  );
  return {
    name: t(`preset.${presetOf(info, chosen)}`),
    details: notable.map(([name, value]) =>
      t("setup.line", { name: t(`option.${name}`), value: valueName(name, value) }),
    ),
  };
}
