/** Challenging a member, and the challenges that this member has made or received. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { button, dialog } from "../../lib/widgets.js";
import { challengeCard } from "../../parts/challenges.js";
import { redrawer } from "../../parts/club/live-page.js";
import { savedSetup } from "../../parts/setup/saved-setup.js";
import { workingButton } from "../../parts/working-button.js";
import { postOnce } from "../../transport/once.js";

/** @param {Record<string, GameInfo>} known @param {Circle} circle @param {Wire["Member"]} member */
function askForPace(known, { id, setup }, member) {
  /** @param {boolean} slow */
  async function send(slow) {
    const made = await postOnce("challenge", `/api/circles/${id}/challenges`, { player: member.id, slow });
    if (box.open) await go(`/t/${made.id}`);
  }
  /** @param {boolean} slow @param {string} label @param {string} help */
  const pace = (slow, label, help) => {
    const look = slow === member.here ? "button large" : "button large primary";
    return h(
      "div",
      "pace",
      workingButton(label, t("load.working"), () => send(slow), { class: look }),
      h("small", "", help),
    );
  };
  const game = t(`game.${savedSetup(known, setup).game}`);
  const box = dialog(
    t("challenge.whom", { name: member.name }),
    h("p", "", t(setup ? "challenge.own_rules" : "challenge.usual_rules", { game })),
    pace(false, t("challenge.live"), t("challenge.live_help")),
    pace(true, t("challenge.slow"), t("challenge.slow_help")),
  );
}

/** @param {Record<string, GameInfo>} known @param {() => Circle} latest @param {Wire["Member"]} member */
export function challengeButton(known, latest, member) {
  const attributes = { "aria-label": t("challenge.whom", member), "data-focus": `challenge-${member.id}` };
  return button(t("challenge.make"), () => askForPace(known, latest(), member), attributes);
}

/** @param {() => Promise<void>} changed @param {AbortSignal} signal @returns {Panel<Circle>} */
export function challengesPanel(changed, signal) {
  const element = h("div", "stack");
  const redraw = redrawer(element);
  return {
    element,
    show({ challenges }) {
      redraw(challenges, () => challenges.map((it) => challengeCard(it, changed, signal)));
      element.hidden = !challenges.length;
    },
  };
}
