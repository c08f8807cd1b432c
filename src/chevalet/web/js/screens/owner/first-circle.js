/** On a server for members only, the owner becomes the first member by creating a circle. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { inOneTabAtATime } from "../../lib/tabs.js";
import { field } from "../../lib/widgets.js";
import { isStranger } from "../../parts/members-only.js";
import { workingButton } from "../../parts/working-button.js";
import { newKey } from "../../transport/once.js";
import { ensurePlayer, me } from "../../transport/player.js";
import { askAsOwner } from "./asking.js";

/** For a server that has no circle. It stays hidden on an open one. */
export function firstCirclePanel() {
  const [circle, own] = ["circle-name", "name"].map((name) => h("input", { name, maxlength: 40, autocomplete: "off" }));
  const problem = h("p", { class: "problem", role: "alert", hidden: true }, t("first_circle.needed"));
  const key = newKey();
  async function create() {
    const empty = [circle, own].find((it) => !it.value.trim());
    problem.hidden = !empty;
    if (empty) return empty.focus();
    const name = own.value.trim();
    await inOneTabAtATime(async () => (await me()) ?? askAsOwner("POST", "/first/player", { name }));
    await ensurePlayer(name);
    const { id } = await askAsOwner("POST", "/first/circle", { name: circle.value.trim() }, { key });
    if (panel.isConnected) await go(`/c/${id}`);
  }
  const look = { type: "submit", class: "button primary large" };
  const panel = h(
    "form",
    { class: "panel first-circle", hidden: true, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    h("h2", "", t("first_circle.title")),
    h("p", "", t("first_circle.help")),
    field(t("first_circle.name"), circle),
    field(t("player.name"), own),
    problem,
    workingButton(t("first_circle.create"), t("load.working"), create, look),
  );
  panel.querySelectorAll(".field").forEach((it) => it.classList.add("name-field"));
  /** @param {Me | null} player */
  const show = (player) => ([panel.hidden, own.value] = [!isStranger(player), player?.name ?? ""]);
  if (isStranger(null)) me().then(show, () => show(null));
  return panel;
}
