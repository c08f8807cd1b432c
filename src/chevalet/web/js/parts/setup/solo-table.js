/** The table that "Play now" deals at each game: its bots, and how long and how fast it is played. */

import { clamp } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { lastSetup, usualSetup } from "./saved-setup.js";

const NEWCOMERS_BOTS = ["bot:level2", "bot:level2"];

/** @param {GameInfo} info */
export const levelKinds = ({ levels }) => levels.map((it) => `bot:${it.name}`);

/** @param {string} kind */
export const levelOf = (kind) => kind.slice("bot:".length);

/** @param {string} game */
export const hasChosenBots = (game) => recall(`bots.${game}`, null) !== null;

/** The kinds of the other seats. @param {Record<string, GameInfo>} known @param {string} game @returns {string[]} */
export function soloBots(known, game) {
  const saved = recall(`bots.${game}`, NEWCOMERS_BOTS).filter((it) => levelKinds(known[game]).includes(it));
  const bots = saved.length ? saved : NEWCOMERS_BOTS;
  return withCount(bots, clamp(bots.length, 1, Math.max(...known[game].seats) - 1));
}

/** More bots are like the last one. @param {string[]} bots @param {number} count */
export const withCount = (bots, count) => Array.from({ length: count }, (_, at) => bots[Math.min(at, bots.length - 1)]);

/** @param {string} game @param {string[]} bots */
export const rememberBots = (game, bots) => remember(`bots.${game}`, bots);

/** Give every bot's seat to one level. @param {Record<string, GameInfo>} known @param {string} game @param {string} kind */
export const seatOnly = (known, game, kind) => rememberBots(game, withCount([kind], soloBots(known, game).length));

/** The player's house rules, but not the length or the timer that they chose for a table of friends.
 * @param {Record<string, GameInfo>} known @param {string} game @returns {Setup} */
export function soloSetup(known, game) {
  return { ...usualSetup(known, game), ...recall(`solo_setup.${game}`, {}), rules: lastSetup(known, game).rules };
}

/** @param {Setup} setup */
export function rememberSoloSetup({ game, rounds, target, turn_seconds, bot_seconds, hints, rated }) {
  remember(`solo_setup.${game}`, { rounds, target, turn_seconds, bot_seconds, hints, rated });
}
