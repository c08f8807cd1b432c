/** Advice to try another level, when the player's results point to one. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { button, iconButton } from "../../lib/widgets.js";
import { levelKinds, levelOf, seatOnly, soloBots } from "../../parts/setup/solo-table.js";
import { advisedStep } from "./solo-results.js";

const QUIET_MILLISECONDS = 30 * 86_400_000;

/** There is none for a mixed table, or if the player has lately turned it down.
 * @param {Record<string, GameInfo>} known @param {string} game @param {MyTable[]} tables @param {() => void} answered */
export function advice(known, game, tables, answered) {
  const [ladder, [kind, ...others]] = [levelKinds(known[game]), [...new Set(soloBots(known, game))]];
  const step = others.length ? 0 : advisedStep(tables, game, kind);
  const advised = step && ladder[ladder.indexOf(kind) + step];
  const declined = `declined.${game}.${advised}`;
  if (!advised || Date.now() - recall(declined, 0) < QUIET_MILLISECONDS) return null;
  const accept = () => {
    seatOnly(known, game, advised);
    answered();
  };
  const decline = () => {
    remember(declined, Date.now());
    answered();
  };
  return h(
    "div",
    "advice",
    h("p", "", t(step > 0 ? "solo.move_up" : "solo.move_down")),
    button(t("solo.try", { name: t(`bot.${levelOf(advised)}`) }), accept),
    iconButton("close", t("solo.decline"), decline),
  );
}
