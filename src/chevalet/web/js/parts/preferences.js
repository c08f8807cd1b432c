/** Language, theme, sound, and how the board shows pieces. */

import { h } from "../lib/dom.js";
import { language, setLanguage, t } from "../lib/i18n.js";
import { show } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { checkbox, field, select } from "../lib/widgets.js";

/** @param {string} chosen */
export function changeLanguage(chosen) {
  setLanguage(chosen);
  return show();
}

/** Whatever shows a preference hears of a change by this event. @param {string} name @returns {(value: unknown) => void} */
const changing = (name) => (value) => {
  remember(name, value);
  dispatchEvent(new Event("preferences"));
};

/** @param {string} label @param {string} name @param {boolean} usual */
function toggle(label, name, usual) {
  return field(label, checkbox(name, recall(name, usual), changing(name)));
}

export function preferences() {
  /** @type {[string, string][]} */
  const themes = ["auto", "light", "dark"].map((theme) => [theme, t(`theme.${theme}`)]);
  return h(
    "div",
    "",
    field(
      t("app.language"),
      select(
        "page-language",
        [
          ["en", "English"],
          ["fr", "Français"],
        ],
        language,
        changeLanguage,
      ),
    ),
    field(t("app.theme"), select("theme", themes, recall("theme", "auto"), changing("theme"))),
    toggle(t("app.large_pieces"), "large_pieces", false),
    toggle(t("app.keep_sorted"), "keep_sorted", false),
    toggle(t("app.typed_play"), "typed_play", false),
    toggle(t("cast.reactions"), "bot_reactions", true),
    toggle(t("app.sound"), "sound", true),
  );
}
