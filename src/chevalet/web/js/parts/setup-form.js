/** The form for a table's game, preset, house rules, rounds, timer and hints. */

import { fill, h, refill } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { checkbox, field, select } from "../lib/widgets.js";
import { HouseRules } from "./house-rules.js";
import { duration } from "./rules.js";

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

/** @param {number} seconds */
function paceName(seconds) {
  const pace = Object.entries(PAUSES).find(([, it]) => it === seconds);
  return pace ? t(`setup.pace_${pace[0]}`) : `${seconds} s`;
}

/** A choice among numbers. It offers the present one too, which a program may have set.
 * @param {string} name @param {number[]} usual @param {number} value
 * @param {(value: number) => string} label @param {(value: number) => unknown} change */
function numberSelect(name, usual, value, label, change) {
  const values = [...new Set([...usual, value])].sort((a, b) => a - b);
  return select(
    name,
    values.map((it) => [it, label(it)]),
    value,
    (it) => change(Number(it)),
  );
}

export class SetupForm {
  #setup;
  #houseRules;
  #presetField = h("div", "");
  #rulesFields = h("div", "");

  /**
   * @param {Record<string, GameInfo>} games
   * @param {Setup} setup
   * @param {number} seats
   * @param {string[]} playable The games to offer.
   */
  constructor(games, setup, seats, playable = Object.keys(games)) {
    this.games = games;
    this.onGameChange = () => {};
    const chosen = (this.#setup = { ...setup });
    this.#houseRules = this.#makeHouseRules(setup.rules, seats);
    this.#showPreset();
    const game = select(
      "game",
      playable.map((it) => [it, t(`game.${it}`)]),
      chosen.game,
      (it) => this.#changeGame(it),
    );
    const rounds = numberSelect("rounds", ROUNDS, chosen.rounds, String, (it) => (chosen.rounds = it));
    const timer = numberSelect("timer", TIMERS, chosen.turn_seconds ?? 0, duration, (it) => {
      chosen.turn_seconds = it || null;
    });
    const pace = numberSelect("pace", Object.values(PAUSES), chosen.bot_seconds, paceName, (it) => {
      chosen.bot_seconds = it;
    });
    const hints = checkbox("hints", chosen.hints, (it) => (chosen.hints = it));
    this.element = h(
      "div",
      "form",
      field(t("setup.game"), game),
      this.#presetField,
      this.#rulesFields,
      field(t("setup.rounds"), rounds),
      field(t("setup.timer"), timer, t("setup.timer_help")),
      field(t("setup.pace"), pace),
      field(t("setup.hints"), hints, t("setup.hints_help")),
    );
  }

  /** @returns {Setup} */
  get setup() {
    return { ...this.#setup, rules: this.#houseRules.rules };
  }

  /** Say whether the form can be sent. If not, the field at fault is brought into view. */
  check() {
    return this.#houseRules.check();
  }

  /** @param {number} seats */
  setSeats(seats) {
    this.#houseRules.setSeats(seats);
    this.#showPreset();
  }

  /** @param {string} game */
  #changeGame(game) {
    const { seats, details } = this.#houseRules;
    this.#setup.game = game;
    this.#houseRules = this.#makeHouseRules(usualSetup(this.games, game).rules, seats);
    this.#houseRules.details.open = details.open;
    this.#showPreset();
    this.onGameChange();
  }

  /** @param {Rules} rules @param {number} seats */
  #makeHouseRules(rules, seats) {
    const { game } = this.#setup;
    const houseRules = new HouseRules(game, this.games[game], rules, seats);
    houseRules.onChange = () => this.#showPreset();
    fill(this.#rulesFields, houseRules.element);
    return houseRules;
  }

  #showPreset() {
    const { preset, info } = this.#houseRules;
    const names = [...new Set([...Object.keys(info.presets), preset])];
    /** @param {string} chosen */
    const change = (chosen) => {
      this.#houseRules.usePreset(chosen);
      this.#showPreset();
    };
    const control = select(
      "preset",
      names.map((it) => [it, t(`preset.${it}`)]),
      preset,
      change,
    );
    refill(this.#presetField, field(t("setup.preset"), control, t(`preset.${preset}_help`)));
  }
}
