/** Saying that the address will not last, to those who came by it. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { button } from "../../lib/widgets.js";

/** @param {string} text @param {Child} [actions] */
const note = (text, actions) =>
  recall("temporary", /** @type {boolean} */ (false)) &&
  h("div", "only-here temporary", h("p", "", h("b", "", t("temporary.title")), " ", text), actions);

/** For the place where the phrase is given. */
export const phraseNote = () => note(t("temporary.help"));

/** Put before a circle's link. */
export const linkNote = () => note(t("temporary.link"));

/** Offer the phrase, until the player has it. @param {{id: string}} player @param {(change: () => void) => void} steadily */
export function phraseOffer({ id }, steadily) {
  const dismiss = () => {
    remember(`has_phrase.${id}`, true);
    steadily(() => offer && offer.remove());
  };
  const get = h("a", { href: "/me#phrase", class: "button" }, t("temporary.get"));
  const actions = h("div", "actions", get, button(t("temporary.have"), dismiss));
  const offer = !recall(`has_phrase.${id}`, /** @type {boolean} */ (false)) && note(t("temporary.help"), actions);
  return offer;
}
