/** The solver page, for a game on a real table. The position lives in the address. */

import { refusalWithPieces, skinOr } from "../../games/index.js";
import { here } from "../../lib/address.js";
import { fill, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go, replaceAddress } from "../../lib/router.js";
import { backLink, button, checkbox, confirmed, dialog, field, iconButton, select } from "../../lib/widgets.js";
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
import { hasPieces, OwnPosition } from "./own-position.js";
import { rulesButton } from "./rules/form.js";
import { gameOfATurn } from "./rules/of-a-turn.js";

const FIELDS = ["table", "rack", "rule", "opened", "goal"];
const ABOUT_A_ROW = ["invalid_table", "too_many_copies"];

/** The position to start from: the address's, or else the player's own.
 * @param {OwnPosition} own @param {URLSearchParams} address */
async function firstPosition(own, address) {
  if (!FIELDS.some((name) => address.has(name))) return { position: own.resume(), isLink: false };
  const { skin, known, usual } = own;
  const { position, typed, strangeRules } = readAddress(skin, known[skin.name], usual, address);
  let refusal;
  try {
    if (typed) Object.assign(position, await read(skin.name, position.rules, typed));
    if (strangeRules) await read(skin.name, strangeRules, { table: "", rack: "" });
  } catch (error) {
    if (!isAboutPosition(error)) throw error;
    refusal = error;
  }
  const isOwn = !refusal && addressOf(skin.name, own.read()) === addressOf(skin.name, position);
  if (isOwn) return { position: own.current(), isLink: false };
  return { position, isLink: true, refusal, unread: refusal?.reason === "bad_rule" ? null : typed };
}

/** Say that this is not the player's own position, and lead back to that. @param {string} game */
function linkNotice(game) {
  const back = h("a", { class: "button", href: `/solver?game=${game}` }, t("visit.back"));
  return h("div", { class: "link-notice", role: "status" }, h("p", "", t("visit.notice")), back);
}

/** @param {Record<string, GameInfo>} known @param {Skin} skin @param {boolean} isLink Back then leads to it again. */
function gameChoice(known, skin, isLink) {
  /** @type {[string, string][]} */
  const names = Object.keys(known).map((it) => [it, t(`game.${it}`)]);
  const choice = select("game", names, skin.name, (it) => go(`/solver?game=${it}`, !isLink));
  choice.setAttribute("aria-label", t("setup.game"));
  return choice;
}

/** @type {ScreenFunction} */
export async function solverScreen(root, signal) {
  const address = here().searchParams;
  const [known, skin] = [await games(), skinOr(address.get("game"))];
  const [info, own] = [gameOfATurn(known[skin.name]), new OwnPosition(skin, known)];
  const { position, isLink, refusal, unread } = await firstPosition(own, address);
  if (signal.aborted) return;

  const model = new Model(position);
  const opened = checkbox("opened", position.opened === true, (on) => model.set({ opened: on }));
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
  const rules = h("div", "rules-holder", rulesButton(entry));
  const notice = linkNotice(skin.name);
  notice.hidden = !isLink || !hasPieces(own.read());
  const current = () => addressOf(skin.name, model.position);
  let [saved, isOwn] = [current(), !isLink];
  const adopt = () => {
    isOwn = notice.hidden = true;
    own.adopt(model.position, position.rules);
  };
  entry.onChange = () => {
    if (current() === saved) return;
    problem.hidden = true;
    opened.checked = model.state.opened === true;
    refill(rules, rulesButton(entry));
    replaceAddress((saved = current()));
    if (isOwn) own.write(model.position);
    else if (!hasPieces(own.read())) adopt();
    else notice.hidden = false;
  };
  const offerToAdopt = () =>
    button(t("visit.keep"), async () => {
      if (await confirmed(t("visit.keep"), t("visit.replaces"), t("visit.replace"), signal)) adopt();
    });

  /** @type {import("./desk.js").Desk} */
  const desk = {
    skin,
    info,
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
    state: (facts) => model.set(facts),
    replace: (fields) => model.replace({ taken: undefined, ...structuredClone(fields) }),
    enterTable: (options) => enterOtherTable(entry, options, signal),
  };

  const menu = iconButton("menu", t("solver.options"), () =>
    showOptions(entry, [...(notice.hidden ? [] : [offerToAdopt()]), ...argumentButtons(desk)]),
  );
  const head = h(
    "header",
    "page-head",
    backLink(),
    h("h1", "unseen", t("solver.title")),
    rules,
    gameChoice(known, skin, isLink),
    menu,
  );
  const argue = button(t("entry.argue"), () => {
    const box = dialog(
      t("entry.argue"),
      closing(argumentButtons(desk), () => box.close()),
    );
  });
  const keyboard = h("small", "keyboard-tip", t(`entry.keyboard_${skin.name}`));
  const rows = h("div", "solver-rows", problem, entry.rows, h("div", "under-rows", argue, keyboard));
  fill(root, h("div", "solver", head, notice, rows, entry.keypad));
  // An address that could not be read stays as it is, to be corrected.
  if (refusal) return showProblem(refusal, unread && button(t("typing.correct"), () => showOptions(entry, [], unread)));
  replaceAddress(saved);
  if (isOwn) own.write(model.position);
  entry.reveal(entry.reading.faultyRow === undefined ? ".cursor" : ".fault");
  resumeHelp(desk);
}
