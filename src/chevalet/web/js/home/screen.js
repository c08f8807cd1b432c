/** The home page: play now, a table for friends, the tables in progress, and ways to learn. */

import { pieceRow, SKINS, skinOr } from "../games/index.js";
import { games, request } from "../lib/api.js";
import { fill, h, refill } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeLanguage, preferences } from "../parts/preferences.js";
import { keepSeat, recall, remember, seats } from "../lib/storage.js";
import { button, dialog, iconButton } from "../lib/widgets.js";
import { seatName } from "../parts/names.js";
import { nameField } from "../parts/name-field.js";
import { createMatch } from "../parts/create-match.js";
import { usualSetup } from "../parts/setup-form.js";

const TABLES_SHOWN = 20;

/** @param {string} id @param {string} token @returns {Promise<PlainView | null>} */
async function look(id, token) {
  return request("GET", `/api/tables/${id}`, undefined, token).catch((error) => {
    if (["wrong_token", "no_such_table"].includes(error.reason)) keepSeat(id, null);
    return null;
  });
}

/** @param {HTMLElement} panel */
async function listTables(panel) {
  const looked = await Promise.all(
    Object.entries(seats())
      .slice(-TABLES_SHOWN)
      .reverse()
      .map(([id, token]) => look(id, token)),
  );
  /** @param {PlainView} view */
  const state = (view) => (view.status === "playing" && view.turn === view.you ? "your_turn" : view.status);
  const order = ["your_turn", "round_over", "playing", "waiting", "finished"];
  const views = looked.flatMap((view) => view ?? []).sort((a, b) => order.indexOf(state(a)) - order.indexOf(state(b)));
  const lines = views.map((view) => {
    const others = view.seats.flatMap((_, at) => (at === view.you ? [] : seatName(view.seats, at))).join(", ");
    const text = h("span", "", h("b", "", t(`game.${view.game}`)), h("small", "", others));
    const link = h(
      "a",
      { href: `/t/${view.id}` },
      text,
      h("span", `badge ${state(view)}`, t(`home.state_${state(view)}`)),
    );
    const forget = () => {
      if (view.status !== "finished" && !confirm(t("home.confirm_forget"))) return;
      keepSeat(view.id, null);
      return listTables(panel);
    };
    return h("li", "", link, iconButton("close", t("home.forget"), forget));
  });
  panel.hidden = !lines.length;
  fill(panel, h("h2", "", t("home.my_tables")), h("ul", "my-tables", lines));
}

/** @type {ScreenFunction} */
export async function homeScreen(root) {
  const known = await games();
  const name = nameField();
  const [choices, tables, links] = [
    h("div", "stack"),
    h("section", { class: "panel", hidden: true }),
    h("nav", "links"),
  ];
  const draw = () => {
    const game = skinOr(recall("game", "")).name;
    const cards = Object.values(SKINS).map((skin) =>
      button(
        [h("span", { "aria-hidden": "true" }, pieceRow(skin, skin.sample)), h("b", "", t(`game.${skin.name}`))],
        () => {
          remember("game", skin.name);
          draw();
        },
        { class: "game-card", "aria-pressed": String(skin.name === game), "data-focus": skin.name },
      ),
    );
    const bots = ["bot:easy", "bot:medium", "bot:easy"].slice(0, known[game].usual_seats - 1);
    const playNow = () => createMatch(usualSetup(known, game), ["human", ...bots], name.value());
    refill(
      choices,
      h("div", "game-cards", cards),
      h("p", "pitch", t(`game.${game}_pitch`)),
      name.element,
      button(t("home.play_now"), playNow, { class: "button primary wide large" }),
      h("a", { class: "button wide", href: "/new" }, t("home.with_friends")),
    );
    const places = { learn: `/learn/${game}`, puzzle: "/puzzle", hint: `/solver?game=${game}`, review: "/review" };
    fill(
      links,
      Object.entries(places).map(([key, href]) => h("a", { href }, icon(key), t(`home.link_${key}`))),
    );
  };
  draw();
  const other = language === "fr" ? "en" : "fr";
  const corner = h(
    "div",
    "corner",
    button(other === "fr" ? "Français" : "English", () => changeLanguage(other), { class: "tool", lang: other }),
    iconButton("menu", t("app.preferences"), () => dialog(t("app.preferences"), preferences())),
  );
  const title = h(
    "header",
    "hero",
    h("h1", { "aria-label": "Chevalet" }, pieceRow(SKINS.letters, [..."CHEVALET"])),
    h("p", "", t("home.tagline")),
  );
  fill(root, h("div", "page home", corner, title, h("section", "panel", choices), tables, links));
  await listTables(tables);
}
