/** The endless series, whose grade follows the player's results. */

import { SKINS, skinOr } from "../../games/index.js";
import { here } from "../../lib/address.js";
import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { go, replaceAddress, showFailure } from "../../lib/router.js";
import { recall, remember } from "../../lib/storage.js";
import { queued, request } from "../../transport/api.js";
import { addressOf } from "./marks.js";
import { languageOf, showPuzzle } from "./play.js";
import { changes, idOf, results, settled } from "./results.js";

const LATEST = 100;

/** @param {string} game @param {string} key Its grade and its seed, as in `3-k7f2`. */
const idIn = (game, key) => ({ kind: /** @type {const} */ ("series"), game, key });

/** The results on which the grades rest, the oldest first. */
function played() {
  const all = [...results().values()].filter(({ kind }) => kind === "series").sort((a, b) => a.at - b.at);
  const latest = Object.keys(SKINS).flatMap((name) => all.filter(({ game }) => game === name).slice(-LATEST));
  return latest.map(({ game, key, outcome }) => ({ game, key, outcome }));
}

/** @returns {Promise<Record<string, Wire["SeriesGrade"]>>} */
const fetchGrades = () => request("POST", "/api/puzzle/grades", { results: played() });

/** The puzzle that was last offered, until it has a result; then a new one. @param {string} game */
async function nextKey(game) {
  await settled();
  /** @type {Record<string, string>} */
  const offered = recall("puzzles.series", {});
  if (offered[game] && !results().has(idOf(idIn(game, offered[game])))) return offered[game];
  const key = `${(await fetchGrades())[game].grade}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  remember("puzzles.series", { ...offered, [game]: key });
  return key;
}

/** @type {ScreenFunction} */
export async function showSeries(root, signal) {
  const asked = here().searchParams;
  const game = skinOr(asked.get("game")).name;
  const key = asked.get("key") ?? (await nextKey(game));
  if (signal.aborted) return;
  if (!/^\d-[0-9a-z]+$/.test(key)) return showFailure(root, t("load.unknown"));
  const id = idIn(game, key);
  const query = { game, key, language: languageOf(id) };
  replaceAddress(addressOf("series", query));
  /** @type {Wire["SeriesPuzzle"]} */
  const puzzle = await queued("GET", `/api/puzzle/series?${new URLSearchParams(query)}`, undefined, signal);
  if (signal.aborted) return;
  showPuzzle(root, signal, {
    id,
    puzzle,
    title: t("puzzle.level", puzzle),
    back: "/puzzle",
    nextLabel: t("puzzle.next"),
    next: () => go(addressOf("series", { game }), true),
  });
}

/** The front page's way into each game's series. @param {AbortSignal} signal */
export function seriesPanel(signal) {
  const list = h("ul", "puzzle-list");
  let askedAbout = "";

  /** @param {Record<string, Wire["SeriesGrade"]>} [grades] */
  function draw(grades) {
    const lines = Object.keys(SKINS).map((game) => {
      const words = [h("b", "", t(`game.${game}`)), h("span", "", grades && t("puzzle.level", grades[game]))];
      return h("li", "", h("a", { href: addressOf("series", { game }), "data-focus": game }, words, icon("next")));
    });
    refill(list, lines);
  }

  async function update() {
    const question = JSON.stringify(played());
    if (question === askedAbout) return;
    askedAbout = question;
    const grades = await fetchGrades().catch(() => null);
    if (question !== askedAbout) return;
    if (grades) draw(grades);
    else askedAbout = "";
  }

  draw();
  update();
  changes.addEventListener("change", update, { signal });
  return h("section", "panel", h("h2", "", t("puzzle.series")), h("p", "aside", t("puzzle.series_help")), list);
}
