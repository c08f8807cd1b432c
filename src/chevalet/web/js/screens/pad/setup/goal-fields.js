/** The fields for how long a sheet is played, and for its turn timer. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { field, select } from "../../../lib/widgets.js";
import { numberSelect } from "../../../parts/setup/number-select.js";
import { duration } from "../../../parts/setup/rules-in-force.js";
import { MOST_ROUNDS } from "../round/draft.js";

const [USUAL_TARGET, MOST_TARGET, USUAL_ROUNDS] = [200, 10_000, 4];
const TIMERS = [0, 30, 45, 60, 90, 120, 180, 300];

/** @typedef {{rounds: number | null, target: number | null}} Goal */

/** @param {string} name @param {number} value @param {number} max */
const numberInput = (name, value, max) =>
  h("input", { type: "number", inputmode: "numeric", required: true, min: 1, max, name, value });

/** They go in a form, which checks the numbers. @param {Goal} goal */
export function goalFields({ rounds, target }) {
  const inputs = {
    target: numberInput("target", target ?? USUAL_TARGET, MOST_TARGET),
    rounds: numberInput("rounds", rounds ?? USUAL_ROUNDS, MOST_ROUNDS),
  };
  const fields = [
    field(t("setup.target"), inputs.target, t("pad.target_help")),
    field(t("setup.rounds"), inputs.rounds),
  ];
  /** @type {[string, string][]} */
  const kinds = [
    ["open", t("pad.no_end")],
    ["target", t("setup.to_target")],
    ["rounds", t("pad.some_rounds")],
  ];
  const kind = select("length", kinds, (target && "target") || (rounds && "rounds") || "open", showChosen);
  function showChosen() {
    Object.entries(inputs).forEach(([name, input], at) => (fields[at].hidden = input.disabled = name !== kind.value));
  }
  showChosen();
  const valueOf = (/** @type {HTMLInputElement} */ input) => (input.disabled ? null : Number(input.value));
  return {
    element: h("div", "", field(t("pad.length"), kind), fields),
    /** @returns {Goal} */
    value: () => ({ rounds: valueOf(inputs.rounds), target: valueOf(inputs.target) }),
  };
}

/** @param {number | null} seconds */
export function timerField(seconds) {
  const control = numberSelect("timer", TIMERS, seconds ?? 0, duration, () => {});
  return { element: field(t("setup.timer"), control), value: () => Number(control.value) || null };
}
