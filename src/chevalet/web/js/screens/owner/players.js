/** Who has played lately, and renaming, barring or recovering one of them. */

import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { button, confirmed, dialog, field, guarded, toast } from "../../lib/widgets.js";
import { LongList } from "../../parts/club/long-list.js";
import { named } from "../../parts/club/rankings.js";
import { faceOf } from "../../parts/people/avatar.js";
import { askAsOwner } from "./asking.js";
import { showLinkFor } from "./sign-in-link.js";

/** @typedef {Wire["KnownPlayer"]} Known */

/** @param {string} name Part of one, or an id. @returns {Promise<Known[]>} */
const find = async (name) => (await askAsOwner("GET", `/players?${new URLSearchParams({ name })}`)).players;

/** Enough to tell apart two who have one name. @param {Known} player */
function portrayal({ name, face, seen_at: at, games, circles, barred }) {
  const about = [t("owner.seen_at", { when: when(at) }), t("owner.games", { count: games }), ...circles];
  return [h("span", "portrait", faceOf(face)), named(name, barred && t("owner.barred"), ...about)];
}

/** @param {Known} player @param {() => Promise<unknown>} changed */
function manage(player, changed) {
  const { id, name, barred } = player;
  /** @param {object} change @param {string} done */
  async function send(change, done) {
    await askAsOwner("PUT", `/players/${id}`, change).finally(changed);
    box.close();
    toast(done);
  }
  async function bar() {
    if (await confirmed(t("owner.bar"), t("owner.bar_help", { name }), t("owner.bar_yes")))
      await send({ barred: true }, t("owner.deed_barred", { name }));
  }
  const unbar = () => send({ barred: false }, t("owner.deed_unbarred", { name }));
  const input = h("input", { name: "name", value: name, maxlength: 40, autocomplete: "off" });
  const rename = () => send({ name: input.value }, t("owner.deed_renamed", { old: name, name: input.value }));
  const nameField = field(t("owner.name"), input);
  nameField.classList.add("name-field");
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  const box = dialog(
    t("owner.player"),
    h("div", "member-shown", portrayal(player)),
    h("form", { class: "club-form", onsubmit }, nameField, button(t("owner.rename"), rename, { type: "submit" })),
    button(t("owner.recover"), () => showLinkFor(player, changed)),
    barred ? button(t("owner.unbar"), unbar) : button(t("owner.bar"), bar, { class: "button danger" }),
  );
}

/** @param {() => Promise<void>} changed */
export function playersPanel(changed) {
  async function refresh() {
    const sought = search.value;
    const found = await find(sought);
    if (sought !== search.value) return;
    none.hidden = found.length > 0;
    list.show(found);
  }
  /** @param {Known} player */
  const open = (player) => manage(player, () => Promise.all([refresh(), changed()]));
  /** @param {Known} player */
  function line(player) {
    const attributes = { class: "choice", "data-focus": `player-${player.id}` };
    return h(
      "li",
      "",
      button([portrayal(player), icon("next")], () => open(player), attributes),
    );
  }
  const label = t("people.search");
  const oninput = () => guarded(refresh)();
  const search = h("input", { type: "search", placeholder: label, "aria-label": label, maxlength: 40, oninput });
  const list = new LongList({ name: "known-players", line, first: 6 });
  const none = h("p", { role: "status" }, t("owner.no_player"));
  return {
    element: h("section", "panel", h("h2", "", t("owner.players")), search, none, list.element),
    refresh,
    /** @param {string} id */
    async actOn(id) {
      const [player] = await find(id);
      if (player) open(player);
      else toast(t("owner.no_player"));
    },
  };
}
