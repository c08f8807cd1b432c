/** The dialog in which the solver page gives an answer. */

import { refusalWithPieces } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";
import { button, dialog } from "../../lib/widgets.js";
import { holdTaps } from "../../parts/hold-taps.js";
import { describeRules } from "./rules/of-a-turn.js";

/** @typedef {(label: Child, then: () => unknown, isPrimary?: boolean) => HTMLElement} Choice */

/**
 * Show an answer, with buttons that each close it and go on to something else. Only one of them ever acts.
 * @param {string} title @param {(choice: Choice) => Child} content
 */
export function showAnswer(title, content) {
  /** @type {Choice} */
  const choice = (label, then, isPrimary = true) => {
    const act = () => {
      if (!box.open) return;
      box.close();
      return then();
    };
    const control = button(label, act, { class: isPrimary ? "button primary" : "button" });
    // It comes up under the finger that asked.
    holdTaps(control);
    return control;
  };
  const box = dialog(title, content(choice));
  box.classList.add("answer", "stays");
  return box;
}

/** @param {Child[]} buttons */
export const actions = (...buttons) => h("div", "actions pinned", buttons);

/** What an answer rests on: the rules in force, and what the player said.
 * @param {import("./desk.js").Desk} desk @param {Child[]} facts Sentences. */
export function basis(desk, ...facts) {
  const { name, details } = describeRules(desk.info, desk.query());
  const said = facts.filter(Boolean).map((it) => [it, " "]);
  return h(
    "div",
    "basis",
    h("b", "", t("facts.rules", { name })),
    details.length > 0 && h("small", "", details.join(" · ")),
    said.length > 0 && h("p", "", said),
  );
}

/**
 * Ask something. No answer is put forward, and closing the dialog gives undefined.
 * @template T
 * @param {string} title @param {(answer: (label: Child, value: T) => HTMLElement) => Child} content
 * @returns {Promise<T | undefined>}
 */
export function question(title, content) {
  return new Promise((resolve) => {
    const box = showAnswer(title, (choice) => content((label, value) => choice(label, () => resolve(value), false)));
    box.classList.replace("answer", "question");
    box.addEventListener("close", () => resolve(undefined));
  });
}

/** @param {string} title @param {string} help @param {string} yes @param {string} no
 * @returns {Promise<boolean | undefined>} */
export const yesOrNo = (title, help, yes, no) =>
  question(title, (answer) => [h("p", "", help), h("div", "stack", answer(yes, true), answer(no, false))]);

/**
 * Wait for the server in a dialog. Closing it drops the answer. A failure offers another try, so nothing entered is lost.
 * @template T
 * @param {import("./desk.js").Desk} desk @param {string} title
 * @param {() => Promise<T | null>} ask @param {(answer: T) => unknown} show
 * @param {() => unknown} [correct] Goes back to what was entered.
 */
export async function consult(desk, title, ask, show, correct) {
  const waiting = showAnswer(title, () => h("p", { role: "status" }, t("load.working")));
  const answer = await ask().catch((/** @type {unknown} */ error) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  if (!waiting.open || desk.signal.aborted) return;
  waiting.close();
  if (!(answer instanceof Refusal)) return void (answer && show(answer));
  const mayPass = answer.isUnsure || answer.status === 429;
  showAnswer(title, (choice) => [
    h("p", { class: "problem", role: "alert" }, refusalWithPieces(desk.skin, answer)),
    actions(
      correct && choice(t("dispute.correct"), correct, !mayPass),
      mayPass && choice(t("load.retry"), () => consult(desk, title, ask, show, correct)),
    ),
  ]);
}
