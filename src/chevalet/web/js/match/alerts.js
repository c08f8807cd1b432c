/** Telling a player that they are wanted. */

import { sound } from "../lib/sound.js";

/** Show in the tab's title what the player is wanted for, and ring if that is new. @param {string | null} reason */
export function call(reason, mayRing = true) {
  const title = reason ? `● ${reason} · Chevalet` : "Chevalet";
  if (reason && mayRing && title !== document.title) sound("turn");
  document.title = title;
}
