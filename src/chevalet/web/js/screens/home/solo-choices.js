/** The dialog that chooses the level, the number of opponents and the rules of a match against bots. */

import { isOnDevice } from "../../lib/address.js";
import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { button, dialog, field, select } from "../../lib/widgets.js";
import { botFace } from "../../parts/people/avatar.js";
import { lastSetup, lastTable, presetChoices, presetOf, rememberPreset } from "../../parts/setup/saved-setup.js";
import { levelKinds, levelOf, rememberBots, seatOnly, soloBots, withCount } from "../../parts/setup/solo-table.js";

/** @param {Record<string, GameInfo>} known @param {string} game */
export const chosenPreset = (known, game) => presetOf(known[game], lastSetup(known, game).rules);

/** The five faces, and who the strongest at the table is.
 * @param {Record<string, GameInfo>} known @param {string} game @param {() => void} changed */
function levels(known, game, changed) {
  const [ladder, bots] = [levelKinds(known[game]), soloBots(known, game)];
  const faces = ladder.map((kind) => {
    const choose = () => {
      seatOnly(known, game, kind);
      changed();
    };
    const attributes = { class: "animal", "aria-pressed": String(bots.includes(kind)), "data-focus": kind };
    return button([botFace(kind), t(`bot.${levelOf(kind)}`)], choose, attributes);
  });
  const top = Math.max(...bots.map((it) => ladder.indexOf(it)));
  const { name, rating } = known[game].levels[top];
  const title = h("b", "", t("solo.rated", { level: top + 1, name: t(`bot.${name}`), rating }));
  return [
    h("div", { class: "animals", role: "group", "aria-label": t("solo.levels") }, faces),
    h("p", "about-level", title, h("span", "", t(`character.${name}`))),
  ];
}

/** @param {Record<string, GameInfo>} known @param {string} game @param {() => void} changed */
function opponentsField(known, game, changed) {
  const bots = soloBots(known, game);
  /** @type {[number, string][]} */
  const counts = known[game].seats.map((seats) => [seats - 1, String(seats - 1)]);
  const control = select("opponents", counts, bots.length, (count) => {
    rememberBots(game, withCount(bots, Number(count)));
    changed();
  });
  return field(t("solo.opponents"), control);
}

/** The choice among a game's presets and the player's own rules, and the way to change those.
 * @param {Record<string, GameInfo>} known @param {string} game @param {() => void} changed */
function rulesFields(known, game, changed) {
  const preset = chosenPreset(known, game);
  const choices = presetChoices(known[game], presetOf(known[game], lastTable(known, game).rules));
  const control = select("preset", choices, preset, (chosen) => {
    rememberPreset(game, chosen);
    changed();
  });
  const edit = async () => {
    const { editOwnRules } = await loadLater("screens/home/own-rules.js");
    if (document.querySelector(".solo-choices")) editOwnRules(known, game, changed);
  };
  return [
    field(t("setup.preset"), control),
    h("small", "preset-help", t(`preset.${preset}_help`)),
    button(t("solo.own_rules"), edit, { class: "button wide", "data-focus": "own-rules" }),
    // On a server, that form is behind the door to playing together.
    isOnDevice && h("a", { class: "button wide", href: "/new" }, t("solo.each_seat")),
  ];
}

/** Each choice holds as soon as it is made.
 * @param {Record<string, GameInfo>} known @param {string} game @param {() => void} changed */
export function chooseSolo(known, game, changed) {
  const choices = h("div", "solo-choices form");
  const change = () => {
    draw();
    changed();
  };
  const draw = () =>
    refill(
      choices,
      [levels, opponentsField, rulesFields].map((it) => it(known, game, change)),
    );
  draw();
  const done = button(t("solo.done"), () => box.close(), { class: "button primary wide" });
  const box = dialog(t("solo.choices"), choices, h("div", "pinned", done));
}
