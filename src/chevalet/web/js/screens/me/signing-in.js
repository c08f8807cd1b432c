/** Becoming another player on this device: a new one, one who has a code or a phrase, or one who was here before. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { button, dialog, toast } from "../../lib/widgets.js";
import { codeForm } from "../../parts/code-form.js";
import { isStranger } from "../../parts/members-only.js";
import { faceOf } from "../../parts/people/avatar.js";
import { signIn, signInForm } from "../../parts/people/sign-in.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { me, newPlayer } from "../../transport/player.js";
import { mergeButton, offerMerge } from "./merging.js";

/** @param {Me | null} player */
async function welcome(player) {
  if (!player) return toast(t("player.no_cookies"));
  const next = new URLSearchParams(location.hash.slice(1)).get("next") ?? "";
  await go(/^\/(c|t|puzzle|tournament|me\/statistics)\b/.test(next) ? next : "/", true);
  toast(t("me.welcome", { name: player.name }));
}

/** Somebody who signs in where a player of their name was made has most likely made that one by mistake.
 * @param {Me | null} player @param {Profile[]} newcomers Others here who may be such a mistake, whatever their name. */
export async function welcomeBack(player, newcomers = []) {
  const twin =
    player?.others.find((it) => !it.name.localeCompare(player.name, undefined, { sensitivity: "base" })) ??
    newcomers[0];
  document.querySelectorAll("dialog").forEach((it) => it.close());
  if (player && twin) await offerMerge(player, twin).catch((error) => toast(error.message));
  await welcome(player);
}

function newPlayerForm() {
  const form = codeForm(t("player.name"), t("me.create"), async (name) => welcome(await newPlayer(name)));
  Object.assign(form.querySelector("input") ?? {}, { name: "name", maxLength: 40, autocapitalize: "words" });
  return form;
}

/** @param {Profile} other One of this device's players. */
export async function switchTo({ id }) {
  await request("POST", "/api/me/switch", { id });
  await welcome(await me());
}

/** @param {Profile} other */
function playerButton(other) {
  return button([faceOf(other.face), h("bdi", "", other.name)], () => switchTo(other), {
    class: "button other-player",
  });
}

/** For a device with no current player. It may still have others, after one has signed out. */
export async function newcomerPanels() {
  /** @type {Wire["PlayersHere"]} */
  const { players } = await request("GET", "/api/sessions");
  const toBegin = isStranger(null)
    ? h("p", "", t("members.new_here"))
    : [h("p", "", t("me.new_help")), newPlayerForm()];
  return [
    players.length > 0 && h("section", "panel", h("h2", "", t("player.who")), players.map(playerButton)),
    h("section", "panel", h("h2", "", t("sign_in.title")), signInForm(welcomeBack)),
    h("section", "panel", h("h2", "", t("me.new_here")), toBegin),
  ];
}

/** It takes a tap, so that neither a link's preview nor somebody else's link signs a device in unasked.
 * @param {string} code @param {Me | null} player */
export function scannedCodePanel(code, player) {
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const accept = () =>
    signIn({ code })
      .then(welcomeBack)
      .catch((error) => {
        [problem.textContent, problem.hidden] = [error.message, false];
      });
  return h(
    "section",
    "panel",
    h("h2", "", t("me.scanned")),
    h("p", "", t("me.scanned_help")),
    player && h("p", "", t("me.scanned_other", { name: player.name })),
    problem,
    workingButton(t("sign_in.submit"), t("load.working"), accept, { class: "button primary large" }),
    button(t("app.cancel"), () => go("/me", true)),
  );
}

/** @param {Me} player */
export function switchingPanel(player) {
  /** @param {string} title @param {() => Child} form */
  const asking = (title, form) => button(title, () => dialog(title, form()).querySelector("label")?.control?.focus());
  return h(
    "section",
    "panel",
    h("h2", "", t("me.switch")),
    h("p", "", t("me.switch_help")),
    player.others.map(playerButton),
    h(
      "div",
      "actions",
      !isStranger(player) && asking(t("me.add_player"), newPlayerForm),
      asking(t("me.sign_in_other"), () => signInForm(welcomeBack)),
      mergeButton(player),
    ),
  );
}
