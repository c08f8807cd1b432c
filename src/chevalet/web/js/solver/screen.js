/** The solver page, for a game on a real table. The position lives in the address. */

import { miniTable, pieceRow, refusalWithPieces, SKINS, skinOr, withPieces } from "../games/index.js";
import { games, request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go, replaceAddress } from "../lib/router.js";
import { backLink, button, checkbox, dialog, field, iconButton, select } from "../lib/widgets.js";
import { holdTaps } from "../parts/hold-taps.js";
import { usualSetup } from "../parts/saved-setup.js";
import { workingButton } from "../parts/working-button.js";
import { Entry } from "./entry.js";
import { isAboutPosition, read, showOptions } from "./options.js";

/** @param {Melds} melds */
const notation = (melds) => melds.map((meld) => meld.join(" ")).join(" | ");

/** @param {Query & {goal: string}} query */
function keepInAddress({ game, table, rack, opened, rules, goal }) {
  const fields = { game, table: notation(table), rack: rack.join(" "), ...(opened ? {} : { opened: "no" }) };
  const address = new URLSearchParams({ ...fields, ...(goal === "tiles" ? {} : { goal }) });
  for (const [name, value] of Object.entries(rules)) address.append("rule", `${name}=${value}`);
  replaceAddress(`/solver?${address}`);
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
  const isCutShort = proof === "budget";
  const title = laid.length
    ? t("solver.lay", { pieces: t(`count.${skin.name}`, { count: laid.length }) })
    : t(isCutShort ? "bounded.title" : "solver.nothing");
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
      : [
          (isCutShort || !discard) && h("p", "", t(isCutShort ? "bounded.nothing" : "hint.none")),
          discard && h("p", "compare", t("table.discard"), pieceRow(skin, [discard])),
        ],
    proof !== "exact" && (laid.length > 0 || !isCutShort) && h("small", "", t(`solver.${proof}`)),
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
  const problem = h("div", { class: "panel problem", role: "alert", hidden: true });
  /** @param {unknown} error @param {Child} [remedy] */
  const showProblem = (error, remedy) => {
    if (!isAboutPosition(error)) throw error;
    fill(problem, h("p", "", refusalWithPieces(skin, error)), remedy).hidden = false;
    problem.scrollIntoView({ block: "nearest" });
  };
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
    // The answer to a position that has been changed meanwhile is of no use.
    const isCurrent = () => !signal.aborted && JSON.stringify(query) === asked;
    await request("POST", "/api/solve", query).then(
      (solution) => isCurrent() && showSolution(query, solution, changed),
      (error) => isCurrent() && showProblem(error),
    );
  };
  const choice = select(
    "game",
    Object.keys(known).map((it) => [it, t(`game.${it}`)]),
    skin.name,
    (it) => go(`/solver?game=${it}`),
  );
  choice.setAttribute("aria-label", t("setup.game"));
  const options = iconButton("menu", t("solver.options"), () => showOptions(query, known[skin.name], changed));
  const footer = h(
    "div",
    "key-row",
    field(t("solver.opened"), opened),
    workingButton(t("solver.solve"), t("load.working"), solve, { class: "button primary main" }),
  );
  entry.keypad.append(footer);
  const linked = { table: address.get("table") ?? "", rack: address.get("rack") ?? "" };
  const correct = button(t("typing.correct"), () => showOptions(query, known[skin.name], changed, linked));
  await read(query, linked).catch((error) => {
    showProblem(error, (linked.table || linked.rack) && correct);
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
