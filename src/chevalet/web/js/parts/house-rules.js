/** The fields for a game's options. They are made once and updated in place, so nothing is lost from under a finger. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { field, select } from "../lib/widgets.js";
import { optionHelp } from "./rules.js";

// The language of the words goes with any preset, so it is no house rule.
const APART = "language";

export class HouseRules {
  /** @type {Map<string, {control: HTMLInputElement | HTMLSelectElement, help: Element, problem: HTMLElement}>} */
  #fields = new Map();

  /**
   * @param {string} game
   * @param {GameInfo} info
   * @param {Rules} rules Those that are absent take their usual value for the number of seats.
   * @param {number} [seats]
   */
  constructor(game, info, rules, seats = info.seats[0]) {
    this.game = game;
    this.info = info;
    this.rules = { ...rules };
    this.seats = seats;
    this.onChange = () => {};
    const names = Object.keys(info.options);
    const inside = names.filter((name) => name !== APART).map((name) => this.#field(name));
    this.details = h("details", "", h("summary", "", t("setup.house_rules")), inside);
    this.element = h("div", "form", this.details, names.includes(APART) && this.#field(APART));
    this.#showValues();
  }

  get #forSeats() {
    return this.info.by_seats.find((it) => it.seats === this.seats);
  }

  /** @param {string} [preset] @returns {Rules} */
  #usual(preset = Object.keys(this.info.presets)[0]) {
    return { ...this.info.presets[preset], ...this.#forSeats?.rules };
  }

  /** The preset that these rules are in every option, or "custom". */
  get preset() {
    const inForce = Object.entries({ ...this.#usual(), ...this.rules }).filter(([name]) => name !== APART);
    /** @param {string} preset */
    const fits = (preset) => inForce.every(([name, value]) => String(this.#usual(preset)[name]) === String(value));
    return Object.keys(this.info.presets).find(fits) ?? "custom";
  }

  /** @param {string} preset */
  usePreset(preset) {
    for (const [name, value] of Object.entries(this.#usual(preset))) if (name !== APART) this.#set(name, value);
    this.#showValues();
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

  /** @param {string} name @param {string | number} value */
  #set(name, value) {
    if (value === this.#usual()[name]) delete this.rules[name];
    else this.rules[name] = value;
  }

  /** @param {string} name */
  #field(name) {
    const { choices } = this.info.options[name];
    const changed = () => {
      if (this.#judge(name)) this.#set(name, choices ? control.value : Number(control.value));
      this.onChange();
    };
    const problem = h("p", { class: "problem", role: "alert", id: `problem-${name}`, hidden: true });
    const control = choices
      ? select(
          name,
          choices.map((it) => [it, t(`option.${name}_${it}`)]),
          null,
          changed,
        )
      : h("input", { type: "number", inputmode: "numeric", name, "aria-describedby": problem.id, oninput: changed });
    const label = field(t(`option.${name}`), control, "…");
    this.#fields.set(name, { control, help: /** @type {Element} */ (label.querySelector("small")), problem });
    return [label, problem];
  }

  #showValues() {
    const inForce = { ...this.#usual(), ...this.rules };
    for (const [name, { control }] of this.#fields) {
      control.value = String(inForce[name]);
      this.#judge(name);
    }
  }

  /** Explain what a field holds, or say what is wrong with it. Return whether it is allowed. @param {string} name */
  #judge(name) {
    const found = this.#fields.get(name);
    if (!found) return false;
    const { control, help, problem } = found;
    const { choices, min = 0, max = 0 } = this.#forSeats?.options[name] ?? this.info.options[name];
    const number = /^\d+$/.test(control.value) ? Number(control.value) : NaN;
    const isAllowed = choices ? choices.includes(control.value) : min <= number && number <= max;
    if (!choices) Object.assign(control, { min, max });
    control.setAttribute("aria-invalid", String(!isAllowed));
    problem.hidden = isAllowed;
    const range = min === max ? t("setup.only", { count: this.seats, min }) : t("setup.range", { min, max });
    const complaint = choices ? t("setup.choose") : range;
    problem.textContent = isAllowed ? "" : complaint;
    help.textContent = isAllowed || !choices ? optionHelp(this.game, name, control.value) : "";
    return isAllowed;
  }
}
