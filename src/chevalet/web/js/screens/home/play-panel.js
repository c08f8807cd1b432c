/** "Play now" and its choices: the game, the bots and the rules. */

import { pieceRow, SKINS, skinOr } from "../../games/index.js";
import { isOnDevice } from "../../lib/address.js";
import { fill, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { recall, remember } from "../../lib/storage.js";
import { button, field, select } from "../../lib/widgets.js";
import { nameField } from "../../parts/people/name-field.js";
import { createMatch } from "../../parts/setup/create-match.js";
import { lastSetup, lastTable, presetChoices, presetOf, rememberPreset } from "../../parts/setup/saved-setup.js";
import { hasChosenBots, rememberBots, soloBots, soloSetup, withCount } from "../../parts/setup/solo-table.js";
import { workingButton } from "../../parts/working-button.js";
import { aboutLevel, levelButtons } from "./levels.js";
import { botsOf, soloTables } from "./solo-results.js";

export const chosenGame = () => skinOr(recall("game", "")).name;

/** @param {Record<string, GameInfo>} known @param {string} game */
const chosenPreset = (known, game) => presetOf(known[game], lastSetup(known, game).rules);

/** What a game is; or how "Play now" plays it, if that is not the usual way.
 * @param {Record<string, GameInfo>} known @param {string} game */
function pitchOf(known, game) {
  const [preset, { rounds, target, turn_seconds: seconds }] = [chosenPreset(known, game), soloSetup(known, game)];
  const length = target ? t("solo.to_target", { target }) : rounds > 1 && t("solo.rounds", { count: rounds });
  const terms = [length, seconds && t("solo.timed")].filter(Boolean);
  if (terms.length) return terms.join(" ");
  return t(preset === "classic" ? `game.${game}_pitch` : `preset.${preset}_help`);
}

/** @param {Record<string, GameInfo>} known @param {string} game */
const stakesOf = (known, game) => t(soloSetup(known, game).rated ? "solo.is_rated" : "solo.is_friendly");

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
  const choices = presetChoices(known[game], presetOf(known[game], lastTable(known, game).rules));
  const control = select("preset", choices, chosenPreset(known, game), (preset) => {
    rememberPreset(game, preset);
    changed();
  });
  control.setAttribute("aria-label", t("setup.preset"));
  const edit = async () => (await loadLater("screens/home/own-rules.js")).editOwnRules(known, game, changed);
  return h("div", "solo-rules", control, button(t("solo.own_rules"), edit, { "data-focus": "own-rules" }));
}

/** On a device where the player has chosen no bots, start from those of their last match. @param {MyTable[]} tables */
function adoptLastBots(tables) {
  for (const table of soloTables(tables)) if (!hasChosenBots(table.game)) rememberBots(table.game, botsOf(table));
}

/** @param {Record<string, GameInfo>} known @param {AbortSignal} signal @param {() => void} gameChanged */
export function playPanel(known, signal, gameChanged) {
  const name = nameField();
  const [cards, fields, pitch] = [h("div", "game-cards"), h("div", "solo-fields"), h("div", "pitch")];
  const levels = h("div", { class: "animals", role: "group", "aria-label": t("solo.levels") });
  // This has one height, and no control until there is advice, so late advice moves and covers nothing.
  const about = h("div", "about-level");
  /** @type {MyTable[]} */
  let tables = [];
  /** @param {Skin} skin */
  const card = (skin) =>
    button(
      [h("span", { "aria-hidden": "true" }, pieceRow(skin, skin.sample)), h("b", "", t(`game.${skin.name}`))],
      () => {
        remember("game", skin.name);
        draw();
        gameChanged();
      },
      { class: "game-card", "aria-pressed": String(skin.name === chosenGame()), "data-focus": skin.name },
    );
  const draw = () => {
    const game = chosenGame();
    refill(cards, Object.values(SKINS).map(card));
    refill(levels, levelButtons(known, game, draw));
    fill(about, aboutLevel(known, game, tables, draw));
    refill(fields, opponentsField(known, game, draw), rulesFields(known, game, draw));
    // All the pitches take room, so that choosing a game moves nothing.
    fill(
      pitch,
      Object.keys(SKINS).map((it) => h("p", it === game ? "chosen" : "", pitchOf(known, it), " ", stakesOf(known, it))),
    );
  };
  draw();
  const playNow = () => {
    const game = chosenGame();
    return createMatch(soloSetup(known, game), ["human", ...soloBots(known, game)], name.value(), signal);
  };
  const play = workingButton(t("home.play_now"), t("load.dealing"), playNow, { class: "button primary wide large" });
  const withFriends = h(
    "a",
    { class: "button wide", href: "/new" },
    t(isOnDevice ? "home.set_up" : "home.with_friends"),
  );
  const together = h("a", { class: "button wide", href: "/together" }, t("setup.together"));
  return {
    element: h(
      "section",
      "panel play-panel",
      cards,
      levels,
      about,
      fields,
      play,
      pitch,
      together,
      withFriends,
      name.element,
    ),
    /** Take in what the server knows of the player. A control is replaced only if it has changed.
     * @param {MyTable[]} found */
    show(found) {
      const [game, before] = [chosenGame(), soloBots(known, chosenGame()).join()];
      tables = found;
      name.refresh();
      adoptLastBots(tables);
      if (soloBots(known, game).join() !== before) draw();
      else fill(about, aboutLevel(known, game, tables, draw));
    },
  };
}
