/** The turns of the player's own games on which they could have gone out. */

import { here } from "../../lib/address.js";
import { when } from "../../lib/dates.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { go } from "../../lib/router.js";
import { button } from "../../lib/widgets.js";
import { queued, request } from "../../transport/api.js";
import { lastKnownPlayer } from "../../transport/player.js";
import { addressOf, isOpen, labelled, states } from "./marks.js";
import { showPuzzle } from "./play.js";
import { changes, settled } from "./results.js";

// A search costs solver time, of which the player needs some for the puzzles themselves.
const ROUNDS_AT_A_TIME = 6;
const FIRST_SHOWN = 4;

/** @param {Pick<Wire["ListedChance"], "game" | "key">} chance */
const idOfChance = ({ game, key }) => ({ kind: /** @type {const} */ ("missed"), game, key });

/** @type {ScreenFunction} */
export async function showChance(root, signal) {
  const key = here().searchParams.get("key") || "none";
  /** @type {Wire["MissedPuzzle"]} */
  const puzzle = await request("GET", `/api/me/missed-chances/${encodeURIComponent(key)}`);
  if (signal.aborted) return;
  showPuzzle(root, signal, {
    id: idOfChance(puzzle),
    puzzle,
    title: t("puzzle.your_game", { when: when(puzzle.played_at) }),
    back: "/puzzle",
    nextLabel: t("puzzle.more"),
    next: () => go("/puzzle"),
  });
}

/** @param {AbortSignal} signal */
export function chancesPanel(signal) {
  const body = h("div", "stack");
  /** @type {Wire["MissedChances"]} */
  let found = { chances: [], more: false };
  let [isSearching, showsAll, problem] = [true, false, ""];

  function showAll() {
    showsAll = true;
    draw();
  }

  function draw() {
    const stateOf = states();
    const all = found.chances.map((chance) => ({ ...chance, state: stateOf(idOfChance(chance)) }));
    all.sort((a, b) => Number(isOpen(b.state)) - Number(isOpen(a.state)));
    const lines = all.slice(0, showsAll ? Infinity : FIRST_SHOWN).map(({ game, key, played_at, lay, state }) => {
      const details = t("puzzle.to_lay", { when: when(played_at), pieces: t(`count.${game}`, { count: lay }) });
      const name = h("b", "", t(`game.${game}`), h("small", "", details));
      return h("li", "", h("a", { href: addressOf("missed", { key }) }, name, labelled(state), icon("next")));
    });
    const isEmpty = !all.length && !isSearching && !found.more && !problem;
    fill(
      body,
      lines.length > 0 && h("ul", "puzzle-list", lines),
      lines.length < all.length && button(t("puzzle.all", { count: all.length }), showAll),
      isEmpty && [h("p", "", t("puzzle.no_chances")), h("a", { class: "button", href: "/" }, t("puzzle.play_a_game"))],
      isSearching && h("p", { role: "status" }, t("puzzle.searching")),
      problem !== "" && h("p", "problem", problem),
      !isSearching && (found.more || problem !== "") && button(t("puzzle.search"), search),
    );
  }

  async function search() {
    [isSearching, problem] = [true, ""];
    draw();
    await settled();
    try {
      if (lastKnownPlayer()) found = await request("GET", "/api/me/missed-chances");
      for (let round = 0; round < ROUNDS_AT_A_TIME && found.more && !signal.aborted; round++) {
        draw();
        found = await queued("POST", "/api/me/missed-chances", undefined, signal);
      }
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
    }
    isSearching = false;
    draw();
  }

  search();
  changes.addEventListener("change", draw, { signal });
  return h("section", "panel", h("h2", "", t("puzzle.missed")), h("p", "aside", t("puzzle.missed_help")), body);
}
