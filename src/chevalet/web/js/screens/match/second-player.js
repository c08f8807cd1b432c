/** A private link that is opened by a player who has another seat at that table. */

import { t } from "../../lib/i18n.js";
import { confirmed } from "../../lib/widgets.js";
import { claim } from "../../transport/claim.js";
import { newPlayer } from "../../transport/player.js";

/** One player cannot hold two seats at a table, but one device can hold two players.
 * @param {string} id @param {string} token @param {string | undefined} name @param {AbortSignal} signal */
export async function offerSecondPlayer(id, token, name, signal) {
  const text = t("seat.second_help", { name });
  if (!(await confirmed(t("seat.second_title"), text, t("seat.second_add"), signal))) return [t("seat.link_unused")];
  await newPlayer(name);
  await claim(id, token);
  return [];
}
