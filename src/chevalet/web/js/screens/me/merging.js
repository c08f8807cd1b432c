/** Making one player of two on this device who are the same person. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { show } from "../../lib/router.js";
import { inOneTabAtATime } from "../../lib/tabs.js";
import { button, confirmed, dialog, toast } from "../../lib/widgets.js";
import { faceOf } from "../../parts/people/avatar.js";
import { request } from "../../transport/api.js";
import { me } from "../../transport/player.js";
import { checkStillHere } from "./still-here.js";

/** Return whether it was done. @param {Me} player @param {Profile} other */
export async function offerMerge(player, other) {
  const help = t("me.merge_help", { one: player.name, other: other.name });
  if (!(await confirmed(t("me.merge_title"), help, t("me.merge_yes")))) return false;
  await checkStillHere(player);
  await inOneTabAtATime(() => request("POST", "/api/me/merge", { id: other.id }));
  await me();
  return true;
}

/** @param {Me} player */
export function mergeButton(player) {
  const choose = () => {
    /** @param {Profile} other */
    const merge = async (other) => {
      box.close();
      if (!(await offerMerge(player, other))) return;
      await show();
      toast(t("me.merged"));
    };
    const choices = player.others.map((it) =>
      button([faceOf(it.face), h("bdi", "", it.name)], () => merge(it), { class: "button other-player" }),
    );
    const box = dialog(t("me.merge"), h("p", "", t("me.merge_which", { name: player.name })), choices);
  };
  return player.others.length > 0 && button(t("me.merge"), choose);
}
