/** The puzzles' front page. It is drawn at once from what the browser knows, and again as the server adds to that. */

import { pieceRow, SKINS, skinOr } from "../../games/index.js";
import { fill, h, refill } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { recall } from "../../lib/storage.js";
import { page } from "../../lib/widgets.js";
import { lastKnownPlayer, signInAddress } from "../../transport/player.js";
import { chancesPanel } from "./chances.js";
import { addDays, dayAt, onNewDay, written } from "./days.js";
import { addressOf, isOpen, labelled, sign, states } from "./marks.js";
import { changes, streak } from "./results.js";
import { seriesPanel } from "./series.js";

/** @param {string} day */
function todaysPuzzles(day) {
  const stateOf = states();
  /** @param {string} game */
  const stateAt = (game) => stateOf({ kind: "daily", game, key: day });
  const cards = Object.values(SKINS).map((skin) =>
    h(
      "a",
      { class: "game-card", href: addressOf("daily", { game: skin.name, day }), "data-focus": skin.name },
      h("span", { "aria-hidden": "true" }, pieceRow(skin, skin.sample)),
      h("b", "", t(`game.${skin.name}`)),
      labelled(stateAt(skin.name)),
    ),
  );
  const game = [skinOr(recall("game", null)).name, ...Object.keys(SKINS)].find((it) => isOpen(stateAt(it)));
  const play = {
    class: "button primary wide large",
    href: game && addressOf("daily", { game, day }),
    "data-focus": "play",
  };
  return [
    h("h2", "date", written(day, language, { weekday: "long", day: "numeric", month: "long" })),
    h("div", "game-cards", cards),
    game ? h("a", play, t("puzzle.play", { game: t(`game.${game}`) })) : h("p", "all-done", t("puzzle.all_done")),
  ];
}

/** @param {string} today */
function streakSoFar(today) {
  const { days, current, longest } = streak();
  const week = Array.from({ length: 7 }, (_, at) => addDays(today, at - 6)).map((day) =>
    h("span", "", sign(days.has(day) ? "solved" : "new"), h("small", "", written(day, language, { weekday: "short" }))),
  );
  return [
    h("h2", "", current ? t("puzzle.streak", { count: current }) : t("puzzle.no_streak")),
    h("div", { class: "week", "aria-hidden": "true" }, week),
    longest > current && h("p", "", t("puzzle.longest", { count: longest })),
    h("p", "aside", t("puzzle.streak_help")),
    longest > 0 && !lastKnownPlayer() && h("a", { class: "button", href: signInAddress() }, t("puzzle.sign_in")),
    h("a", { class: "button", href: "/puzzle/archive", "data-focus": "archive" }, icon("puzzle"), t("puzzle.archive")),
  ];
}

/** @type {ScreenFunction} */
export async function showFront(root, signal) {
  const [today, run] = [h("section", "panel today"), h("section", "panel streak")];
  const draw = () => {
    refill(today, todaysPuzzles(dayAt()));
    refill(run, streakSoFar(dayAt()));
  };
  draw();
  changes.addEventListener("change", draw, { signal });
  onNewDay(draw, signal);
  fill(root, page(t("puzzle.title"), today, run, seriesPanel(signal), chancesPanel(signal)));
}
