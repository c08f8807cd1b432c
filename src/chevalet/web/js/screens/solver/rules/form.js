/** Choosing the rules of a position: the button that names them, and their fields. */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { button, checkbox, dialog, field, select } from "../../../lib/widgets.js";
import { HouseRules } from "../../../parts/setup/house-rules.js";
import { valueName } from "../../../parts/setup/rules-in-force.js";
import { presetChoices } from "../../../parts/setup/saved-setup.js";
import { describeRules, OF_POINTS } from "./of-a-turn.js";

/** @typedef {import("../entry/entry.js").Entry} Entry */

/** The choice of a preset, which follows the house rules as they are changed. @param {HouseRules} houseRules */
function presetField(houseRules) {
  const holder = h("div");
  const draw = () => {
    const { info, preset } = houseRules;
    const choice = select("preset", presetChoices(info, preset), preset, (name) => {
      if (name in info.presets) houseRules.usePreset(name);
    });
    fill(holder, field(t("setup.preset"), choice));
  };
  houseRules.onChange = draw;
  draw();
  return holder;
}

/** @param {Entry} entry */
export function rulesForm({ skin, info, model: { position } }) {
  const houseRules = new HouseRules(skin.name, info, position.rules);
  const ofPoints = houseRules.element.querySelector(`[name=${OF_POINTS}]`)?.closest("label");
  /** @param {boolean} isOn */
  const showGoal = (isOn) => ofPoints?.toggleAttribute("hidden", !isOn);
  const byPoints = checkbox("goal", position.goal === "points", showGoal);
  showGoal(byPoints.checked);
  return {
    fields: [presetField(houseRules), info.goals.length > 1 && field(t("solver.goal"), byPoints), houseRules.element],
    houseRules,
    chosen: () => ({ rules: { ...houseRules.rules }, goal: byPoints.checked ? "points" : "tiles" }),
  };
}

/** @param {Entry} entry */
function showRules(entry) {
  const { fields, houseRules, chosen } = rulesForm(entry);
  const apply = () => {
    if (!houseRules.check()) return;
    entry.model.set(chosen());
    box.close();
  };
  houseRules.details.open = true;
  const done = button(t("app.save"), apply, { class: "button primary wide" });
  const box = dialog(t("app.rules"), fields, h("div", "pinned", done));
}

/** The button that names the rules in force, and leads to them. @param {Entry} entry */
export function rulesButton(entry) {
  const { position } = entry.model;
  const words = position.rules.language && ` · ${valueName("language", position.rules.language)}`;
  const name = h("b", "", describeRules(entry.info, position).name);
  const label = h("span", "", h("small", "", t("entry.rules"), words || null), " ", name);
  return button([label, icon("down")], () => showRules(entry), { class: "solver-rules", "data-focus": "rules" });
}
