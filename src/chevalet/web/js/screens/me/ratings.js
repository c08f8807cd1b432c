/** A player's rating at each game, and how it has gone. */

import { when } from "../../lib/dates.js";
import { fill, h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { workingButton } from "../../parts/working-button.js";
import { principles } from "../../parts/what-counts.js";
import { request } from "../../transport/api.js";
import { gridLines } from "./grid-lines.js";

const [WIDTH, HEIGHT, LEFT, PAD] = [320, 120, 42, 10];
const MOST_DOTS = 30;

/** A point for each rated match, evenly spaced. @param {{rating: number, at: number}[]} points Oldest first. */
function chart(points) {
  const ratings = points.map((it) => it.rating);
  const lines = gridLines(Math.min(...ratings), Math.max(...ratings));
  const [low, high] = [lines[0], lines[lines.length - 1]];
  /** @param {number} at */
  const x = (at) => LEFT + PAD + (at / (points.length - 1)) * (WIDTH - LEFT - 2 * PAD);
  /** @param {number} rating */
  const y = (rating) => HEIGHT - PAD - ((rating - low) / (high - low)) * (HEIGHT - 2 * PAD);
  const [first, last] = [points[0], points[points.length - 1]];
  const label = t("ratings.chart", { first: Math.round(first.rating), last: Math.round(last.rating) });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    lines.map((rating) => [
      svg("path", { d: `M${LEFT} ${y(rating)}H${WIDTH}`, class: "level" }),
      svg("text", { x: LEFT - 5, y: y(rating) + 4 }, rating),
    ]),
    svg("polyline", { points: ratings.map((rating, at) => `${x(at)},${y(rating)}`).join(" ") }),
    ratings.length <= MOST_DOTS && ratings.map((rating, at) => svg("circle", { cx: x(at), cy: y(rating), r: 3 })),
  );
  return [picture, h("figcaption", "", h("small", "", when(first.at)), h("small", "", when(last.at)))];
}

/** @param {HTMLElement} figure @param {string} game */
async function drawHistory(figure, game) {
  try {
    fill(figure, chart((await request("GET", `/api/me/ratings/${game}`)).points));
  } catch (error) {
    const retry = workingButton(t("load.retry"), t("load.waiting"), () => drawHistory(figure, game));
    fill(figure, h("p", { class: "problem", role: "alert" }, /** @type {Error} */ (error).message), retry);
  }
}

/** @param {string} game @param {string} title @param {Me["ratings"][string]} rated */
export function ratingFigure(game, title, { rating, games, provisional }) {
  const figure = games > 1 && h("figure", "rating-chart");
  if (figure) drawHistory(figure, game);
  const about = t(provisional ? "ratings.provisional" : "ratings.games", { count: games });
  const name = h("span", "holder", h("b", "", title), h("small", "", about));
  return [h("p", "rating", name, h("strong", "", Math.round(rating))), figure];
}

/** @param {Me} player */
export function ratingsPanel({ ratings }) {
  const lines = Object.entries(ratings).map(([game, it]) => h("li", "", ratingFigure(game, t(`game.${game}`), it)));
  return h(
    "section",
    "panel",
    h("h2", "", t("ratings.title")),
    lines.length ? h("ul", "ratings", lines) : h("p", "", t("ratings.none")),
    h("small", "", t("ratings.which")),
    principles(),
    h("a", { class: "button", href: "/me/statistics" }, t("player.statistics")),
  );
}
