/** The keys on which one player's pieces are tapped, or their total typed. */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { button } from "../../../lib/widgets.js";
import { WITHOUT_HOUSE_RULES } from "../../../parts/setup/rules-in-force.js";
import { faceOfValue, nameOfValue } from "../words.js";
import { JOKER, KEYS } from "./hands.js";

const MOST_DIGITS = 3;

/** The keys are made once for each way of entering, so none is replaced under a quick finger.
 * @param {Wire["Sheet"]} sheet @param {import("./hands.js").Tapped} tapped It is changed in place.
 * @param {boolean} mayBeUnopened @param {() => void} changed */
export function keypad({ game, asks, rules }, tapped, mayBeUnopened, changed) {
  const readout = h("div", { class: "readout", role: "status" });
  const keys = h("div", { "data-repeats": true });
  const modes = h("div", { class: "modes", "data-repeats": true });
  // Only a game whose tables differ on it says what a joker is worth.
  const jokerWorth = rules.joker_penalty ?? WITHOUT_HOUSE_RULES[game].joker_penalty;
  // Whoever comes back to a total types the right one, and not more digits for the wrong one.
  let isOldTotal = tapped.digits !== "";

  /** @param {() => unknown} change */
  const editing = (change) => () => {
    tapped.opened = true;
    change();
    showEntered();
    changed();
  };
  /** @param {string} digits */
  function setDigits(digits) {
    tapped.digits = digits.slice(0, MOST_DIGITS);
    isOldTotal = false;
  }
  /** @param {string} digit */
  const type = (digit) => editing(() => setDigits(isOldTotal ? digit : String(Number(tapped.digits + digit))));
  const erase = editing(() => (tapped.isTyped ? setDigits(tapped.digits.slice(0, -1)) : tapped.values.pop()));
  /** @param {Child} face @param {string} name @param {() => void} action */
  const key = (face, name, action) => button(face, action, { class: "pad-key", "aria-label": name });

  /** @param {string} value @param {number} at */
  function chip(value, at) {
    const remove = editing(() => tapped.values.splice(at, 1));
    const label = t("pad.remove_piece", { piece: nameOfValue(game, value) });
    return button(faceOfValue(game, value), remove, { class: "pad-piece", "aria-label": label });
  }

  function entered() {
    if (!tapped.opened) return h("b", "", t("scores.unopened", { points: rules.unopened_penalty }));
    if (!tapped.isTyped) return tapped.values.length ? tapped.values.map(chip) : h("small", "", t("pad.tap_pieces"));
    // A total of 0 is the player who went out, so jokers that cost nothing have to be tapped.
    const joker =
      jokerWorth !== undefined && t(jokerWorth ? "pad.joker_worth" : "pad.joker_free", { count: jokerWorth });
    const asked = h("small", "", t(asks.points ? "pad.type_points" : "pad.type_total"), joker && ` ${joker}`);
    return [asked, tapped.digits && h("b", isOldTotal ? "digits old" : "digits", tapped.digits)];
  }

  function showEntered() {
    fill(readout, entered()).scrollTop = readout.scrollHeight;
    const pressed = [tapped.opened && !tapped.isTyped, tapped.opened && tapped.isTyped, !tapped.opened];
    [...modes.children].forEach((it, at) => it.setAttribute("aria-pressed", String(pressed[at])));
  }

  /** @param {string} value */
  function valueKey(value) {
    const add = editing(() => tapped.values.push(value));
    const worth = value === JOKER && jokerWorth !== undefined && h("small", "", String(jokerWorth));
    return key([faceOfValue(game, value), worth], nameOfValue(game, value), add);
  }

  function showKeys() {
    const digits = [..."1234567890"].map((it) => key(it, it, type(it)));
    const own = tapped.isTyped ? digits : [...KEYS[game].values, JOKER].map(valueKey);
    keys.className = `pad-keys for-${tapped.isTyped ? "digits" : game}`;
    fill(keys, own, key(icon("erase"), t("pad.erase"), erase));
  }

  /** @param {boolean} isTyped */
  const use = (isTyped) =>
    editing(() => {
      tapped.isTyped = isTyped;
      showKeys();
    });
  const neverOpened = editing(() => (tapped.opened = false));

  /** @param {KeyboardEvent} event */
  function pressed({ key: name }) {
    if (name === "Backspace") erase();
    if (tapped.isTyped && /^\d$/.test(name)) type(name)();
  }

  if (!asks.points) {
    const unopened = mayBeUnopened && button(t("pad.never_opened"), neverOpened);
    fill(modes, button(t(`pad.pieces_${game}`), use(false)), button(t("scores.total"), use(true)), unopened);
  }
  showKeys();
  showEntered();
  return { elements: [modes, readout, keys], pressed };
}
