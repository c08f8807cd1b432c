/** Who is playing on this device. The credential is in a cookie that the page cannot read, so the server is asked. */

import { isOnDevice } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadLater } from "../lib/later.js";
import { Refusal } from "../lib/refusal.js";
import { recall, remember } from "../lib/storage.js";
import { inOneTabAtATime } from "../lib/tabs.js";
import { button, dialog } from "../lib/widgets.js";
import { request } from "./api.js";

// What the server calls a player who gave no name.
const UNNAMED = ["Player", "Joueur"];
// What the browser keeps of one player's, and the next must not be shown.
const OWN_KEYS = ["puzzles.results", "puzzles.attempts", "puzzles.series"];

/** The player that the server last named to this browser. @returns {{id: string, name: string} | null} */
export const lastKnownPlayer = () => recall("player", null);

/** Keep the name that forms offer in step with the player's, or empty if they gave none.
 * @param {{id: string, name: string} | null} player */
export function notePlayer(player) {
  const before = lastKnownPlayer();
  if (player && (player.id !== before?.id || player.name !== before.name))
    remember("name", UNNAMED.includes(player.name) ? null : player.name);
  if (before && !player) remember("name", null);
  remember("player", player && { id: player.id, name: player.name });
  if (before && before.id !== player?.id) OWN_KEYS.forEach((key) => remember(key, null));
  if (player) dispatchEvent(new Event("player"));
}

/** @param {Me | null} player */
async function tellOfLinks(player) {
  if (player?.link_uses.length) (await loadLater("parts/address/link-uses.js")).showLinkUses(player);
}

/** Say so if a link from the server's owner has let another device in. */
export const checkLinkUses = () => request("GET", "/api/me").then(tellOfLinks);

/** @returns {Promise<Me | null>} Null if this device has no player. */
export async function me() {
  const player = await request("GET", "/api/me").catch((error) => {
    if (error.status === 401) return null;
    throw error;
  });
  notePlayer(player);
  if (player) remember("temporary", player.temporary_address || null);
  tellOfLinks(player).catch(() => {});
  return player;
}

/** @param {string} [name] @returns {Promise<Me>} */
async function makePlayer(name) {
  const { id } = await request("POST", "/api/players", { name });
  const player = await me();
  if (!player || player.id !== id) throw new Refusal("no_cookies", t("player.no_cookies"), 401);
  return player;
}

/** Make a player, who becomes this device's current one. The answer replaces the whole cookie, so two tabs that
 * asked at once would lose one of the players. @param {string} [name] */
export const newPlayer = (name) => inOneTabAtATime(() => makePlayer(name));

/** The same, unless another tab has made one meanwhile. @param {string} [name] */
const firstPlayer = (name) => inOneTabAtATime(async () => (await me()) ?? makePlayer(name));

/** Ask whether a new name is the player's own. A player who closes the question keeps their name.
 * @param {string} old @param {string} name @returns {Promise<boolean>} */
function isSamePerson(old, name) {
  return new Promise((resolve, reject) => {
    const same = button(t("player.same_person"), () => box.close("same"));
    const other = button(t("player.somebody_else"), () => box.close("other"), { class: "button primary" });
    const box = dialog(
      t("player.who"),
      h("p", "", t("player.other_name", { old, name })),
      h("div", "actions", same, other),
    );
    box.addEventListener("close", () => {
      if (box.returnValue) resolve(box.returnValue === "same");
      else reject(new Refusal("not_renamed", t("player.not_renamed", { name: old }), 409));
    });
  });
}

/** Return this device's player, and make one if it has none.
 * @param {string} [name] What a form holds. If it is not what the form offered, it becomes the player's name.
 * One who has a name, and a circle or a rating, is asked first, since the device may have been lent. A device that
 * hosts for itself has only one player.
 * @returns {Promise<Me>} */
export async function ensurePlayer(name) {
  const offered = lastKnownPlayer();
  const player = (offered && (await me())) || (await firstPlayer(name));
  if (!name || name === player.name || name === offered?.name) return player;
  const isKnown = !isOnDevice && (player.circles.length > 0 || Object.keys(player.ratings).length > 0);
  if (isKnown && !UNNAMED.includes(player.name) && !(await isSamePerson(player.name, name))) return newPlayer(name);
  await request("PUT", "/api/me", { name });
  notePlayer({ id: player.id, name });
  return { ...player, name };
}

/** As `ensurePlayer`, but null where the browser keeps no cookie or the server takes no more players.
 * A game can still be played then, with a token for the seat. @param {string} [name] */
export function playerIfPossible(name) {
  return ensurePlayer(name).catch((error) => {
    if (/^(no_cookies|members_only|too_many)/.test(error.reason)) return null;
    throw error;
  });
}

/** The address at which somebody signs in, and from which they come back to the one that is shown. */
export const signInAddress = () => `/me#${new URLSearchParams({ next: location.pathname + location.hash })}`;

/** The name to ask for at a seat, once there is a player: none, which means theirs, or the seat's number if they gave none.
 * @param {number} at */
export const nameAt = (at) => (recall("name", "").trim() ? undefined : t("seat.unnamed", { number: at + 1 }));
