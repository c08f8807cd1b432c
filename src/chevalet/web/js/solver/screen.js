/** The solver page, for a game on a real table. The position lives in the address. */

import { miniTable, pieceRow, SKINS, skinOr, withPieces } from "../games/index.js";
import { games, request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go, replaceAddress } from "../lib/router.js";
import { backLink, button, checkbox, dialog, field, iconButton, select, shareBox } from "../lib/widgets.js";
import { holdTaps } from "../parts/hold-taps.js";
import { HouseRules } from "../parts/house-rules.js";
import { usualSetup } from "../parts/saved-setup.js";
import { workingButton } from "../parts/working-button.js";
import { Entry } from "./entry.js";

const PASSING_FAULTS = ["offline", "too_many_requests"];

/** @param {Melds} melds */
const notation = (melds) => melds.map((meld) => meld.join(" ")).join(" | ");

/** @param {Query & {goal: string}} query */
function keepInAddress({ game, table, rack, opened, rules, goal }) {
  const fields = { game, table: notation(table), rack: rack.join(" "), ...(opened ? {} : { opened: "no" }) };
  const address = new URLSearchParams({ ...fields, ...(goal === "tiles" ? {} : { goal }) });
  for (const [name, value] of Object.entries(rules)) address.append("rule", `${name}=${value}`);
  replaceAddress(`/solver?${address}`);
}

/** Read typed notation into `query`, by asking the server. @param {Query} query @param {string} table @param {string} rack */
async function read(query, table, rack, rules = query.rules) {
  Object.assign(query, await request("POST", "/api/position", { ...query, table, rack, rules }), { rules });
}

/** @param {Query & {goal: string}} query @param {Record<string, GameInfo>} known @param {() => void} changed */
function showOptions(query, known, changed) {
  const [table, rack] = [
    h("textarea", { name: "table", rows: 3 }, notation(query.table)),
    h("input", { name: "rack", value: query.rack.join(" ") }),
  ];
  const houseRules = new HouseRules(query.game, known[query.game], query.rules);
  const apply = async () => {
    if (!houseRules.check()) return;
    await read(query, table.value, rack.value, houseRules.rules);
    query.goal = byPoints.checked ? "points" : "tiles";
    changed();
    box.close();
  };
  const byPoints = checkbox("goal", query.goal === "points", () => {});
  const box = dialog(
    t("solver.options"),
    h("label", "stack", t("solver.table"), table),
    h("label", "stack", t("solver.rack"), rack),
    h("small", "", t(`solver.notation_${query.game}`)),
    known[query.game].goals.length > 1 && field(t("solver.goal"), byPoints),
    houseRules.element,
    shareBox(location.href, t("solver.link")),
    workingButton(t("lobby.save"), t("load.working"), apply, { class: "button primary wide" }),
  );
}

/** @param {Query} query @param {Solution} solution @param {() => void} changed */
function showSolution(query, { laid, after, steps, discard, score, proof }, changed) {
  const skin = SKINS[query.game];
  const accept = () => {
    for (const code of discard ? [...laid, discard] : laid) query.rack.splice(query.rack.indexOf(code), 1);
    Object.assign(query, { table: after, opened: query.opened || laid.length > 0 });
    changed();
    box.close();
  };
  const title = laid.length
    ? t("solver.lay", { pieces: t(`count.${skin.name}`, { count: laid.length }) })
    : t("solver.nothing");
  const carryOn = button(t("solver.accept"), accept, { class: "button primary" });
  // It comes up where "Best play" was.
  holdTaps(carryOn);
  const box = dialog(
    title + (score ? ` (+${score})` : ""),
    laid.length > 0
      ? [
          h(
            "ol",
            "solution",
            steps.map((step) => h("li", "", withPieces(skin, step))),
          ),
          miniTable(skin, after, query.table),
        ]
      : h("p", "compare", discard ? [t("table.discard"), pieceRow(skin, [discard])] : t("hint.none")),
    proof !== "exact" && h("small", "", t(`solver.${proof}`)),
    (laid.length > 0 || discard) && h("div", "actions pinned", carryOn),
  );
}

/** @type {ScreenFunction} */
export async function solverScreen(root, signal) {
  const [known, address] = [await games(), new URLSearchParams(location.search)];
  const skin = skinOr(address.get("game"));
  const rules = {
    ...usualSetup(known, skin.name).rules,
    ...Object.fromEntries(address.getAll("rule").map((it) => it.split("="))),
  };
  /** @type {Query & {goal: string}} */
  const query = {
    game: skin.name,
    rules,
    opened: !address.has("opened"),
    goal: address.get("goal") ?? "tiles",
    table: [],
    rack: [],
  };
  const opened = checkbox("opened", query.opened, (on) => {
    query.opened = on;
    changed();
  });
  const problem = h("p", { class: "panel problem", role: "alert", hidden: true });
  const changed = () => {
    if (signal.aborted) return;
    problem.hidden = true;
    opened.checked = query.opened;
    keepInAddress(query);
    entry.draw();
  };
  const entry = new Entry(skin, known[skin.name].pieces, query, changed);
  const solve = async () => {
    const asked = JSON.stringify(query);
    const solution = await request("POST", "/api/solve", query);
    // The answer to a position that has been changed meanwhile is of no use.
    if (!signal.aborted && JSON.stringify(query) === asked) showSolution(query, solution, changed);
  };
  const choice = select(
    "game",
    Object.keys(known).map((it) => [it, t(`game.${it}`)]),
    skin.name,
    (it) => go(`/solver?game=${it}`),
  );
  choice.setAttribute("aria-label", t("setup.game"));
  const options = iconButton("menu", t("solver.options"), () => showOptions(query, known, changed));
  const footer = h(
    "div",
    "key-row",
    field(t("solver.opened"), opened),
    workingButton(t("solver.solve"), t("load.working"), solve, { class: "button primary main" }),
  );
  entry.keypad.append(footer);
  await read(query, address.get("table") ?? "", address.get("rack") ?? "").catch((error) => {
    if (PASSING_FAULTS.includes(error.reason)) throw error;
    [problem.textContent, problem.hidden] = [error.message, false];
    if (error.reason === "bad_rule") query.rules = usualSetup(known, skin.name).rules;
  });
  entry.draw();
  fill(
    root,
    h(
      "div",
      "solver",
      h("header", "page-head", backLink(), h("h1", "", t("solver.title")), choice, options),
      h("div", "solver-rows", problem, entry.rows),
      entry.keypad,
    ),
  );
}
