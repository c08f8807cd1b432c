/** A player's name and face. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, dialog, toast } from "../../lib/widgets.js";
import { faceOf, FACES } from "../../parts/people/avatar.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { notePlayer } from "../../transport/player.js";
import { checkStillHere } from "./still-here.js";

/** @param {Me} player */
function faceButton(player) {
  /** @param {number} face @param {HTMLDialogElement} box */
  const choose = async (face, box) => {
    await checkStillHere(player);
    await request("PUT", "/api/me", { face });
    player.face = face;
    draw();
    box.close();
  };
  const offer = () => {
    const faces = Array.from({ length: FACES }, (_, face) =>
      button(faceOf(face), () => choose(face, box), {
        class: "face-choice",
        "aria-label": t("me.face_number", { number: face + 1 }),
        "aria-pressed": String(face === player.face),
      }),
    );
    const box = dialog(t("me.face"), h("div", "face-choices", faces));
  };
  const element = button("", offer, { class: "own-face" });
  const draw = () => fill(element, faceOf(player.face), t("me.face"));
  return draw();
}

/** @param {Me} player */
function nameForm(player) {
  const input = h("input", { name: "name", maxlength: 40, autocomplete: "nickname", value: player.name });
  const save = async () => {
    const name = input.value.trim();
    if (!name) return input.focus();
    await checkStillHere(player);
    await request("PUT", "/api/me", { name });
    player.name = name;
    notePlayer(player);
    toast(t("me.saved"));
  };
  const submit = workingButton(t("me.save"), t("load.working"), save, { type: "submit" });
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  return h("form", { class: "rename", onsubmit }, h("label", "", h("b", "", t("player.name")), input), submit);
}

/** @param {Me} player */
export const profilePanel = (player) => h("section", "panel", faceButton(player), nameForm(player));
