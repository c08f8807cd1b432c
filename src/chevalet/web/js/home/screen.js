/** The home page: play now, a table for friends, the tables in progress, and ways to learn. */

import { pieceRow, SKINS, skinOr } from "../games/index.js";
import { games } from "../lib/api.js";
import { fill, h, refill } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { recall, remember } from "../lib/storage.js";
import { button, dialog, field, iconButton, select } from "../lib/widgets.js";
import { faceOf } from "../parts/avatar.js";
import { createMatch } from "../parts/create-match.js";
import { holdTaps } from "../parts/hold-taps.js";
import { nameField } from "../parts/name-field.js";
import { poll } from "../parts/polling.js";
import { changeLanguage, preferences } from "../parts/preferences.js";
import { lastSetup, lastTable, presetChoices, presetOf, rememberPreset, usualSetup } from "../parts/saved-setup.js";
import { summon } from "../parts/summons.js";
import { workingButton } from "../parts/working-button.js";
import { askForCode } from "./join-by-code.js";
import { listCircles } from "./my-circles.js";
import { findTables, listTables } from "./my-tables.js";

const chosenGame = () => skinOr(recall("game", "")).name;

/** @param {HTMLElement} account */
function corner(account) {
  const other = language === "fr" ? "en" : "fr";
  const translate = () => changeLanguage(other);
  return h(
    "div",
    "corner",
    account,
    button(other === "fr" ? "Français" : "English", translate, { class: "tool", lang: other }),
    iconButton("menu", t("app.preferences"), () => dialog(t("app.preferences"), preferences())),
  );
}

/** @param {Record<string, GameInfo>} known @param {string} game */
const chosenPreset = (known, game) => presetOf(known[game], lastSetup(known, game).rules);

/** What a game is; or what the rules of "Play now" are, if they are not the usual ones.
 * @param {Record<string, GameInfo>} known @param {string} game */
function pitchOf(known, game) {
  const preset = chosenPreset(known, game);
  if (preset === "classic") return t(`game.${game}_pitch`);
  return t(preset === "custom" ? "home.last_rules" : `preset.${preset}_help`);
}

/** The choice among a game's presets and the rules of the player's last table.
 * @param {Record<string, GameInfo>} known @param {string} game @param {() => void} changed */
function presetField(known, game, changed) {
  const choices = presetChoices(known[game], presetOf(known[game], lastTable(known, game).rules));
  const control = select("preset", choices, chosenPreset(known, game), (preset) => {
    rememberPreset(game, preset);
    changed();
  });
  return field(t("setup.preset"), control);
}

/** @param {Me} player */
function followTournaments({ tables }) {
  tables.some((it) => it.tournament && it.status !== "finished" && summon(it.id));
}

/** @type {ScreenFunction} */
export async function homeScreen(root, signal) {
  const finding = findTables();
  const known = await games();
  const name = nameField();
  const [cards, pitch, links] = [h("div", "game-cards"), h("div", "pitch"), h("nav", "links")];
  const preset = h("div", "");
  /** @param {Skin} skin */
  const card = (skin) =>
    button(
      [h("span", { "aria-hidden": "true" }, pieceRow(skin, skin.sample)), h("b", "", t(`game.${skin.name}`))],
      () => {
        remember("game", skin.name);
        draw();
      },
      { class: "game-card", "aria-pressed": String(skin.name === chosenGame()), "data-focus": skin.name },
    );
  const draw = () => {
    const game = chosenGame();
    refill(cards, Object.values(SKINS).map(card));
    refill(preset, presetField(known, game, draw));
    // All the pitches take room, so that choosing a game moves nothing.
    fill(
      pitch,
      Object.keys(SKINS).map((it) => h("p", it === game ? "chosen" : "", pitchOf(known, it))),
    );
    const places = { learn: `/learn/${game}`, puzzle: "/puzzle", hint: `/solver?game=${game}`, review: "/review" };
    fill(
      links,
      button([icon("code"), t("home.link_code")], askForCode, { class: null }),
      h("a", { href: "/c" }, icon("circle"), t("home.link_circle")),
      Object.entries(places).map(([key, href]) => h("a", { href }, icon(key), t(`home.link_${key}`))),
    );
  };
  draw();
  const playNow = () => {
    const game = chosenGame();
    const bots = ["bot:easy", "bot:medium", "bot:easy"].slice(0, known[game].usual_seats - 1);
    // The player's house rules, but not the length or the timer that they chose for a table of friends.
    const setup = { ...usualSetup(known, game), rules: lastSetup(known, game).rules };
    return createMatch(setup, ["human", ...bots], name.value(), signal);
  };
  const choices = h(
    "div",
    "stack",
    cards,
    preset,
    pitch,
    name.element,
    workingButton(t("home.play_now"), t("home.dealing"), playNow, { class: "button primary wide large" }),
    h("a", { class: "button wide", href: "/new" }, t("home.with_friends")),
  );
  const title = h(
    "header",
    "hero",
    h("h1", { "aria-label": "Chevalet" }, pieceRow(SKINS.letters, [..."CHEVALET"])),
    h("p", "", t("home.tagline")),
  );
  const [tables, circles] = [
    h("section", { class: "panel", hidden: true }),
    h("section", { class: "panel", hidden: true }),
  ];
  const account = h("a", { class: "tool account", href: "/me" }, icon("person"), t("me.title"));
  fill(root, h("div", "page home", corner(account), title, h("section", "panel", choices), tables, circles, links));
  const moved = () => [tables, circles, links].forEach((it) => holdTaps(it));
  /** @param {import("./my-tables.js").Found} found */
  const show = (found) => {
    const { player } = found;
    name.refresh();
    if (player) fill(account, faceOf(player.face), t("me.title"));
    listCircles(circles, player?.circles ?? []);
    if (!circles.hidden) moved();
    listTables(tables, found, signal, { retry: () => findTables().then(show), moved });
  };
  const found = await finding;
  show(found);
  if (found.player?.circles.length) poll("/api/me", { answered: followTournaments }, signal);
}
