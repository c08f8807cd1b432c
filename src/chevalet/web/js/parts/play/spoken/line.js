/** The line in which to type a move, with its last answer and the buttons that read the game aloud. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { Refusal } from "../../../lib/refusal.js";
import { recall, remember } from "../../../lib/storage.js";
import { announce, button, dialog } from "../../../lib/widgets.js";
import { Interpreter } from "./interpreter.js";

const LONGEST_LINE = 400;
const BUTTONS = ["rack", "table", "last", "game"];
/** What Alt reads with each digit from 1. */
const BY_DIGIT = ["rack", "table", "last", "players", "piles", "time"];

/** @param {Skin} skin */
function showHelp(skin) {
  /** @param {string} title @param {string} text */
  const part = (title, text) => [
    h("h3", "", title),
    h(
      "ul",
      "",
      text.split("\n").map((it) => h("li", "", it)),
    ),
  ];
  dialog(
    t("spoken.help_title"),
    part(t("spoken.playing"), t(`spoken.help_${skin.name}`)),
    part(t("spoken.reading"), t("spoken.help_reading")),
  );
}

export class Line {
  #interpreter;
  /** Lines are carried out in turn. Those that wait behind one that is refused are dropped. */
  #queue = Promise.resolve();
  #refusals = 0;
  /** The meld that Page Up and Page Down last read. */
  #meld = -1;

  /** @param {import("../play-area.js").PlayArea} area @param {{start: HTMLElement, door: HTMLElement}} entrance
   * Where the focus starts, and the button that shows the line. @param {AbortSignal} signal */
  constructor(area, entrance, signal) {
    const [help, close] = [() => showHelp(area.skin), () => this.toggle(false)];
    // A lesson's instructions stand after the line, and change as it goes on.
    const task = entrance.door.parentElement?.querySelector(".task");
    task?.setAttribute("id", "spoken-task");
    task?.setAttribute("aria-live", "polite");
    this.entrance = entrance;
    this.area = area;
    this.signal = signal;
    this.#interpreter = new Interpreter(area, { say: (text) => this.#say(text), help, close, task }, signal);
    const example = t(`spoken.example_${area.skin.name}`);
    this.answer = h("p", { id: "spoken-answer", class: "answer-said", tabindex: 0 }, t("spoken.welcome", { example }));
    this.input = h("input", {
      "aria-label": t("spoken.label"),
      "aria-describedby": task ? "spoken-task spoken-answer" : "spoken-answer",
      placeholder: t("spoken.label"),
      maxlength: LONGEST_LINE,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "send",
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event) && event.preventDefault(),
    });
    const send = button(t("spoken.send"), () => this.#submit());
    const readers = BUTTONS.map((kind) => button(t(`spoken.read_${kind}`), () => this.#read(kind)));
    this.element = h(
      "section",
      { class: "spoken", "aria-label": t("app.typed_play") },
      h("div", "typed", this.input, send),
      h("div", { class: "readers", "data-repeats": true }, readers, button(t("spoken.help"), help)),
      this.answer,
    );
    this.#followFocus();
  }

  /** A score sheet that closes hands the focus to the main button, but this player goes on in the line. */
  #followFocus() {
    let last = document.activeElement;
    /** @param {FocusEvent} event */
    const follow = ({ target }) => {
      const isHandedOver = target === this.area.main.element && !last?.isConnected;
      last = /** @type {Element} */ (target);
      if (isHandedOver) this.input.focus();
    };
    addEventListener("focusin", follow, { signal: this.signal });
  }

  /** Show the line or hide it, as the preference says. */
  draw() {
    const [{ start, door }, isWanted] = [this.entrance, recall("typed_play", false)];
    door.setAttribute("aria-expanded", String(isWanted));
    if (!isWanted) this.element.remove();
    else if (!this.element.parentNode) door.after(this.element);
    if (document.activeElement === start) this.input.focus();
  }

  toggle(isWanted = !recall("typed_play", false)) {
    remember("typed_play", isWanted);
    this.draw();
    (isWanted ? this.input : this.entrance.door).focus();
  }

  /** @param {number} digit It was pressed with Alt. */
  useDigit(digit) {
    return digit ? this.#read(BY_DIGIT[digit - 1]) : this.toggle(true);
  }

  /** @param {string} kind */
  #read(kind) {
    return this.#inTurn(() => this.#interpreter.read(kind));
  }

  /** @param {string} text */
  #say(text) {
    // A shared screen may have changed hands since it was asked.
    if (this.signal.aborted) return;
    this.input.removeAttribute("aria-describedby");
    Object.assign(this.answer, { textContent: text, scrollTop: 0 });
    announce(text);
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
  #press({ key, ctrlKey, metaKey, repeat, isComposing }) {
    const count = this.area.board.turn.melds.length || 1;
    if (key === "PageDown" || key === "PageUp") {
      this.#meld = key === "PageDown" ? (this.#meld + 1) % count : (Math.max(this.#meld, 0) + count - 1) % count;
      this.#interpreter.readMeld(this.#meld);
      return true;
    }
    if (key !== "Enter" || isComposing) return false;
    if (repeat) return true;
    if ((ctrlKey || metaKey) && !this.input.value.trim()) this.area.main.press();
    else this.#submit();
    return true;
  }

  /** The field is emptied at once, so a second Enter does nothing. A line that is refused comes back, selected. */
  #submit() {
    const { input } = this;
    const [text, refusals] = [input.value.trim(), this.#refusals];
    input.value = "";
    if (!text) return;
    this.#inTurn(async () => {
      if (refusals !== this.#refusals) return announce(t("typed.dropped", { line: text }));
      this.answer.textContent = "";
      await this.#interpreter.run(text).catch((error) => {
        this.#refusals++;
        if (!input.value) input.setRangeText(text, 0, 0, "select");
        throw error;
      });
    });
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    const done = this.#queue
      .then(() => (this.signal.aborted ? undefined : job()))
      .catch((error) => (error instanceof Refusal ? this.#say(error.message) : reportError(error)));
    return (this.#queue = done);
  }
}
