/** The door to playing with other people, and the ways that it leads to. */

import { isOnDevice } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { button, dialog } from "../../lib/widgets.js";
import { codeForm } from "../../parts/code-form.js";
import { request } from "../../transport/api.js";
import { captioned } from "./captioned.js";
import { object, togetherScene } from "./pictures.js";

export function askForCode() {
  /** @param {string} typed */
  const find = async (typed) => {
    // A slash or a dot would change the address that is asked for.
    const code = typed.replace(/[^\p{L}\p{N}]/gu, "") || "-";
    const { id } = await request("GET", `/api/codes/${encodeURIComponent(code)}`);
    if (box.open) await go(`/t/${id}`);
  };
  const box = dialog(t("ways.code"), h("p", "", t("code.help")), codeForm(t("code.label"), t("code.find"), find));
  box.querySelector("input")?.focus();
}

/** @param {string} name @param {string} picture @param {string | (() => void)} target An address, or what to do. */
function way(name, picture, target) {
  const [face, look] = [object(picture), { class: "button way" }];
  const control = typeof target === "string" ? h("a", { ...look, href: target }, face) : button(face, target, look);
  return captioned(control, t(`ways.${name}`), t(`way_help.${name}`));
}

function elsewhere() {
  if (!isOnDevice)
    return [way("friends", "letter", "/new"), way("code", "telephone", askForCode), way("circle", "cup", "/c")];
  return "server" in document.documentElement.dataset
    ? way("server", "letter", "../")
    : h("p", "", t("home.elsewhere"));
}

export function togetherDoor() {
  const open = () => dialog(t("doors.together"), way("shared", "tablet", "/together"), elsewhere());
  const door = button(togetherScene(), open, { class: "door door-together", "aria-haspopup": "dialog" });
  return captioned(door, t("doors.together"), t("doors.together_help"));
}
