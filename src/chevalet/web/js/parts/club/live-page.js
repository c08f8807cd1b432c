/** A screen of panels that follows one thing on the server: a circle or a tournament. */

import { fill, h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { showFailure } from "../../lib/router.js";
import { request } from "../../transport/api.js";
import { signInAddress } from "../../transport/player.js";
import { isShutOut, poll } from "../../transport/polling.js";
import { holdTaps } from "../hold-taps.js";

const NUDGE = 12;

/** Return a function that refills an element, unless it shows that data already. @param {Element} element */
export function redrawer(element) {
  /** @type {string | undefined} */
  let shown;
  /** @param {unknown} data @param {() => Child} draw */
  return (data, draw) => {
    const text = JSON.stringify([data]);
    if (text !== shown) refill(element, draw());
    shown = text;
  };
}

/** @param {HTMLElement} root */
const controlsOf = (root) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-focus]")]);

/** Make a change that nobody asked for. A control that it brings under a finger takes no press for a moment.
 * @param {HTMLElement} root @param {() => void} change */
export function steadily(root, change) {
  const tops = new Map(controlsOf(root).map((it) => [it.dataset.focus, it.getBoundingClientRect().top]));
  change();
  const moved = controlsOf(root).filter((control) => {
    const { top, bottom } = control.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && Math.abs(top - (tops.get(control.dataset.focus) ?? Infinity)) > NUDGE;
  });
  moved.forEach((it) => holdTaps(it));
}

/** Say why there is nothing to see, and how to get in. @param {HTMLElement} root @param {import("../../lib/refusal.js").Refusal} error */
function showShutOut(root, { status, message }) {
  document.querySelectorAll("dialog").forEach((it) => it.close());
  if (status === 403) return showFailure(root, message);
  const content = [
    h("h1", "", t("circle.members_only")),
    h("p", { role: "alert" }, t(status === 401 ? "circle.signed_out" : "circle.not_a_member")),
    h("a", { href: signInAddress(), class: "button primary" }, t("circle.find_player")),
    h("a", { href: "/", class: "button" }, t("app.home")),
  ];
  fill(root, h("div", "page", h("section", "panel failure", content)));
}

/** Return what a member gets from `path`. Anybody else is shown a way in, and gets null.
 * @param {HTMLElement} root @param {string} path */
export function askAsMember(root, path) {
  return request("GET", path).catch((error) => {
    if (!isShutOut(error)) throw error;
    showShutOut(root, error);
    return null;
  });
}

/**
 * Keep a screen up to date. Return a function that does so at once, for after a change.
 * @template T @param {HTMLElement} root @param {string} path @param {(state: T) => void} show @param {AbortSignal} signal
 */
export function keepUpToDate(root, path, show, signal) {
  const banner = h("div", { class: "banner floating", role: "alert", hidden: true }, t("app.reconnecting"));
  root.append(banner);
  /** @type {import("../../transport/polling.js").Listeners<T>} */
  const listeners = {
    answered: (state) => steadily(root, () => show(state)),
    link: (isUp) => (banner.hidden = isUp),
    shutOut: (error) => showShutOut(root, error),
  };
  return poll(path, listeners, signal);
}

/**
 * A panel that is drawn from a part of the state, whenever that part changes. It is hidden if it draws nothing.
 * @template T, Part @param {string} name @param {(state: T) => Part} select @param {(part: Part) => Child} draw
 * @returns {Panel<T>}
 */
export function panel(name, select, draw) {
  const element = h("section", `panel ${name}`);
  const redraw = redrawer(element);
  return {
    element,
    show(state) {
      const part = select(state);
      redraw(part, () => draw(part));
      element.hidden = !element.hasChildNodes();
    },
  };
}
