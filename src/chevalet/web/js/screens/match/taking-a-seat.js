/** The ways in which a seat comes to this device: by a private link, or from an earlier visit. */

import { here } from "../../lib/address.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { replaceAddress } from "../../lib/router.js";
import { keepSeat, seats } from "../../lib/storage.js";
import { request } from "../../transport/api.js";
import { claim, claimStoredSeats } from "../../transport/claim.js";
import { forgetRequest, postOnce, unanswered } from "../../transport/once.js";
import { me, playerIfPossible } from "../../transport/player.js";

/** @typedef {import("../../lib/refusal.js").Refusal} Refusal */

/** Without a player, the token in the answer is the only hold on the seat. @param {string} id @param {unknown} body */
export async function joinWithoutPlayer(id, body) {
  keepSeat(id, (await postOnce(`join.${id}`, `/api/tables/${id}/join`, body)).token);
}

/** The seat of a token. There is none if the token is dead, perhaps by this device's own first try.
 * @param {string} id @param {string} token @returns {Promise<Seat | undefined>} */
async function seatOf(id, token) {
  try {
    const view = await request("GET", `/api/tables/${id}?detail=1`, undefined, token);
    return view.seats[view.you];
  } catch (error) {
    if (/** @type {Refusal} */ (error).reason !== "wrong_token") throw error;
  }
}

/** Return what to tell the player. @param {string} id @param {string} token @param {AbortSignal} signal */
async function followPrivateLink(id, token, signal) {
  if (token === seats()[id]) return [];
  const seat = await seatOf(id, token);
  const name = seat?.name ?? undefined;
  // A guest's own link has no player behind it to be kept.
  if (name && seat && (seat.face !== null || seat.relinks) && !(await me())) {
    /** @type {typeof import("../../parts/people/sign-in.js")} */
    const { askIfKnown } = await loadLater("parts/people/sign-in.js");
    if (!(await askIfKnown(name, signal))) return [t("seat.link_later")];
  }
  const player = (await me()) ?? (name && (await playerIfPossible(name)));
  if (!player) {
    if (name && seats()[id]) return [t("seat.link_unused")];
    keepSeat(id, (await postOnce(`move.${id}`, `/api/tables/${id}/token`, undefined, token)).token);
    return [];
  }
  try {
    await claim(id, token);
    return [];
  } catch (error) {
    if (/** @type {Refusal} */ (error).reason !== "already_seated") throw error;
    return (await loadLater("screens/match/second-player.js")).offerSecondPlayer(id, token, name, signal);
  }
}

/** Settle which seat this device has, before the match is shown. Return what to tell the player.
 * A private link has its token in the fragment, which no server sees. @param {string} id @param {AbortSignal} signal */
export async function arrive(id, signal) {
  const token = new URLSearchParams(here().hash.slice(1)).get("seat");
  const earlier = unanswered(`join.${id}`);
  // Whatever fails here is tried again at the next visit.
  if (earlier) await joinWithoutPlayer(id, earlier.body).catch(() => {});
  // The player may have found, under "My tables", the match whose answer was lost. The next one must be new.
  forgetRequest("create");
  if (!token)
    return claimStoredSeats([id]).then(
      () => [],
      () => [],
    );
  // If the server cannot be asked, the link stays in the address and can be tried again.
  if (token !== seats()[id]) await claimStoredSeats([id]);
  const told = await followPrivateLink(id, token, signal).catch((error) => {
    if (error.reason === "no_such_table") return [];
    if (error.reason !== "wrong_token") throw error;
    return [t("table.link_used")];
  });
  if (!signal.aborted) replaceAddress(`/t/${id}`);
  return told;
}
