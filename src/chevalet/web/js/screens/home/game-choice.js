/** The choice among the games, each on its rack, and the line that says what the chosen one is. */

import { pieceRow, SKINS, skinOr } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { button } from "../../lib/widgets.js";

export const chosenGame = () => skinOr(recall("game", "")).name;

/** @param {() => void} changed */
export function gameChoice(changed) {
  const skins = Object.values(SKINS);
  const racks = skins.map((skin) => {
    const choose = () => {
      remember("game", skin.name);
      mark();
      changed();
    };
    const face = [
      h("span", { "aria-hidden": "true" }, pieceRow(skin, skin.sample)),
      h("b", "", t(`game.${skin.name}`)),
    ];
    return button(face, choose, {
      class: "game-card",
      "data-focus": skin.name,
      "aria-describedby": `pitch-${skin.name}`,
    });
  });
  // All the pitches take room, so that choosing a game moves nothing.
  const pitches = skins.map(({ name }) => h("p", { id: `pitch-${name}` }, t(`pitch.${name}`)));
  const mark = () =>
    skins.forEach(({ name }, at) => {
      racks[at].setAttribute("aria-pressed", String(name === chosenGame()));
      pitches[at].classList.toggle("chosen", name === chosenGame());
    });
  mark();
  return {
    element: h("div", { class: "game-racks", role: "group", "aria-label": t("home.which_game") }, racks),
    pitch: h("div", "pitch", pitches),
  };
}
