/** How the player did at each puzzle. A result is first kept in the browser, and waits there until the server has it:
 * for as long as the link is down, or until somebody who is no player becomes one. */

import { recall, remember } from "../../lib/storage.js";
import { queued, request } from "../../transport/api.js";
import { lastKnownPlayer, me } from "../../transport/player.js";
import { dayAt, isDay, streaks } from "./days.js";

/** @typedef {Wire["PuzzleResult"]} Result */
/** @typedef {Pick<Result, "kind" | "game" | "key">} PuzzleId */
/** A result with the turn that proves it. `player` is null if it was made by somebody who was no player.
 * @typedef {Result & {player: string | null, language?: string, after?: Melds, discard?: string | null}} Unsent */

// As many of each game as the server keeps.
const MOST = { daily: 1100, series: 100, missed: 100 };
const RETRY = 15_000;

/** Fires `change` whenever the results do, or whose they are. */
export const changes = new EventTarget();

/** @param {PuzzleId} puzzle */
export const idOf = ({ kind, game, key }) => `${kind}/${game}/${key}`;

/** @param {PuzzleId} puzzle @param {string} [language] @param {AbortSignal} [signal] @returns {Promise<Solution>} */
export function fetchSolution({ kind, game, key }, language = "en", signal) {
  return queued("GET", `/api/puzzle/solution?${new URLSearchParams({ kind, game, key, language })}`, undefined, signal);
}

const playerId = () => lastKnownPlayer()?.id ?? null;

/** @returns {Unsent[]} */
const allUnsent = () => recall("puzzles.unsent", []);

const unsent = () => allUnsent().filter(({ player }) => player === null || player === playerId());

/** @returns {Result[]} */
const stored = () => recall("puzzles.results", []);

/** Each puzzle's result, by `idOf`. The server's stands over one that it has not had yet. */
export function results() {
  return new Map([...unsent(), ...stored()].map((result) => [idOf(result), result]));
}

const summary = () => playerId() + String([...results()].map(([id, it]) => `${id} ${it.outcome} ${it.on_time}`).sort());
let announced = "";

/** A screen is not redrawn for nothing, since a tap on a link that is being replaced is lost. */
function announce() {
  if (summary() === announced) return;
  announced = summary();
  changes.dispatchEvent(new Event("change"));
}

/** @param {Result} result */
export const countsForStreak = ({ kind, on_time, outcome }) => kind === "daily" && on_time && outcome !== "given_up";

export function streak() {
  const days = new Set([...results().values()].filter(countsForStreak).map((result) => result.key));
  return { days, ...streaks(days, dayAt()) };
}

/** Note a result, unless the puzzle has one. @param {Omit<Unsent, "player">} result */
export function noteResult(result) {
  if (results().has(idOf(result))) return;
  const all = [...allUnsent(), { ...result, player: playerId() }];
  const alike = all.filter(({ kind, game }) => kind === result.kind && game === result.game);
  const surplus = alike.slice(0, -MOST[result.kind]);
  remember(
    "puzzles.unsent",
    all.filter((it) => !surplus.includes(it)),
  );
  announce();
  sendResults();
}

/** The first release kept only the last day whose tile puzzle was solved. */
export function adoptReleasedResult() {
  const day = String(recall("puzzle", ""));
  remember("puzzle", null);
  if (!isDay(day)) return;
  noteResult({ kind: "daily", game: "tiles", key: day, outcome: "solved", on_time: true, at: Date.parse(day) / 1000 });
}

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** One exchange at a time, or an old list could land on top of a new result. @template T @param {() => Promise<T>} job */
function inTurn(job) {
  const done = latest.then(job);
  latest = done.catch(() => {});
  return done;
}

/** Resolves when the exchanges that have begun are over. */
export const settled = () => latest;

/** Returns whether another may be sent. */
async function sendOldest() {
  const [player, [result]] = [playerId(), unsent()];
  if (!player || !result) return false;
  // The first release did not keep the turn, so the solver's stands in for it.
  if (!result.after && result.outcome !== "given_up") result.after = (await fetchSolution(result)).after;
  /** @type {Result | null} */
  const kept = await request("POST", "/api/me/puzzles", result).catch((error) => {
    if (error.status === 404 || error.status === 422) return null; // It never will be taken.
    throw error;
  });
  const isOther = (/** @type {Result} */ it) => idOf(it) !== idOf(result);
  if (kept && player === playerId()) remember("puzzles.results", [...stored().filter(isOther), kept]);
  const left = allUnsent().filter((it) => isOther(it) || it.player !== result.player);
  remember("puzzles.unsent", left.length ? left : null);
  announce();
  return true;
}

/** Send what waits. Whatever fails goes on waiting. */
export async function sendResults() {
  let mayGoOn = true;
  while (mayGoOn) mayGoOn = await inTurn(sendOldest).catch(() => false);
}

/** Learn what the player did on other devices. If the server does not answer, what is known here will do. */
function fetchResults() {
  const fetchAll = async () => {
    const player = playerId();
    /** @type {Wire["PuzzleResults"] | null} */
    const answer = player ? await request("GET", "/api/me/puzzles") : null;
    if (answer && player === playerId()) remember("puzzles.results", answer.results);
    announce();
  };
  return inTurn(fetchAll).catch(() => {});
}

/** Keep the browser and the server in step while a screen is shown. @param {AbortSignal} signal */
export function keepInStep(signal) {
  announced = summary();
  const exchange = () => {
    // The cookie may no longer be that of the player who was last here.
    inTurn(me).catch(() => {});
    fetchResults().then(sendResults);
  };
  const timer = setInterval(sendResults, RETRY);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("online", exchange, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || exchange(), { signal });
  exchange();
}
