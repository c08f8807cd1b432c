/** The dialog in which a position is typed, and its rules are chosen. */

import { refusalWithPieces, SKINS } from "../games/index.js";
import { Refusal, request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { checkbox, dialog, field, shareBox } from "../lib/widgets.js";
import { HouseRules } from "../parts/house-rules.js";
import { workingButton } from "../parts/working-button.js";

/** @typedef {{table: string, rack: string}} Typed */

/** Whether the position is at fault, and not the link or the server. @param {unknown} error @returns {error is Refusal} */
export const isAboutPosition = (error) => error instanceof Refusal && !error.isUnsure && error.status !== 429;

/** Read typed notation into `query`, by asking the server. @param {Query} query @param {Typed} typed */
export async function read(query, typed, rules = query.rules) {
  Object.assign(query, await request("POST", "/api/position", { ...query, ...typed, rules }), { rules });
}

/** A position as this player would type it. @param {Query} query @returns {Typed} */
function written({ game, table, rack }) {
  /** @param {string[]} codes */
  const row = (codes) => codes.map((code) => SKINS[game].written?.(code) ?? code).join(" ");
  return { table: table.map(row).join("\n"), rack: row(rack) };
}

/** @param {Query & {goal: string}} query @param {GameInfo} game @param {() => void} changed @param {Typed} typed */
export function showOptions(query, game, changed, typed = written(query)) {
  const asTyped = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const table = h("textarea", { name: "table", rows: 4, ...asTyped }, typed.table);
  const rack = h("input", { name: "rack", value: typed.rack, ...asTyped });
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const houseRules = new HouseRules(query.game, game, query.rules);
  const byPoints = checkbox("goal", query.goal === "points", () => {});
  const apply = async () => {
    if (!houseRules.check()) return;
    try {
      await read(query, { table: table.value, rack: rack.value }, houseRules.rules);
    } catch (error) {
      if (!isAboutPosition(error)) throw error;
      fill(problem, refusalWithPieces(SKINS[query.game], error)).hidden = false;
      return problem.scrollIntoView({ block: "center" });
    }
    query.goal = byPoints.checked ? "points" : "tiles";
    changed();
    box.close();
  };
  const box = dialog(
    t("solver.options"),
    h("label", "stack", t("solver.table"), table),
    h("label", "stack", t("solver.rack"), rack),
    problem,
    h("small", "", t(`solver.notation_${query.game}`)),
    h("small", "", t(`typing.${query.game}`)),
    game.goals.length > 1 && field(t("solver.goal"), byPoints),
    houseRules.element,
    shareBox(location.href, t("solver.link")),
    workingButton(t("lobby.save"), t("load.working"), apply, { class: "button primary wide" }),
  );
  return box;
}
