/** A screen may outlive its player: another tab can put somebody else in their place. */

import { t } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";
import { show } from "../../lib/router.js";
import { me } from "../../transport/player.js";

/** Call it before acting for the player on the screen. It refuses, and shows the screen again, if they have gone.
 * @param {Me} player */
export async function checkStillHere({ id }) {
  if ((await me())?.id === id) return;
  await show();
  throw new Refusal("other_player", t("me.changed"), 409);
}
