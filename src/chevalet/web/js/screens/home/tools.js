/** What comes after the doors: the tools for a real table, and the puzzle. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall } from "../../lib/storage.js";
import { captioned } from "./captioned.js";
import { object } from "./pictures.js";

/** Whether this browser knows of a puzzle of today's that was solved. */
function isPuzzleDone() {
  /** @type {Wire["PuzzleResult"][]} */
  const results = [...recall("puzzles.results", []), ...recall("puzzles.unsent", [])];
  const isToday = (/** @type {string} */ day) => new Date(`${day}T12:00`).toDateString() === new Date().toDateString();
  return results.some(({ kind, key, outcome }) => kind === "daily" && outcome !== "given_up" && isToday(key));
}

/** @param {string} href @param {string} picture @param {string} label @param {string} help */
const tool = (href, picture, label, help) => captioned(h("a", { href }, object(picture)), label, help);

/** @param {string} game */
export function tools(game) {
  const isDone = isPuzzleDone();
  return [
    h("h2", "", t("real.title")),
    tool("/pad", "pad", t("real.pad"), t("real.pad_help")),
    tool(`/solver?game=${game}`, "solver", t("real.solver"), t("real.solver_help")),
    h("h2", "", t("home.each_day")),
    tool(
      "/puzzle",
      isDone ? "solved" : "puzzle",
      t("home.puzzle"),
      t(isDone ? "home.puzzle_done" : "home.puzzle_help"),
    ),
  ];
}
