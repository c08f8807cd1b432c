/** The dialog for a round: who went out, each other player's keys in turn, and a summary to check. */

import { fill, h } from "../../../lib/dom.js";
import { signed, t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { button, checkbox, confirmed, dialog, field } from "../../../lib/widgets.js";
import { cameraButton } from "../../../parts/camera-button.js";
import { named } from "../../../parts/club/rankings.js";
import { request } from "../../../transport/api.js";
import { enqueue } from "../storage/outbox.js";
import { put } from "../storage/shelf.js";
import { describeHand, namesOf, whyRefused } from "../words.js";
import { dropDraft, isEntered, numberOf, storeDraft, submit, tallyOf } from "./draft.js";
import { fromHand, isFilled } from "./hands.js";
import { keypad } from "./keypad.js";

/** @typedef {import("./draft.js").Draft} Draft */

export class RoundEditor {
  #content = h("div", { tabindex: -1 });
  #footer = h("footer", "actions");
  #isDone = false;
  /** @type {((event: KeyboardEvent) => void) | null} */
  #typing = null;

  /** @param {import("../storage/pending.js").Shown} sheet @param {Draft} draft @param {() => void} onSave */
  constructor(sheet, draft, onSave) {
    this.sheet = sheet;
    this.draft = draft;
    this.onSave = onSave;
    this.names = namesOf(sheet);
    this.box = dialog(t("scores.this_round", { round: numberOf(sheet, draft) }), this.#content);
    this.box.classList.add("stays", "round-editor");
    this.box.append(this.#footer);
    this.box.addEventListener("close", () => this.#closed());
    this.box.addEventListener("keydown", (event) => this.#typing?.(event));
    draft.isOpen = true;
    this.#go(draft.step);
  }

  #store = () => storeDraft(this.sheet.id, this.draft);

  /** A half-entered round is kept for later. A correction that is closed is given up. */
  #closed() {
    const { sheet, draft } = this;
    if (this.#isDone) return;
    if (draft.kind === "new" && draft.tapped.some(isFilled)) storeDraft(sheet.id, { ...draft, isOpen: false });
    else dropDraft(sheet.id, draft);
  }

  #end() {
    this.#isDone = true;
    dropDraft(this.sheet.id, this.draft);
    this.box.close();
  }

  /** @param {Draft["step"]} step */
  #go(step) {
    this.draft.step = step;
    this.#store();
    this.#typing = null;
    this.#content.className = typeof step === "number" ? "step-keys" : "stack";
    if (step === "out") this.#askWhoWentOut();
    else if (step === "summary") this.#summarise();
    else this.#askHand(step);
    this.#content.focus({ preventScroll: true });
    this.#content.parentElement?.scrollTo(0, 0);
  }

  /** Go to the first player who is still to be entered, or else to the summary. */
  #goOn() {
    this.#go([...this.names.keys()].find((seat) => !isEntered(this.sheet, this.draft, seat)) ?? "summary");
  }

  #askWhoWentOut() {
    /** @param {Child} label @param {number | null} seat */
    const choice = (label, seat) => {
      const choose = () => {
        this.draft.out = seat;
        this.#goOn();
      };
      return button(label, choose, { class: "button large", "aria-pressed": String(this.draft.out === seat) });
    };
    const players = this.names.map((name, seat) => choice(h("bdi", "", name), seat));
    fill(this.#content, h("h3", "", t("pad.who_went_out")), h("div", "who", players, choice(t("pad.nobody"), null)));
    fill(this.#footer);
  }

  /** @param {number} seat */
  #askHand(seat) {
    const { sheet, draft } = this;
    const tapped = draft.tapped[seat];
    const changed = () => {
      this.#store();
      next.disabled = !isEntered(sheet, draft, seat);
    };
    const goOn = () => {
      if (!sheet.asks.points) put("types_totals", tapped.isTyped);
      // Whoever types one total most likely types the next.
      draft.tapped.filter((it) => !isFilled(it)).forEach((it) => (it.isTyped = tapped.isTyped));
      this.#goOn();
    };
    const next = button([t("pad.next"), icon("next")], goOn, { class: "button primary large" });
    const before = [...this.names.keys()].filter((it) => it < seat && it !== draft.out).at(-1);
    const mayGoBack = before !== undefined || !sheet.asks.points;
    const back = mayGoBack && button([icon("back"), t("app.back")], () => this.#go(before ?? "out"));
    const keys = keypad(sheet, tapped, sheet.asks.opened, changed);
    this.#typing = (event) => {
      if (event.key === "Enter" && event.target === this.#content) next.click();
      else keys.pressed(event);
    };
    const camera = cameraButton(sheet.game, "rack", sheet.rules, (rows) => {
      draft.tapped[seat] = fromHand(sheet, { left: rows.flat() });
      this.#go(seat);
    });
    fill(this.#content, h("div", "whose", h("h3", "", h("bdi", "", this.names[seat])), camera), keys.elements);
    fill(this.#footer, back, next);
    changed();
  }

  #summarise() {
    const { sheet, draft } = this;
    if (!this.names.every((_, seat) => isEntered(sheet, draft, seat))) return this.#goOn();
    const scores = this.names.map(() => h("b", "score"));
    const problem = h("p", { class: "problem", role: "alert", hidden: true });
    const lines = this.names.map((name, seat) => {
      const isOut = seat === draft.out;
      const face = [named(name, describeHand(sheet, draft.tapped[seat], isOut)), scores[seat], icon("next")];
      return h(
        "li",
        "",
        button(face, () => this.#go(isOut ? "out" : seat), { class: "choice" }),
      );
    });
    const double = checkbox("doubled", draft.doubled, (it) => {
      draft.doubled = it;
      this.#go("summary");
    });
    const isBlocked = draft.out === null;
    const save = button(t("pad.save"), () => this.#save(), { class: "button primary large" });
    fill(
      this.#content,
      sheet.asks.doubled && !isBlocked && field(t("option.rami_sec"), double, t("pad.doubled_help")),
      isBlocked && !sheet.asks.points && button(t("pad.nobody_went_out"), () => this.#go("out")),
      h("ul", "lines", lines),
      problem,
    );
    const mayDelete = draft.kind === "new" || (draft.base && !draft.replaces);
    fill(this.#footer, mayDelete && button(t("pad.delete"), () => this.#delete()), save);
    this.#preview(scores, problem, save);
  }

  /** Show the server's sums, if it answers. The round can be saved without them, but not against its word.
   * @param {HTMLElement[]} scores @param {HTMLElement} problem @param {HTMLButtonElement} save */
  async #preview(scores, problem, save) {
    const { game, rules, players, version } = this.sheet;
    // Names that the server has not accepted yet could be what it refuses.
    const names = version < 0 || this.sheet.waiting ? [] : players.map((it) => it.name ?? t("people.gone"));
    const body = { game, rules, names, ...tallyOf(this.sheet, this.draft) };
    const answer = await request("POST", "/api/sheets/score", body).catch((error) => error);
    if (!(answer instanceof Error)) return scores.forEach((it, seat) => fill(it, signed(answer.scores[seat])));
    const refusal = /** @type {import("../../../lib/refusal.js").Refusal} */ (answer);
    if (refusal.status !== 422) return;
    fill(problem, whyRefused(refusal)).hidden = false;
    save.disabled = true;
    problem.scrollIntoView({ block: "nearest" });
  }

  #save() {
    submit(this.sheet, this.draft);
    this.#end();
    this.onSave();
  }

  async #delete() {
    const { round, base } = this.draft;
    const number = numberOf(this.sheet, this.draft);
    if (!(await confirmed(t("pad.delete_round", { number }), t("pad.delete_round_help"), t("pad.delete")))) return;
    if (base) enqueue(this.sheet.id, { type: "delete_round", round, base });
    this.#end();
  }
}
