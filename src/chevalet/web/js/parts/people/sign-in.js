/** Signing in with a phrase or a code, and the question that keeps a person from becoming a second player. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { remember } from "../../lib/storage.js";
import { inOneTabAtATime } from "../../lib/tabs.js";
import { button, dialog } from "../../lib/widgets.js";
import { request } from "../../transport/api.js";
import { postOnce } from "../../transport/once.js";
import { me } from "../../transport/player.js";
import { codeForm } from "../code-form.js";

// Counted without spaces and dashes. Every phrase is longer, and every code shorter.
const LONGEST_CODE = 14;
const PHRASE_LINES = 3;

/** A code or a link works once, so a second try has the key of the first. A phrase is never stored.
 * @param {{code: string} | {link: string} | {recovery: string}} secret */
export async function signIn(secret) {
  await inOneTabAtATime(() =>
    "recovery" in secret ? request("POST", "/api/sessions", secret) : postOnce("sign-in", "/api/sessions", secret),
  );
  const player = await me();
  if ("recovery" in secret && player?.temporary_address) remember(`has_phrase.${player.id}`, true);
  return player;
}

/** @param {(player: Me | null) => unknown} signedIn */
export function signInForm(signedIn) {
  /** @param {string} typed */
  const send = async (typed) => {
    const isPhrase = typed.replace(/[^\p{L}\p{N}]/gu, "").length > LONGEST_CODE;
    await signedIn(await signIn(isPhrase ? { recovery: typed } : { code: typed }));
  };
  return [h("p", "", t("sign_in.help")), codeForm(t("sign_in.secret"), t("sign_in.submit"), send, PHRASE_LINES)];
}

/** Let somebody sign in before they take a seat. Return false if they close the question instead.
 * @param {string} name The seat's. @param {AbortSignal} signal @returns {Promise<boolean>} */
export function askIfKnown(name, signal) {
  return new Promise((resolve) => {
    const goOn = () => box.close("answered");
    const asNew = button(t("sign_in.as_new"), goOn, { class: "button wide" });
    const box = dialog(t("sign_in.title"), h("p", "", t("sign_in.seat_of", { name })), signInForm(goOn), asNew);
    box.addEventListener("close", () => resolve(box.returnValue === "answered"));
    signal.addEventListener("abort", () => box.close());
  });
}
