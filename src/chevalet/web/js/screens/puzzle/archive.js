/** A calendar of past days, with the result of each. */

import { SKINS, skinOr } from "../../games/index.js";
import { here } from "../../lib/address.js";
import { fill, h, refill } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { replaceAddress } from "../../lib/router.js";
import { recall } from "../../lib/storage.js";
import { backLink, button, iconButton } from "../../lib/widgets.js";
import { addDays, addMonths, dayAt, isDay, onNewDay, written } from "./days.js";
import { addressOf, labelled, sign, states } from "./marks.js";
import { changes } from "./results.js";

// Results are kept for a little longer than this.
const MONTHS_BACK = 35;
const A_MONDAY = "2024-01-01";

/** @param {string} game @param {string} month @param {string} today */
function calendar(game, month, today) {
  const stateOf = states();
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, at) => addDays(first, at)).filter((day) => day.startsWith(month));
  const weekdays = Array.from({ length: 7 }, (_, at) => written(addDays(A_MONDAY, at), language, { weekday: "short" }));
  const blanks = Array.from({ length: (new Date(first).getUTCDay() + 6) % 7 }, () => h("span"));
  /** @param {string} day */
  const cell = (day) => {
    const number = Number(day.slice(8));
    if (day > today) return h("span", { class: "day future", "aria-hidden": "true" }, number);
    const state = stateOf({ kind: "daily", game, key: day });
    const attributes = {
      class: "day",
      href: addressOf("daily", { game, day }),
      "aria-label": `${written(day, language, { dateStyle: "full" })}, ${t(`puzzle.state_${state}`)}`,
      "aria-current": day === today && "date",
      "data-focus": day,
    };
    return h("a", attributes, number, state !== "new" && sign(state));
  };
  const heads = weekdays.map((name) => h("small", { "aria-hidden": "true" }, name));
  return h("div", "calendar", heads, blanks, days.map(cell));
}

/** @type {ScreenFunction} */
export async function showArchive(root, signal) {
  const asked = here().searchParams;
  let game = skinOr(asked.get("game") ?? recall("game", null)).name;
  let month = isDay(`${asked.get("month")}-01`) ? String(asked.get("month")) : dayAt().slice(0, 7);
  const panel = h("section", "panel archive");

  /** @param {string} otherGame @param {string} otherMonth */
  function turnTo(otherGame, otherMonth) {
    [game, month] = [otherGame, otherMonth];
    replaceAddress(addressOf("archive", { game, month }));
    draw();
  }

  function draw() {
    const today = dayAt();
    const [oldest, newest] = [addMonths(today.slice(0, 7), -MONTHS_BACK), today.slice(0, 7)];
    if (month < oldest || month > newest) month = newest;
    const tabs = Object.keys(SKINS).map((name) =>
      button(t(`game.${name}`), () => turnTo(name, month), { "aria-pressed": `${name === game}`, "data-focus": name }),
    );
    const earlier = iconButton("back", t("puzzle.earlier"), () => turnTo(game, addMonths(month, -1)));
    const later = iconButton("next", t("puzzle.later"), () => turnTo(game, addMonths(month, 1)));
    earlier.disabled = month === oldest;
    later.disabled = month === newest;
    const name = h("h2", "", written(`${month}-01`, language, { month: "long", year: "numeric" }));
    const legend = /** @type {const} */ (["solved", "helped", "given_up", "begun"]).map(labelled);
    refill(
      panel,
      h("div", "actions", tabs),
      h("div", "month", earlier, name, later),
      calendar(game, month, today),
      h("div", "signs", legend),
      h("p", "aside", t("puzzle.archive_help")),
    );
  }

  draw();
  changes.addEventListener("change", draw, { signal });
  onNewDay(draw, signal);
  const head = h("header", "page-head", backLink("/puzzle"), h("h1", "", t("puzzle.archive")));
  fill(root, h("div", "page", head, panel));
}
