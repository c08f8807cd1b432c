/** The door to playing alone: the line that says against whom and by what rules, the name, and "Play now". */

import { SKINS } from "../../games/index.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/widgets.js";
import { nameField } from "../../parts/people/name-field.js";
import { listOf } from "../../parts/people/names.js";
import { createMatch } from "../../parts/setup/create-match.js";
import { hasChosenBots, levelOf, rememberBots, soloBots, soloSetup } from "../../parts/setup/solo-table.js";
import { workingButton } from "../../parts/working-button.js";
import { advice } from "./advice.js";
import { chosenGame } from "./game-choice.js";
import { aloneScene } from "./pictures.js";
import { chooseSolo, chosenPreset } from "./solo-choices.js";
import { botsOf, soloTables } from "./solo-results.js";

/** @param {string[]} bots */
function against(bots) {
  const levels = bots.map(levelOf);
  if (new Set(levels).size === 1) return t(`against.${levels[0]}`, { count: levels.length });
  return t("solo.mixed", { names: listOf(levels.map((it) => t(`bot.${it}`))) });
}

/** @param {Record<string, GameInfo>} known @param {string} game */
function terms(known, game) {
  const [preset, { rounds, target, turn_seconds: seconds, rated }] = [
    chosenPreset(known, game),
    soloSetup(known, game),
  ];
  const said = [
    t(`terms.${preset}`),
    target ? t("solo.to_target", { target }) : rounds > 1 && t("solo.rounds", { count: rounds }),
    seconds && t("solo.timed"),
    t(rated ? "solo.is_rated" : "solo.is_friendly"),
  ];
  return said.filter(Boolean).join(" · ");
}

/** @param {Record<string, GameInfo>} known @param {AbortSignal} signal */
export function aloneDoor(known, signal) {
  const name = nameField(t("home.name_help"));
  const [picture, advised] = [h("div", "picture"), h("div", "advised")];
  const choose = () => chooseSolo(known, chosenGame(), draw);
  const line = button("", choose, { class: "solo-line", "aria-haspopup": "dialog" });
  /** @type {MyTable[]} */
  let tables = [];
  const answered = () => {
    draw();
    line.focus();
  };
  const draw = () => {
    const game = chosenGame();
    const bots = soloBots(known, game);
    fill(picture, aloneScene(bots, SKINS[game]));
    fill(advised, advice(known, game, tables, answered));
    const words = h("span", "holder", h("b", "", against(bots)), " ", h("small", "", terms(known, game)));
    fill(line, words, " ", h("u", "", t("cast.change")));
  };
  draw();
  const playNow = () => {
    const game = chosenGame();
    return createMatch(soloSetup(known, game), ["human", ...soloBots(known, game)], name.value(), signal);
  };
  const play = workingButton(t("home.play_now"), t("load.dealing"), playNow, { class: "button primary wide large" });
  // Advice comes late, so it takes the place of words, and moves nothing.
  const heading = h("header", "", h("h2", "", t("doors.alone")), h("small", "", t("doors.alone_help")), advised);
  return {
    element: h("section", "door door-alone", picture, heading, line, name.element, play),
    draw,
    /** Take in the player's matches. Where they have chosen no bots on this device, start from those of their last.
     * @param {MyTable[]} found */
    show(found) {
      tables = found;
      name.refresh();
      for (const table of soloTables(tables)) if (!hasChosenBots(table.game)) rememberBots(table.game, botsOf(table));
      draw();
    },
  };
}
