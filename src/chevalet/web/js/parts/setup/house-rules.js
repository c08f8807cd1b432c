/** The fields for a game's options. They are made once and updated in place, so nothing is lost from under a finger. */

import { pieceRow, SKINS } from "../../games/index.js";
import { withPieces } from "../../games/mentions.js";
import { fill, h, refill } from "../../lib/dom.js";
import { hasSentence, t } from "../../lib/i18n.js";
import { checkbox, field, select } from "../../lib/widgets.js";
import { optionHelp, valueName } from "./rules-in-force.js";
import { APART, presetChoices, presetOf } from "./saved-setup.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {Control} control @returns {control is HTMLInputElement & {type: "checkbox"}} */
const isSwitch = (control) => control.type === "checkbox";

/** A few pieces that show what an option does. @param {string} game @param {string} name @param {RuleValue} value */
function example(game, name, value) {
  const key = [`example.${game}_${name}_${value}`, `example.${game}_${name}`].find(hasSentence);
  return key && withPieces(SKINS[game], t(key), pieceRow);
}

export class HouseRules {
  /** @type {Map<string, {control: Control, help: Element, shown: HTMLElement, problem: HTMLElement}>} */
  #fields = new Map();

  /**
   * @param {string} game
   * @param {GameInfo} info
   * @param {Rules} rules Those that are absent take their usual value for the number of seats.
   * @param {number} [seats] The fewest that the game has, unless it is given.
   */
  constructor(game, info, rules, seats) {
    this.game = game;
    this.info = info;
    this.rules = { ...rules };
    this.seats = seats ?? info.seats[0];
    this.onChange = () => {};
    const names = Object.keys(info.options);
    const inside = names.filter((name) => !APART.includes(name)).map((name) => this.#field(name));
    this.details = h("details", "", h("summary", "", t("setup.house_rules")), inside);
    this.element = h("div", "form", this.details, names.includes("language") && this.#field("language"));
    /** For a form to show under its timer. */
    this.timeoutField = names.includes("timeout_draw") ? this.#field("timeout_draw") : null;
    this.#showValues();
  }

  get #forSeats() {
    return this.info.by_seats.find((it) => it.seats === this.seats);
  }

  /** @param {string} [preset] @returns {Rules} */
  #usual(preset = Object.keys(this.info.presets)[0]) {
    return { ...this.info.presets[preset], ...this.#forSeats?.rules };
  }

  get preset() {
    return presetOf(this.info, this.rules, this.#forSeats?.rules);
  }

  /** The rules that a player chose, without those that only follow from the number of seats. @returns {Rules} */
  get chosen() {
    const usual = this.#usual();
    const chosen = Object.entries(this.rules).filter(([name, value]) => name === "language" || value !== usual[name]);
    return Object.fromEntries(chosen);
  }

  /** @param {string} preset */
  usePreset(preset) {
    for (const [name, value] of Object.entries(this.#usual(preset))) if (!APART.includes(name)) this.#set(name, value);
    this.#showValues();
  }

  /** Fill an element with the choice of a preset, and the line that explains it. @param {Element} holder */
  showPreset(holder) {
    const { preset, info } = this;
    const control = select("preset", presetChoices(info, preset), preset, (chosen) => {
      this.usePreset(chosen);
      this.showPreset(holder);
    });
    refill(holder, field(t("setup.preset"), control, t(`preset.${preset}_help`)));
  }

  /** @param {number} seats */
  setSeats(seats) {
    if (seats === this.seats) return;
    this.seats = seats;
    this.#showValues();
  }

  /** Say whether every field holds a value that is allowed. If one does not, bring it into view. */
  check() {
    const wrong = [...this.#fields.values()].find(({ problem }) => !problem.hidden);
    if (!wrong) return true;
    this.details.open = true;
    wrong.control.focus();
    wrong.problem.scrollIntoView({ block: "center" });
    return false;
  }

  /** @param {string} name @param {RuleValue} value */
  #set(name, value) {
    if (name !== "language" && value === this.#usual()[name]) delete this.rules[name];
    else this.rules[name] = value;
  }

  /** @param {string} name @param {() => void} changed @returns {Control} */
  #control(name, changed) {
    const { choices } = this.info.options[name];
    if (!choices) return h("input", { type: "number", inputmode: "numeric", name, oninput: changed });
    if (choices.includes(true)) return checkbox(name, false, changed);
    return select(
      name,
      choices.map((it) => [String(it), valueName(name, it)]),
      null,
      changed,
    );
  }

  /** @param {string} name */
  #field(name) {
    const control = this.#control(name, () => {
      const value = this.#judge(name);
      if (value !== undefined) this.#set(name, value);
      this.onChange();
    });
    const problem = h("p", { class: "problem", role: "alert", id: `problem-${name}`, hidden: true });
    control.setAttribute("aria-describedby", problem.id);
    const [help, shown] = [h("small", "help"), h("small", "example")];
    const label = field(t(`option.${name}`), control);
    label.classList.add("option");
    label.append(help, shown);
    this.#fields.set(name, { control, help, shown, problem });
    return [label, problem];
  }

  #showValues() {
    const inForce = { ...this.#usual(), ...this.rules };
    for (const [name, { control }] of this.#fields) {
      if (isSwitch(control)) control.checked = String(inForce[name]) === "true";
      else control.value = String(inForce[name]);
      this.#judge(name);
    }
  }

  /** Explain what a field holds, or say what is wrong with it. Return its value, if that is allowed.
   * @param {string} name */
  #judge(name) {
    const found = this.#fields.get(name);
    if (!found) return undefined;
    const { control, help, shown, problem } = found;
    const option = this.#forSeats?.options[name] ?? this.info.options[name];
    const { choices, min = 0, max = 0 } = option;
    const value = allowedValue(control, option);
    if (!choices) Object.assign(control, { min, max });
    control.setAttribute("aria-invalid", String(value === undefined));
    problem.hidden = value !== undefined;
    const range = min === max ? t("setup.only", { count: this.seats, min }) : t("setup.range", { min, max });
    const complaint = choices ? t("setup.choose") : range;
    problem.textContent = problem.hidden ? "" : complaint;
    help.textContent = problem.hidden || !choices ? optionHelp(this.game, name, value ?? "") : "";
    fill(shown, example(this.game, name, value ?? ""));
    return value;
  }
}

/** @param {Control} control @param {GameInfo["options"][string]} option @returns {RuleValue | undefined} */
function allowedValue(control, { choices, min = 0, max = 0 }) {
  if (isSwitch(control)) return control.checked;
  if (choices) return choices.find((it) => String(it) === control.value);
  const number = /^\d+$/.test(control.value) ? Number(control.value) : NaN;
  return min <= number && number <= max ? number : undefined;
}
