/** The solver page, for a game on a real table. The position lives in the address, and each game's last one is kept. */

import { refusalWithPieces, skinOr } from "../../games/index.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go, replaceAddress } from "../../lib/router.js";
import { recall, remember } from "../../lib/storage.js";
import { backLink, button, checkbox, dialog, field, iconButton, select } from "../../lib/widgets.js";
import { usualSetup } from "../../parts/setup/saved-setup.js";
import { workingButton } from "../../parts/working-button.js";
import { games, queued } from "../../transport/api.js";
import { addressOf, readAddress } from "./address.js";
import { argumentButtons } from "./arguments/arguments.js";
import { mendOffer } from "./arguments/mend.js";
import { Entry } from "./entry/entry.js";
import { Model } from "./entry/model.js";
import { enterOtherTable } from "./entry/other-table.js";
import { resumeHelp, showHelp } from "./help/help.js";
import { isAboutPosition, closing, read, showOptions } from "./options.js";

const FIELDS = ["table", "rack", "rule", "opened", "goal"];
const ABOUT_A_ROW = ["invalid_table", "too_many_copies"];

/** The position to start from: the address's, or else the one that was kept. Undo leads from the one to the other.
 * @param {Skin} skin @param {Record<string, GameInfo>} known @param {URLSearchParams} address */
async function firstPosition(skin, known, address) {
  /** @param {URLSearchParams} fields */
  const readFields = (fields) => readAddress(skin, known[skin.name], usualSetup(known, skin.name).rules, fields);
  const kept = readFields(new URLSearchParams(String(recall(`position.${skin.name}`, "")).split("?")[1])).position;
  if (!FIELDS.some((name) => address.has(name))) return { model: new Model(kept) };
  const { position, typed, strangeRules } = readFields(address);
  let refusal;
  try {
    if (typed) Object.assign(position, await read(skin.name, position.rules, typed));
    if (strangeRules) await read(skin.name, strangeRules, { table: "", rack: "" });
  } catch (error) {
    if (!isAboutPosition(error)) throw error;
    refusal = error;
  }
  const isOther = addressOf(skin.name, kept) !== addressOf(skin.name, position);
  const displaces = isOther && kept.table.length + kept.rack.length > 0;
  const model = new Model(displaces ? kept : position);
  if (displaces) model.replace(position);
  return { model, refusal, unread: refusal?.reason === "bad_rule" ? null : typed };
}

/** @param {Record<string, GameInfo>} known @param {Skin} skin */
function gameChoice(known, skin) {
  /** @type {[string, string][]} */
  const names = Object.keys(known).map((it) => [it, t(`game.${it}`)]);
  const choice = select("game", names, skin.name, (it) => go(`/solver?game=${it}`, true));
  choice.setAttribute("aria-label", t("setup.game"));
  return choice;
}

/** @type {ScreenFunction} */
export async function solverScreen(root, signal) {
  const address = new URLSearchParams(location.search);
  const [known, skin] = [await games(), skinOr(address.get("game"))];
  const info = known[skin.name];
  const { model, refusal, unread } = await firstPosition(skin, known, address);
  if (signal.aborted) return;

  const opened = checkbox("opened", model.state.opened, (on) => model.set({ opened: on }));
  const solve = workingButton(t("solver.solve"), t("load.working"), () => showHelp(desk), {
    class: "button primary main",
  });
  const footer = [field(t("solver.opened"), opened), solve];
  const entry = new Entry(skin, info, model, { footer, hasRack: true, signal });
  const problem = h("div", { class: "panel problem", role: "alert", hidden: true });
  /** @param {Error} error @param {Child} remedy */
  const showProblem = (error, remedy) => {
    fill(problem, h("p", "", refusalWithPieces(skin, error)), remedy).hidden = false;
    problem.scrollIntoView({ block: "nearest" });
  };
  const current = () => addressOf(skin.name, model.position);
  let saved = current();
  const save = () => {
    saved = current();
    replaceAddress(saved);
    remember(`position.${skin.name}`, saved);
  };
  entry.onChange = () => {
    if (current() === saved) return;
    problem.hidden = true;
    opened.checked = model.state.opened;
    save();
  };

  /** @type {import("./desk.js").Desk} */
  const desk = {
    skin,
    signal,
    query: () => structuredClone({ game: skin.name, ...model.position }),
    async ask(path, extra = {}) {
      const asked = current();
      // The answer to a position that has been changed meanwhile is of no use.
      const isCurrent = () => !signal.aborted && current() === asked;
      try {
        const answer = await queued("POST", path, { ...desk.query(), ...extra }, signal);
        return isCurrent() ? answer : null;
      } catch (error) {
        if (!isCurrent()) return null;
        if (!isAboutPosition(error)) throw error;
        const remedy = error.reason === "invalid_table" && mendOffer(desk);
        const isShown = ABOUT_A_ROW.includes(error.reason) && (await entry.showRefusal(remedy));
        if (!isShown && isCurrent()) showProblem(error, remedy);
        return null;
      }
    },
    replace: (fields) => model.replace({ taken: null, ...structuredClone(fields) }),
    enterTable: (options) => enterOtherTable(entry, options, signal),
  };

  const menu = iconButton("menu", t("solver.options"), () => showOptions(entry, argumentButtons(desk)));
  const head = h("header", "page-head", backLink(), h("h1", "", t("solver.title")), gameChoice(known, skin), menu);
  const argue = button(t("entry.argue"), () => {
    const box = dialog(
      t("entry.argue"),
      closing(argumentButtons(desk), () => box.close()),
    );
  });
  const keyboard = h("small", "keyboard-tip", t(`entry.keyboard_${skin.name}`));
  const rows = h("div", "solver-rows", problem, entry.rows, h("div", "under-rows", argue, keyboard));
  fill(root, h("div", "solver", head, rows, entry.keypad));
  // An address that could not be read stays as it is, to be corrected.
  if (refusal) return showProblem(refusal, unread && button(t("typing.correct"), () => showOptions(entry, [], unread)));
  save();
  entry.reveal(entry.reading.faultyRow === undefined ? ".cursor" : ".fault");
  resumeHelp(desk);
}
