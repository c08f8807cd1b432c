/** What the owner has done. */

import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { LongList } from "../../parts/club/long-list.js";

/** @param {Wire["Deed"]} deed */
function line({ at, kind, player, detail }) {
  const fields = { name: player, old: detail, game: kind === "ended" && t(`game.${detail}`) };
  return h("li", "", h("span", "named", t(`owner.deed_${kind}`, fields), h("small", "", when(at))));
}

/** @returns {Panel<Wire["Overview"]>} */
export function deedsPanel() {
  const list = new LongList({ name: "deeds", line, first: 5 });
  const none = h("p", "", t("owner.no_deed"));
  return {
    element: h("section", "panel", h("h2", "", t("owner.deeds")), none, list.element),
    show({ deeds }) {
      none.hidden = deeds.length > 0;
      list.show(deeds);
    },
  };
}
