/** How a puzzle stands, in words and as a sign that does not rest on colour. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempts } from "./attempts.js";
import { idOf, results } from "./results.js";

/** @typedef {import("./results.js").Result["outcome"] | "begun" | "new"} State */

const ICONS = { solved: "check", helped: "hint", given_up: "close", begun: "replay", new: null };

/** Returns a function that says how any puzzle stands now. */
export function states() {
  const [known, opened] = [results(), attempts()];
  /** @param {import("./results.js").PuzzleId} puzzle @returns {State} */
  return (puzzle) => known.get(idOf(puzzle))?.outcome ?? (idOf(puzzle) in opened ? "begun" : "new");
}

/** @param {State} state */
export const isOpen = (state) => state === "new" || state === "begun";

/** @param {State} state */
export const sign = (state) => h("span", `sign sign-${state}`, ICONS[state] && icon(ICONS[state]));

/** @param {State} state */
export const labelled = (state) => h("span", "state", state !== "new" && sign(state), t(`puzzle.state_${state}`));

/** @param {string} part @param {Record<string, string>} query */
export const addressOf = (part, query) => `/puzzle/${part}?${new URLSearchParams(query)}`;
