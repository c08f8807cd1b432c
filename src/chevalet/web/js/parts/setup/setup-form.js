/** The form for a table's game, preset, house rules, length, timer and hints, and whether it is rated. */

import { isOnDevice } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { checkbox, field, select } from "../../lib/widgets.js";
import { HouseRules } from "./house-rules.js";
import { numberSelect } from "./number-select.js";
import { duration } from "./rules-in-force.js";
import { lastSetup, PAUSES, rememberSetup } from "./saved-setup.js";

const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10];
const TIMERS = [0, 30, 60, 120, 300, 86400];
const TARGETS = [100, 150, 200, 250, 300, 500, 1000];
const USUAL_TARGET = 500;
// A match to a target stops after as many rounds as a record holds.
const MOST_ROUNDS = 30;

/** @param {number} seconds */
function paceName(seconds) {
  const pace = Object.entries(PAUSES).find(([, it]) => it === seconds);
  return pace ? t(`setup.pace_${pace[0]}`) : `${seconds} s`;
}

export class SetupForm {
  #setup;
  #houseRules;
  #presetField = h("div", "");
  #rulesFields = h("div", "");
  #matchFields = h("div", "");
  #targetField = h("div", "");
  #timeoutField = h("div", "");
  /** The fields that the player has set here. They stay as they are when the game changes. @type {Partial<Setup>} */
  #touched = {};

  /**
   * @param {Record<string, GameInfo>} games
   * @param {Setup} setup
   * @param {number} seats
   * @param {string[]} playable The games to offer.
   */
  constructor(games, setup, seats, playable = Object.keys(games)) {
    this.games = games;
    this.onGameChange = () => {};
    this.#setup = { ...setup };
    /** Whether a change of game also brings back the length, timer and hints of the player's last table of it. */
    this.recallsMatch = false;
    this.#houseRules = this.#makeHouseRules(setup.rules, seats);
    this.#houseRules.showPreset(this.#presetField);
    this.#showMatchFields();
    const game = select(
      "game",
      playable.map((it) => [it, t(`game.${it}`)]),
      setup.game,
      (it) => this.#changeGame(it),
    );
    const fields = [field(t("setup.game"), game), this.#presetField, this.#rulesFields, this.#matchFields];
    this.element = h("div", "form", fields);
  }

  /** @returns {Setup} */
  get setup() {
    return { ...this.#setup, rules: this.#houseRules.rules };
  }

  /** Keep these choices for the player's next table of this game. */
  remember() {
    rememberSetup({ ...this.#setup, rules: this.#houseRules.chosen });
  }

  /** Say whether the form can be sent. If not, the field at fault is brought into view. */
  check() {
    return this.#houseRules.check();
  }

  /** @param {number} seats */
  setSeats(seats) {
    this.#houseRules.setSeats(seats);
    this.#houseRules.showPreset(this.#presetField);
  }

  /** @param {string} game */
  #changeGame(game) {
    const { seats, details } = this.#houseRules;
    const last = lastSetup(this.games, game);
    this.#setup = { ...(this.recallsMatch ? last : this.#setup), ...this.#touched, game };
    this.#houseRules = this.#makeHouseRules(last.rules, seats);
    this.#houseRules.details.open = details.open;
    this.#houseRules.showPreset(this.#presetField);
    this.#showMatchFields();
    this.onGameChange();
  }

  /** @param {Rules} rules @param {number} seats */
  #makeHouseRules(rules, seats) {
    const { game } = this.#setup;
    const houseRules = new HouseRules(game, this.games[game], rules, seats);
    houseRules.onChange = () => this.#houseRules.showPreset(this.#presetField);
    fill(this.#rulesFields, houseRules.element);
    return houseRules;
  }

  /** @param {Partial<Setup>} fields */
  #change(fields) {
    Object.assign(this.#setup, fields);
    Object.assign(this.#touched, fields);
    this.#showWhatApplies();
  }

  #showMatchFields() {
    const setup = this.#setup;
    const targets = numberSelect("target", TARGETS, setup.target ?? USUAL_TARGET, String, (target) =>
      this.#change({ target, rounds: MOST_ROUNDS }),
    );
    // No rounds at all stands for a match to a target.
    const rounds = numberSelect(
      "rounds",
      [0, ...ROUNDS],
      setup.target ? 0 : setup.rounds,
      (it) => (it ? String(it) : t("setup.to_target")),
      (it) => this.#change(it ? { rounds: it, target: null } : { rounds: MOST_ROUNDS, target: Number(targets.value) }),
    );
    const timer = numberSelect("timer", TIMERS, setup.turn_seconds ?? 0, duration, (it) =>
      this.#change({ turn_seconds: it || null }),
    );
    const pace = numberSelect("pace", Object.values(PAUSES), setup.bot_seconds, paceName, (it) =>
      this.#change({ bot_seconds: it }),
    );
    const hints = checkbox("hints", setup.hints, (it) => this.#change({ hints: it }));
    const rated = checkbox("rated", setup.rated ?? true, (it) => this.#change({ rated: it }));
    fill(
      this.#matchFields,
      field(t("setup.rounds"), rounds),
      fill(this.#targetField, field(t("setup.target"), targets, t("setup.target_help", { rounds: MOST_ROUNDS }))),
      field(t("setup.timer"), timer, t("setup.timer_help")),
      fill(this.#timeoutField, this.#houseRules.timeoutField),
      field(t("setup.pace"), pace),
      field(t("setup.hints"), hints, t("setup.hints_help")),
      h("div", "rated-field", field(t("setup.rated"), rated, t(isOnDevice ? "setup.rated_here" : "setup.rated_help"))),
    );
    this.#showWhatApplies();
  }

  #showWhatApplies() {
    this.#targetField.hidden = !this.#setup.target;
    this.#timeoutField.hidden = !this.#setup.turn_seconds;
  }
}
