/** The solver page, for a game on a real table. The position lives in the address. */

import { refusalWithPieces, skinOr } from "../games/index.js";
import { games, request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go, replaceAddress } from "../lib/router.js";
import { backLink, button, checkbox, dialog, field, iconButton, select } from "../lib/widgets.js";
import { usualSetup } from "../parts/saved-setup.js";
import { workingButton } from "../parts/working-button.js";
import { Entry } from "./entry.js";
import { argumentButtons } from "./arguments.js";
import { showHelp } from "./help.js";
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
  /** @type {import("./desk.js").Desk} */
  const desk = {
    skin,
    info: known[skin.name],
    signal,
    query: () => structuredClone(query),
    async ask(path, extra = {}) {
      const asked = JSON.stringify(query);
      // The answer to a position that has been changed meanwhile is of no use.
      const isCurrent = () => !signal.aborted && JSON.stringify(query) === asked;
      return request("POST", path, { ...query, ...extra }).then(
        (answer) => (isCurrent() ? answer : null),
        (error) => (isCurrent() && showProblem(error, desk.offer?.())) || null,
      );
    },
    replace(fields) {
      Object.assign(query, fields);
      changed();
    },
    mark: (_, message) => void (fill(problem, h("p", "", message)).hidden = false),
    enterTable: ({ title, done, table = query.table }) =>
      new Promise((resolve) => {
        const other = { ...query, table: structuredClone(table), rack: [] };
        const second = new Entry(skin, desk.info.pieces, other, () => second.draw());
        const finish = button(done, () => box.close("done"));
        const box = dialog(title, second.rows, second.keypad, finish);
        box.addEventListener("close", () => resolve(box.returnValue ? other.table : null));
        second.draw();
      }),
  };
  const solve = () => showHelp(desk);
  const choice = select(
    "game",
    Object.keys(known).map((it) => [it, t(`game.${it}`)]),
    skin.name,
    (it) => go(`/solver?game=${it}`),
  );
  choice.setAttribute("aria-label", t("setup.game"));
  const options = iconButton("menu", t("solver.options"), () => {
    const box = showOptions(query, known[skin.name], changed);
    const buttons = h("div", "stack", argumentButtons(desk));
    buttons.addEventListener("click", () => box.close(), { capture: true });
    box.querySelector(".dialog-body")?.prepend(buttons);
  });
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
