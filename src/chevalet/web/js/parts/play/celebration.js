/** A win is an occasion. */

import { h, reducedMotion } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";

const COLOURS = ["#f6c445", "#e5484d", "#4fc3ff", "#8fe6a8", "#fffaf0", "#c9a4ee"];
const SCRAPS = 60;
const MILLISECONDS = 4200;

/** @param {HTMLElement} over */
export function celebrate(over) {
  sound("win");
  if (reducedMotion()) return;
  const scraps = Array.from({ length: SCRAPS }, (_, at) => {
    const scrap = h("i");
    Object.assign(scrap.style, { left: `${Math.random() * 100}%`, background: COLOURS[at % COLOURS.length] });
    const fall = `translate(${(Math.random() - 0.5) * 160}px, 105vh) rotate(${(Math.random() - 0.5) * 1400}deg)`;
    const timing = { duration: 2000 + Math.random() * 1200, delay: Math.random() * 900, easing: "ease-in" };
    scrap.animate({ transform: ["none", fall] }, timing);
    return scrap;
  });
  const confetti = over.appendChild(h("div", { class: "confetti", "aria-hidden": "true" }, scraps));
  setTimeout(() => confetti.remove(), MILLISECONDS);
}
