/** The steps of a play, one at a time, drawn on the table for someone who is moving real pieces. */

import { withPieces } from "../../../games/mentions.js";
import { clamp, fill, h, reducedMotion } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { button, dialog } from "../../../lib/widgets.js";
import { holdTaps } from "../../../parts/hold-taps.js";
import { describeRules } from "../rules/of-a-turn.js";
import { picturesOf } from "./steps-layout.js";

/** @typedef {import("./steps-layout.js").Spot} Spot */
/**
 * `accept` is the label of the last button, and `other` that of a button that leads to another play.
 * @typedef {{title: string, accept: string, other?: string, table: Melds, steps: string[], moves: import("./steps-layout.js").TableMove[]}} Plan
 */

/** @param {Skin} skin @param {Spot} spot */
function drawSpot(skin, { cells, isTouched }) {
  const faces = cells.map((cell) => {
    const face = cell ? skin.draw(cell.code) : skin.back();
    face.classList.toggle("marked", cell?.state === "arrived");
    face.classList.toggle("gone", cell?.state === "left");
    face.classList.toggle("gap", !cell);
    return face;
  });
  const label = cells.flatMap((cell) => (cell && cell.state !== "left" ? [skin.label(cell.code)] : [])).join(", ");
  const attributes = { role: label ? "img" : null, "aria-label": label || null, "aria-hidden": !label && "true" };
  return h("span", { class: `pieces pieces-${skin.name}${isTouched ? " touched" : ""}`, ...attributes }, faces);
}

/** Scroll only if some of these are out of sight. @param {Element} frame @param {string} selector
 * @param {ScrollBehavior} behavior */
function reveal(frame, selector, behavior) {
  const boxes = [...frame.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  if (!boxes.length) return;
  const [top, bottom] = [Math.min(...boxes.map((it) => it.top)), Math.max(...boxes.map((it) => it.bottom))];
  const seen = frame.getBoundingClientRect();
  const isSeen = top >= seen.top + 2 && bottom <= seen.bottom - 2;
  const by = isSeen ? 0 : Math.min(top - seen.top - 4, (top + bottom - seen.top - seen.bottom) / 2);
  // Also when nothing is to move, since that stops a scroll that the last step began.
  frame.scrollTo({ top: frame.scrollTop + by, behavior });
}

/**
 * Open the steps. Resolves with how they were left: accepted, by going back from the first, for another play, or closed.
 * @param {import("../desk.js").Desk} desk
 * @param {Plan} plan
 * @param {number} at The step to start from.
 * @param {(at: number) => void} shown
 * @returns {Promise<"accept" | "back" | "other" | "">}
 */
export function showSteps({ skin, info, query }, { title, accept, other, table, steps, moves }, at, shown) {
  const pictures = picturesOf(table, moves, skin.loose);
  const last = steps.length - 1;
  const felt = h("div", { class: "mini-table", tabindex: 0, role: "group", "aria-label": t("solver.table") });
  const tray = h("div", { class: "steps-tray", tabindex: 0, role: "group", "aria-label": t("steps.aside") });
  const aside = h("div", "steps-aside", h("b", { "aria-hidden": "true" }, t("steps.aside")), tray);
  const sentence = h("p", { class: "steps-sentence", role: "status" });
  // The other sentences are there unseen, so that the longest sets the height and the table never changes its size.
  const others = steps.map((step) => h("p", "gap", withPieces(skin, step)));
  const count = h("b", { "aria-hidden": "true" });
  const skip = button(t("steps.skip"), () => show(last), { class: "steps-skip" });
  const back = button([icon("back"), t("steps.back")], () => (at ? show(at - 1) : box.close("back")));
  const next = button("", () => (at < last ? show(at + 1) : box.close("accept")), { class: "button primary" });

  /** @param {number} step */
  function show(step, isSmooth = !reducedMotion()) {
    at = clamp(step, 0, last);
    const place = t("steps.count", { number: at + 1, total: steps.length });
    fill(
      felt,
      pictures[at].spots.map((spot) => drawSpot(skin, spot)),
    );
    fill(tray, drawSpot(skin, pictures[at].aside));
    fill(sentence, h("span", "unseen", `${place}. `), withPieces(skin, steps[at]));
    fill(count, place);
    fill(next, at < last ? [t("steps.next"), icon("next")] : accept);
    if (at === last) {
      if (document.activeElement === skip) next.focus();
      holdTaps(next);
    }
    skip.classList.toggle("gap", at >= last - 1);
    bringIntoView(isSmooth ? "smooth" : "instant");
    shown(at);
  }

  /** @param {ScrollBehavior} behavior */
  function bringIntoView(behavior) {
    reveal(felt, ".touched", behavior);
    reveal(tray, ".marked, .gone", behavior);
  }

  const box = dialog(
    title,
    felt,
    h(
      "div",
      "steps-side",
      pictures[0].aside.cells.length > 0 && aside,
      h("div", "steps-count", count, skip),
      h("div", "steps-words", sentence, others),
      h("div", "steps-buttons", back, next),
    ),
  );
  box.classList.add("stepper", "stays");
  box.querySelector("h2")?.append(" ", h("small", "", t("facts.rules", describeRules(info, query()))));
  if (other)
    box.querySelector("header")?.after(button(other, () => box.close("other"), { class: "button other-play" }));
  box.addEventListener("keydown", ({ key }) => {
    const step = at + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0);
    if (step !== at && step in steps) show(step);
  });
  const resizing = new ResizeObserver(() => bringIntoView("instant"));
  resizing.observe(felt);
  show(at, false);
  next.focus();
  return new Promise((resolve) =>
    box.addEventListener("close", () => {
      resizing.disconnect();
      resolve(/** @type {"accept" | "back" | "other" | ""} */ (box.returnValue));
    }),
  );
}
