/** The links that bring players back, after a change of address or the loss of a device. */

import { when } from "../../lib/dates.js";
import { fill, h, pause } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/widgets.js";
import { faceOf } from "../../parts/people/avatar.js";
import { askAsOwner } from "./asking.js";
import { showLinkFor } from "./sign-in-link.js";

const LOOK_EVERY = 3000;

/** A line keeps its place and its button when its player comes back. @param {Wire["RecentPlayer"]} player
 * @param {() => Promise<void>} changed */
function line(player, changed) {
  const about = h("small", "", t("welcome_back.seen", { when: when(player.seen_at) }));
  const showLink = async () => {
    await showLinkFor(player, changed);
    if (!about.firstElementChild) about.textContent = t("welcome_back.made");
  };
  const label = h("span", "holder", h("b", "", h("bdi", "", player.name)), about);
  const action = button(t("welcome_back.link"), showLink, { "aria-description": player.name });
  const noteReturn = () => fill(about, h("b", "", `✓ ${t("welcome_back.back")}`));
  return { element: h("li", "", faceOf(player.face), label, action), noteReturn };
}

/** The panel is hidden and empty unless the address is new. @param {AbortSignal} signal
 * @param {() => Promise<void>} changed */
export function welcomeBackPanel(signal, changed) {
  const panel = h("section", { class: "panel new-address", hidden: true });
  const count = h("b", { role: "status" });

  async function follow() {
    /** @type {Map<string, ReturnType<typeof line>> | undefined} */
    let lines;
    for (; !signal.aborted; await pause(LOOK_EVERY, signal)) {
      const found = await askAsOwner("GET", "/address", undefined, { signal }).catch((error) => error);
      if (found.isUnsure || found.status === 429) continue;
      /** @type {Wire["NewAddress"]} */
      const { url, players } = found;
      if (!url || !players.length) return;
      if (!lines) {
        lines = new Map(players.map((it) => [it.id, line(it, changed)]));
        const help = h("p", "", t("welcome_back.help", { address: url }));
        const list = [...lines.values()].map((it) => it.element);
        fill(panel, h("h2", "", t("welcome_back.title")), help, count, h("ul", "returning", list)).hidden = false;
      }
      const back = players.filter((it) => it.is_back);
      for (const { id } of back) lines.get(id)?.noteReturn();
      const text = t("welcome_back.count", { back: back.length, all: players.length });
      if (count.textContent !== text) count.textContent = text;
    }
  }

  follow();
  return panel;
}
