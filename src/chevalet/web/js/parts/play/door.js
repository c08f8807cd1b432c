/** For someone who does not see: where the focus starts, and the button and keys that fetch the line of `spoken/`. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadLater } from "../../lib/later.js";
import { recall } from "../../lib/storage.js";
import { button, guarded } from "../../lib/widgets.js";

/** @param {HTMLElement} element */
const isGone = (element) => !element.offsetParent || element.matches(":disabled");

/** Returns what to call after a change, which may take away what has the focus.
 * @param {Element} game @param {import("./play-area.js").PlayArea} area @param {AbortSignal} signal */
export function fitDoor(game, area, signal) {
  /** @type {import("./spoken/line.js").Line | undefined} */
  let line;
  const fetchLine = async () => {
    const { Line } = await loadLater("parts/play/spoken/line.js");
    return (line ??= new Line(area, { start, door }, signal));
  };
  const draw = guarded(async () => (line || recall("typed_play", false)) && (await fetchLine()).draw());
  const start = h("p", { class: "unseen", tabindex: -1 }, t("app.at_table", { game: t(`game.${area.skin.name}`) }));
  const door = button(t("app.typed_play"), async () => (await fetchLine()).toggle(), { class: "button unseen door" });
  let focused = start;

  /** By the key's place, for French keyboards. With Ctrl, it is AltGr. @param {KeyboardEvent} event */
  function press(event) {
    if (!event.altKey || event.ctrlKey || !/^Digit[0-6]/.test(event.code)) return;
    event.preventDefault();
    guarded(async () => (await fetchLine()).useDigit(Number(event.code[5])))();
  }

  game.prepend(start, door);
  if (document.activeElement === document.body) start.focus();
  game.addEventListener("focusin", (event) => (focused = /** @type {any} */ (event.target)));
  addEventListener("keydown", press, { signal });
  addEventListener("preferences", draw, { signal });
  draw();
  return () => {
    if (![document.body, focused].some((it) => it === document.activeElement) || !isGone(focused)) return;
    // Not the main button, where one more Enter would draw.
    const piece = /** @type {HTMLElement} */ (game.querySelector(".piece[tabindex='0']"));
    [line?.input, piece, start].find((it) => it && !isGone(it))?.focus({ preventScroll: true });
  };
}
