/** The lobby's panel of rules: only those that differ from the usual ones. */

import { h, refill } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { loadLater } from "../../../lib/later.js";
import { button } from "../../../lib/widgets.js";
import { rulesInForce, unusualRules } from "../../../parts/setup/rules-in-force.js";
import { games } from "../../../transport/api.js";

/** @param {GameInfo} info @param {View} view */
function differences({ presets, by_seats: bySeats }, { setup, seats }) {
  const list = unusualRules(setup, { ...presets.classic, ...bySeats.find((it) => it.seats === seats.length)?.rules });
  return list.children.length ? [h("p", "", t("lobby.usual_with")), list] : h("p", "", t("preset.classic_help"));
}

/** @param {import("../../../transport/connection.js").Connection} connection @param {AbortSignal} signal
 * @param {() => void} changed */
export function rulesPanel(connection, signal, changed) {
  const panel = h("section", "panel lobby-rules");
  /** Undefined until the usual rules have come. If they cannot be had, it is null, and all the rules are listed.
   * @type {Record<string, GameInfo> | null | undefined} */
  let known;
  let shown = "";
  const edit = async () => {
    /** @type {typeof import("./rules-editor.js")} */
    const { editRules } = await loadLater("screens/match/lobby/rules-editor.js");
    await editRules(connection, signal);
  };
  const draw = () => {
    const { view } = connection;
    const wanted = JSON.stringify([view.setup, view.seats.length, view.may.configure, typeof known]);
    if (wanted === shown) return;
    shown = wanted;
    const rules = known ? differences(known[view.game], view) : known === null && rulesInForce(view.setup);
    const change = view.may.configure && button(t("lobby.change"), edit, { "data-focus": "edit" });
    refill(panel, h("h2", "", t(`game.${view.game}`)), rules, change);
    changed();
  };
  games()
    .catch(() => null)
    .then((it) => {
      known = it;
      draw();
    });
  connection.on("view", draw, signal);
  draw();
  return panel;
}
