/** Playing again: the keeper starts the next sheet, and whoever is looking at this one is taken on to it. */

import { h, pause } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { button } from "../../lib/widgets.js";
import { panel } from "../../parts/club/live-page.js";
import { draftsOf } from "./round/draft.js";
import { knownGames, PATIENCE_MILLISECONDS, startSheet } from "./setup/setup.js";
import { ownSheets } from "./storage/shelf.js";
import { namesOf, whoWins } from "./words.js";

/** @typedef {import("./storage/pending.js").Shown} Shown */
/** @typedef {import("./storage/following.js").Following} Following */

/** The move that is under way, for the next sheet's page to read. `last` is the game that has ended.
 * @type {{to: string, last: Shown | null} | null} */
let move = null;

/** Nobody is led away from a game that is being played. @param {Shown} sheet */
const isLeft = ({ finished, lines }) => finished || !lines.length;

/** This device may have begun one that the server does not have yet. @param {Shown} sheet */
export function nextOf(sheet) {
  return isLeft(sheet) ? (ownSheets().find((it) => it.follows === sheet.id)?.summary.id ?? sheet.next) : null;
}

/** @param {Following} following */
async function playAgain(following) {
  // Another device may have just done so.
  const [known] = await Promise.all([knownGames(), Promise.race([following.refresh(), pause(PATIENCE_MILLISECONDS)])]);
  if (following.signal.aborted) return;
  const sheet = following.shown;
  const { id, game, rules, rounds_planned: rounds, target, turn_seconds, circle } = sheet;
  const players = namesOf(sheet).map((name, seat) => ({ name, player: sheet.players[seat].player }));
  const setup = { game, rules, rounds, target, turn_seconds, circle, players };
  await (nextOf(sheet) ? go(`/pad/${nextOf(sheet)}`) : startSheet(known, setup, { follows: id }));
}

/** @param {Following} following @param {Record<string, string>} attributes */
export function againButton(following, attributes) {
  const sheet = following.shown;
  const next = nextOf(sheet);
  if (next) return button(t("pad.to_next"), () => go(`/pad/${next}`), attributes);
  return sheet.may.again && button(t("pad.again"), () => playAgain(following), attributes);
}

/** Go on to the next sheet when one appears, and say so on arrival. Whoever opens a sheet that has one already came
 * to read it, and stays. @param {Following} following @returns {Panel<Shown>} */
export function movingOn(following) {
  const arrival = move?.to === following.id ? move : null;
  move = null;
  /** @type {boolean | null} */
  let isStaying = arrival ? false : null;
  const notice = panel(
    "pad-arrival",
    (/** @type {Shown} */ sheet) => (sheet.lines.length ? null : arrival?.last),
    (last) =>
      last && [
        h("p", { role: "status" }, t("pad.taken_on", { result: whoWins(last) })),
        h("a", { href: `/pad/${last.id}`, class: "button" }, t("pad.to_last")),
      ],
  );
  return {
    element: notice.element,
    show(sheet) {
      notice.show(sheet);
      if (following.takenAt === null) return;
      isStaying = (isStaying ?? true) && sheet.next !== null;
      const isBusy = document.querySelector("dialog") || draftsOf(sheet.id).length || sheet.waiting || sheet.unscored;
      if (!sheet.next || isStaying || isBusy || !isLeft(sheet)) return;
      move = { to: sheet.next, last: sheet.lines.length ? sheet : (arrival?.last ?? null) };
      go(`/pad/${sheet.next}`, !sheet.lines.length);
    },
  };
}
