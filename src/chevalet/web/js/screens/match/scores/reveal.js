/** The motion of a new result: the racks turn over, their points are counted, and the standings move.
 * The sheet holds the final result all along. This only draws over it, and leaves nothing behind. */

import { h, reducedMotion } from "../../../lib/dom.js";
import { signed } from "../../../lib/i18n.js";

/** @typedef {{delay: number, duration: number}} Beat In milliseconds, from the sheet's opening. */

const RACKS = { delay: 300, duration: 800 };
const TOTALS = { delay: 1100, duration: 600 };
const PLACES = { delay: 1500, duration: 600 };
const ONE_PIECE = 300;

/** @param {Element} within @param {string} selector */
const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {HTMLElement} rack @param {Skin} skin */
function turnOver(rack, skin) {
  all(rack, ".face").forEach((face, at, faces) => {
    const delay = RACKS.delay + ((RACKS.duration - ONE_PIECE) * at) / faces.length;
    const timing = { delay, duration: ONE_PIECE, fill: /** @type {const} */ ("backwards") };
    const back = skin.back();
    face.after(back);
    face.animate({ scale: ["0 1", "0 1", "1 1"] }, timing);
    face.parentElement?.animate({ color: ["transparent", "transparent"] }, timing);
    back.animate({ scale: ["1 1", "0 1", "0 1"] }, { ...timing, fill: "both" }).onfinish = () => back.remove();
  });
}

/** The passing figures are drawn from an attribute of a hidden element, so they are never part of the page's text.
 * @param {HTMLElement} figure @param {Beat} beat */
function count(figure, beat) {
  const [from, to] = [Number(figure.dataset.from), Number(figure.dataset.to)];
  const { effect } = figure.children[0].animate({ opacity: [0, 0] }, { ...beat, fill: "backwards" });
  const passing = figure.appendChild(h("span", { class: "passing", "aria-hidden": "true" }));
  const draw = () => {
    const progress = effect?.getComputedTiming().progress;
    if (typeof progress !== "number" || !figure.isConnected) return passing.remove();
    passing.dataset.figure = signed(Math.round(from + (to - from) * progress));
    requestAnimationFrame(draw);
  };
  draw();
}

/** Each player starts on the step that they had. @param {HTMLElement[]} players */
function changePlaces(players) {
  const boxes = players.map((it) => it.getBoundingClientRect());
  players.forEach((player, at) => {
    const [from, to] = [boxes[Number(player.dataset.was)], boxes[at]];
    const translate = [`${from.left - to.left}px ${from.bottom - to.bottom}px`, "0 0"];
    player.animate({ translate }, { ...PLACES, easing: "ease-in-out", fill: "backwards" });
  });
}

/** @param {HTMLElement} sheet @param {Skin} skin */
export function reveal(sheet, skin) {
  if (reducedMotion()) return;
  changePlaces(all(sheet, "[data-was]"));
  for (const rack of all(sheet, ".shown-rack")) turnOver(rack, skin);
  for (const figure of all(sheet, ".ranking .score")) count(figure, RACKS);
  for (const figure of all(sheet, ".standings .score")) count(figure, TOTALS);
  for (const arrow of all(sheet, ".moved")) arrow.animate({ opacity: [0, 1] }, { ...PLACES, fill: "backwards" });
}
