/** Letter tiles. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, dialog } from "../lib/widgets.js";

/** @param {string} key */
function typed(key) {
  const letter = key.normalize("NFD")[0].toUpperCase();
  return key.length === 1 && /[A-Z]/.test(letter) ? { natural: letter, joker: `(${letter})` } : null;
}

/** @returns {Promise<string | null>} */
function askFace() {
  return new Promise((resolve) => {
    /** @param {string} key */
    const choose = (key) => {
      const choice = typed(key);
      if (!choice) return;
      resolve(choice.joker);
      box.close();
    };
    const keys = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => button(letter, () => choose(letter)));
    const box = dialog(t("board.joker_letter"), h("div", "alphabet", keys));
    box.addEventListener("keydown", (event) => choose(event.key));
    box.addEventListener("close", () => resolve(null));
  });
}

/** @type {Skin} */
export const letters = {
  name: "letters",
  height: 1.2,
  pitch: 1.02,
  widest: 58,
  zoom: 1,
  joker: "?",
  sample: ["A", "B", "(C)"],
  // Only the jokers are not written as they look.
  mention: /(\([A-Z]\)|\B\?)/,
  sorts: {
    alphabet: (code) => [0, code.charCodeAt(0)],
    shuffle: () => [0, Math.random()],
  },
  follows: () => true,
  loose: (code) => (code.startsWith("(") ? "?" : code),
  scoresRacks: (rules) => rules.refill === 0,
  typed,
  askFace,

  index: (code) => h("span", "index joker", code === "?" ? "★" : [code[1], h("sup", "", "★")]),

  back: () => h("span", "face letter back"),

  draw(code) {
    if (code === "?") return h("span", "face letter joker", h("b", "", "★"));
    return code.length > 1
      ? h("span", "face letter joker", h("b", "", code[1]), h("small", "", "★"))
      : h("span", "face letter", h("b", "", code));
  },

  label(code) {
    if (code === "?") return t("piece.joker");
    return code.length > 1 ? t("piece.joker_as", { face: code[1] }) : code;
  },
};
