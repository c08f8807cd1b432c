/** The way into a circle: making one, or following its link. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go, showFailure } from "../../lib/router.js";
import { recall } from "../../lib/storage.js";
import { page } from "../../lib/widgets.js";
import { request } from "../../transport/api.js";
import { postOnce } from "../../transport/once.js";
import { ensurePlayer, me, signInAddress } from "../../transport/player.js";
import { form, textField } from "./forms.js";
import { keepInvite, keptInvite } from "./kept-invites.js";

const LINK_IS_NO_GOOD = ["wrong_invite", "removed_from_circle", "members_only"];

/** The others have to tell who this is, so here a name is needed. */
const ownNameField = () =>
  textField("name", t("player.name"), { value: recall("name", ""), ifEmpty: t("circle.own_name_needed") });

/** @param {HTMLElement} root @param {AbortSignal} signal */
function showCreation(root, signal) {
  const name = textField("circle-name", t("circle.name"), { ifEmpty: t("circle.name_needed") });
  const own = ownNameField();
  async function create() {
    if (!name.check() || !own.check()) return;
    await ensurePlayer(own.value());
    const created = await postOnce("circle", "/api/circles", { name: name.value() });
    if (!signal.aborted) await go(`/c/${created.id}`, true);
  }
  const content = form([h("p", "", t("circle.pitch")), name.element, own.element], t("circle.create"), create);
  fill(root, page(t("circle.new"), h("section", "panel", content)));
}

/** @param {HTMLElement} root @param {AbortSignal} signal @param {string} invite @param {boolean} isSignedIn */
function showInvitation(root, signal, invite, isSignedIn) {
  const own = ownNameField();
  async function join() {
    if (!own.check()) return;
    const joined = await ensurePlayer(own.value())
      .then(() => request("POST", "/api/circles/join", { invite }))
      .catch((error) => {
        if (!LINK_IS_NO_GOOD.includes(error.reason)) throw error;
        showFailure(root, error.message);
      });
    if (!joined) return;
    if (keptInvite(joined.id)?.invite !== invite) keepInvite(joined.id, { invite });
    if (!signal.aborted) await go(`/c/${joined.id}`, true);
  }
  const content = form([h("p", "", t("circle.invited_help")), own.element], t("circle.join"), join);
  const comeBack = [
    h("h2", "", t("circle.already")),
    h("p", "", t("circle.already_help")),
    h("a", { href: signInAddress(), class: "button" }, t("circle.find_player")),
  ];
  const panels = [h("section", "panel", content), !isSignedIn && h("section", "panel", comeBack)];
  fill(root, page(t("circle.invited"), panels));
}

/** @type {ScreenFunction} */
export async function entranceScreen(root, signal) {
  const invite = new URLSearchParams(location.hash.slice(1)).get("join");
  const player = await me();
  if (signal.aborted) return;
  if (!invite) return showCreation(root, signal);
  // Members go on using the link that brought them.
  const own = player?.circles.find((it) => keptInvite(it.id)?.invite === invite);
  if (own) await go(`/c/${own.id}`, true);
  else showInvitation(root, signal, invite, player !== null);
}
