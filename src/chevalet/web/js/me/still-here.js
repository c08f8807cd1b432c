/** A screen may outlive its player: another tab can put somebody else in their place. */

import { Refusal } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { show } from "../lib/router.js";
import { me } from "../parts/player.js";

/** Call it before acting for the player on the screen. It refuses, and shows the screen again, if they have gone.
 * @param {Me} player */
export async function checkStillHere({ id }) {
  if ((await me())?.id === id) return;
  await show();
  throw new Refusal("other_player", t("me.changed"), 409);
}
