/** The home page: play now, a table for friends, the tables in progress, and ways to learn. */

import { pieceRow, SKINS, skinOr } from "../games/index.js";
import { games } from "../lib/api.js";
import { fill, h, refill } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { recall, remember } from "../lib/storage.js";
import { button, dialog, iconButton } from "../lib/widgets.js";
import { createMatch } from "../parts/create-match.js";
import { nameField } from "../parts/name-field.js";
import { changeLanguage, preferences } from "../parts/preferences.js";
import { usualSetup } from "../parts/setup-form.js";
import { workingButton } from "../parts/working-button.js";
import { listTables } from "./my-tables.js";

const chosenGame = () => skinOr(recall("game", "")).name;

function corner() {
  const other = language === "fr" ? "en" : "fr";
  const translate = () => changeLanguage(other);
  return h(
    "div",
    "corner",
    button(other === "fr" ? "Français" : "English", translate, { class: "tool", lang: other }),
    iconButton("menu", t("app.preferences"), () => dialog(t("app.preferences"), preferences())),
  );
}

/** @type {ScreenFunction} */
export async function homeScreen(root, signal) {
  const known = await games();
  const name = nameField();
  const [cards, pitch, links] = [h("div", "game-cards"), h("div", "pitch"), h("nav", "links")];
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
    // All the pitches take room, so that choosing a game moves nothing.
    fill(
      pitch,
      Object.keys(SKINS).map((it) => h("p", it === game ? "chosen" : "", t(`game.${it}_pitch`))),
    );
    const places = { learn: `/learn/${game}`, puzzle: "/puzzle", hint: `/solver?game=${game}`, review: "/review" };
    fill(
      links,
      Object.entries(places).map(([key, href]) => h("a", { href }, icon(key), t(`home.link_${key}`))),
    );
  };
  draw();
  const playNow = () => {
    const game = chosenGame();
    const bots = ["bot:easy", "bot:medium", "bot:easy"].slice(0, known[game].usual_seats - 1);
    return createMatch(usualSetup(known, game), ["human", ...bots], name.value(), signal);
  };
  const choices = h(
    "div",
    "stack",
    cards,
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
  const tables = h("section", { class: "panel", hidden: true });
  fill(root, h("div", "page home", corner(), title, h("section", "panel", choices), tables, links));
  await listTables(tables, links, signal);
}
