/** The form for a table's game, preset, house rules, rounds, timer and hints. */

import { h, refill } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { checkbox, field, select } from "../lib/widgets.js";
import { duration, optionHelp } from "./rules.js";

const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10];
const TIMERS = [0, 30, 60, 120, 300, 86400];
const PAUSES = { fast: 0.4, normal: 1.2, slow: 2.5 };

/** A game's first preset. Rules that it leaves to the server are absent, so they can follow the number of seats.
 * @param {Record<string, GameInfo>} games @param {string} game @returns {Setup} */
export function usualSetup(games, game) {
  /** @type {Rules} */
  const rules = games[game].options.language ? { language } : {};
  return { game, rules, rounds: 1, turn_seconds: null, bot_seconds: PAUSES.normal, hints: true };
}

export class SetupForm {
  /** @param {Record<string, GameInfo>} games @param {Setup} setup @param {number} [seats] Set once a table exists. */
  constructor(games, setup, seats) {
    this.games = games;
    this.setup = structuredClone(setup);
    this.seats = seats;
    this.onChange = () => {};
    this.houseRules = h("details", "");
    this.element = h("div", "");
    this.#draw();
  }

  /** @param {Partial<Setup>} changes */
  #change(changes) {
    Object.assign(this.setup, changes);
    this.#draw();
    this.onChange();
  }

  #draw() {
    const { games, setup, seats } = this;
    const { presets, options } = games[setup.game];
    const [usual] = Object.values(presets);
    const rules = { ...usual, ...setup.rules };
    /** The options that tell presets apart. */
    const varying = Object.keys(usual).filter((name) => Object.values(presets).some((it) => it[name] !== usual[name]));
    const preset =
      Object.keys(presets).find((it) => varying.every((name) => presets[it][name] === rules[name])) ?? "custom";
    /** @param {Rules} changes */
    const changeRules = (changes) => this.#change({ rules: { ...setup.rules, ...changes } });
    const optionFields = Object.entries(options).map(([name, { choices, min, max }]) => {
      const number = h("input", { type: "number", name, min, max, value: rules[name], "data-focus": name });
      number.onchange = () => (setup.rules[name] = Number(number.value));
      const control = choices
        ? select(
            name,
            choices.map((it) => [it, t(`option.${name}_${it}`)]),
            rules[name],
            (it) => changeRules({ [name]: it }),
          )
        : number;
      return field(t(`option.${name}`), control, optionHelp(setup.game, name, rules[name]));
    });
    /** @template {string | number} T @param {T[]} values @param {(value: T) => string} label @returns {[T, string][]} */
    const labelled = (values, label) => values.map((value) => [value, label(value)]);
    const playable = Object.keys(games).filter((game) => !seats || games[game].seats.includes(seats));
    /** @param {string} game */
    const changeGame = (game) => this.#change({ game, rules: usualSetup(games, game).rules });
    /** @param {string} it */
    const changePreset = (it) =>
      presets[it] && changeRules(Object.fromEntries(varying.map((name) => [name, presets[it][name]])));
    const focus = document.activeElement?.getAttribute("data-focus");
    refill(this.houseRules, h("summary", "", t("setup.house_rules")), optionFields);
    refill(
      this.element,
      field(
        t("setup.game"),
        select(
          "game",
          labelled(playable, (it) => t(`game.${it}`)),
          setup.game,
          changeGame,
        ),
      ),
      field(
        t("setup.preset"),
        select(
          "preset",
          labelled([...new Set([...Object.keys(presets), preset])], (it) => t(`preset.${it}`)),
          preset,
          changePreset,
        ),
        t(`preset.${preset}_help`),
      ),
      this.houseRules,
      field(
        t("setup.rounds"),
        select("rounds", labelled(ROUNDS, String), setup.rounds, (it) => this.#change({ rounds: Number(it) })),
      ),
      field(
        t("setup.timer"),
        select("timer", labelled(TIMERS, duration), setup.turn_seconds ?? 0, (it) =>
          this.#change({ turn_seconds: Number(it) || null }),
        ),
        t("setup.timer_help"),
      ),
      field(
        t("setup.pace"),
        select(
          "pace",
          Object.entries(PAUSES).map(([name, it]) => [it, t(`setup.pace_${name}`)]),
          setup.bot_seconds,
          (it) => this.#change({ bot_seconds: Number(it) }),
        ),
      ),
      field(
        t("setup.hints"),
        checkbox("hints", setup.hints, (hints) => this.#change({ hints })),
        t("setup.hints_help"),
      ),
    );
    /** @type {HTMLElement | null} */ (this.element.querySelector(`[data-focus="${focus}"]`))?.focus();
  }
}
